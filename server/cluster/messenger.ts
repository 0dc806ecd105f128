import type { Logger } from 'pino';
import type { Server } from 'socket.io';
import { Outage } from '../base/errors.js';
import { isOutage } from '../base/faults.js';

const EVENT = 'node';
const CALL_TIMEOUT_MS = 2500;

type Envelope = { from: string } & (
  | { kind: 'topic'; name: string; message: unknown }
  | { kind: 'call'; to: string; id: number; name: string; method: string; args: unknown[] }
  | { kind: 'answer'; to: string; id: number; result?: unknown; failed?: true }
);

export type Methods = Record<string, ((...args: unknown[]) => Promise<unknown>) | undefined>;

/**
 * Calls and topics between nodes, carried by the Socket.IO adapter. The adapter's own acknowledgements wait for every
 * node, so one frozen node would stall them all. Here a call waits only for the node it names.
 */
export class Messenger {
  readonly services = new Map<string, Methods>();
  readonly topics = new Map<string, (message: unknown, from: string) => void>();
  private readonly waiting = new Map<number, (answer: { result?: unknown; failed?: true }) => void>();
  private calls = 0;

  constructor(
    private readonly io: Server,
    private readonly nodeId: string,
    private readonly logger: Logger,
  ) {
    io.on(EVENT, (envelope: Envelope) => void this.receive(envelope));
  }

  publish(name: string, message: unknown): void {
    this.send({ from: this.nodeId, kind: 'topic', name, message });
  }

  call(to: string, name: string, method: string, args: unknown[]): Promise<unknown> {
    const id = ++this.calls;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.waiting.get(id)?.({ failed: true }), CALL_TIMEOUT_MS);
      this.waiting.set(id, ({ result, failed }) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (failed) reject(new Outage(`Node ${to} did not carry out ${name}.${method}`));
        else resolve(result);
      });
      this.send({ from: this.nodeId, kind: 'call', to, id, name, method, args });
    });
  }

  private send(envelope: Envelope): void {
    this.io.serverSideEmit(EVENT, envelope);
  }

  private async receive(envelope: Envelope): Promise<void> {
    if (envelope.kind === 'topic') return this.topics.get(envelope.name)?.(envelope.message, envelope.from);
    if (envelope.to !== this.nodeId) return;
    if (envelope.kind === 'answer') return this.waiting.get(envelope.id)?.(envelope);
    const { from, id, name, method, args } = envelope;
    const answer = { from: this.nodeId, kind: 'answer', to: from, id } as const;
    try {
      const service = this.services.get(name);
      if (!service?.[method]) throw new Outage(`This node has no ${name}.${method}`);
      this.send({ ...answer, result: await service[method](...args) });
    } catch (error) {
      if (!isOutage(error)) this.logger.error({ err: error, name, method }, 'A call from another node failed');
      this.send({ ...answer, failed: true });
    }
  }
}
