import { EventEmitter } from 'node:events';

/** Async methods whose arguments and results are plain JSON, so that a call can cross to another node. */
export type Service<T> = {
  [Name in keyof T]: T[Name] extends (...args: never[]) => Promise<unknown> ? T[Name] : never;
};

export interface ClusterEvents {
  /** The database and Redis answered, and the roll of nodes is fresh. */
  beat: [];
  /** This node can no longer be sure of what it owns. */
  down: [];
}

/** The nodes that act as one site. The rest of the server is written against this, whether there is one or many. */
export interface Cluster extends EventEmitter<ClusterEvents> {
  readonly nodeId: string;
  readonly alone: boolean;
  readonly nodeIds: readonly string[];
  readonly lobbyNodeId: string | null;
  /** False while a service is away, or when this node has been silent long enough for others to replace it. */
  readonly up: boolean;
  /** Whether no other node can have taken this one's place yet, so that what it holds in memory is still true. */
  readonly leased: boolean;
  /** Offers `local` to the other nodes, and returns the way to reach the same service on any node. */
  serve<T extends Service<T>>(name: string, local: T): (nodeId: string | null) => T;
  /** Returns the way to send a message to `listener` on every other node. Delivery is at most once. */
  topic<Message>(name: string, listener: (message: Message, from: string) => void): (message: Message) => void;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** One process on its own: everything is local, and nothing is ever in doubt. */
export class SoloCluster extends EventEmitter<ClusterEvents> implements Cluster {
  readonly alone = true;
  readonly up = true;
  readonly leased = true;
  readonly nodeIds: readonly string[];
  readonly lobbyNodeId: string;

  constructor(readonly nodeId: string) {
    super();
    this.nodeIds = [nodeId];
    this.lobbyNodeId = nodeId;
  }

  serve<T extends Service<T>>(_name: string, local: T): () => T {
    return () => local;
  }

  topic(): () => void {
    return () => undefined;
  }

  start = (): Promise<void> => Promise.resolve();
  stop = (): Promise<void> => Promise.resolve();
}
