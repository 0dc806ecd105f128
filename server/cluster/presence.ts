import { EventEmitter } from 'node:events';
import type { Person } from '../../shared/protocol/accounts.js';
import type { Cluster } from './cluster.js';

type News =
  | { type: 'here'; person: Person }
  | { type: 'gone'; userId: string }
  | { type: 'all'; people: Person[]; wantsYours: boolean };

/** Who has a socket open, and on which nodes. Every node keeps the whole picture. */
export class Presence extends EventEmitter<{ change: [userId: string, online: boolean] }> {
  private readonly online = new Map<string, { person: Person; nodeIds: string[] }>();
  private readonly localSockets = new Map<string, number>();
  private readonly tell: (news: News) => void;
  private knownNodes: readonly string[] = [];

  constructor(private readonly cluster: Cluster) {
    super();
    this.tell = cluster.topic<News>('presence', (news, from) => this.hear(news, from));
    cluster.on('down', () => (this.knownNodes = []));
    cluster.on('beat', () => this.followRoll());
  }

  get count(): number {
    return this.online.size;
  }

  isOnline(userId: string): boolean {
    return this.online.has(userId);
  }

  nodeOf(userId: string): string | undefined {
    return this.online.get(userId)?.nodeIds[0];
  }

  socketsHere(userId: string): number {
    return this.localSockets.get(userId) ?? 0;
  }

  /** The first `limit` people to have come online. */
  list(limit: number): Person[] {
    const people: Person[] = [];
    for (const { person } of this.online.values()) if (people.push(person) >= limit) break;
    return people;
  }

  socketOpened(person: Person): void {
    this.localSockets.set(person.id, this.socketsHere(person.id) + 1);
    if (this.socketsHere(person.id) === 1) this.refresh(person);
  }

  socketClosed(userId: string): void {
    const left = this.socketsHere(userId) - 1;
    if (left > 0) return void this.localSockets.set(userId, left);
    this.localSockets.delete(userId);
    this.tell({ type: 'gone', userId });
    this.remove(userId, this.cluster.nodeId);
  }

  /** Spreads the current name of someone connected here. */
  refresh(person: Person): void {
    if (this.socketsHere(person.id) === 0) return;
    this.tell({ type: 'here', person });
    this.add(person, this.cluster.nodeId);
  }

  private add(person: Person, nodeId: string): void {
    const others = this.online.get(person.id)?.nodeIds.filter((id) => id !== nodeId) ?? [];
    this.online.set(person.id, { person, nodeIds: others.concat(nodeId) });
    this.emit('change', person.id, true);
  }

  private remove(userId: string, nodeId: string): void {
    const entry = this.online.get(userId);
    if (!entry?.nodeIds.includes(nodeId)) return;
    entry.nodeIds = entry.nodeIds.filter((id) => id !== nodeId);
    if (entry.nodeIds.length > 0) return;
    this.online.delete(userId);
    this.emit('change', userId, false);
  }

  private hear(news: News, from: string): void {
    if (news.type === 'here') return this.add(news.person, from);
    if (news.type === 'gone') return this.remove(news.userId, from);
    const present = new Set(news.people.map(({ id }) => id));
    for (const userId of this.online.keys()) if (!present.has(userId)) this.remove(userId, from);
    for (const person of news.people) this.add(person, from);
    if (news.wantsYours) this.tellAll(false);
  }

  private tellAll(wantsYours: boolean): void {
    const people = [...this.localSockets.keys()].flatMap((id) => this.online.get(id)?.person ?? []);
    this.tell({ type: 'all', people, wantsYours });
  }

  /** After any change to the roll, or any outage, news may have been missed, so the nodes swap whole lists. */
  private followRoll(): void {
    const { nodeIds } = this.cluster;
    if (nodeIds.join() === this.knownNodes.join()) return;
    this.knownNodes = nodeIds;
    for (const [userId, entry] of this.online) {
      for (const nodeId of entry.nodeIds) if (!nodeIds.includes(nodeId)) this.remove(userId, nodeId);
    }
    this.tellAll(true);
  }
}
