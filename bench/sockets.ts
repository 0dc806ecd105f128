import { io, type Socket } from 'socket.io-client';

export function openSocket(url: string, token?: string): Promise<Socket> {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: token ? { token } : {},
  });
  return new Promise((resolve, reject) => socket.once('connect', () => resolve(socket)).once('connect_error', reject));
}

/** The arguments of the next `event` that passes `test`. */
export function next<Args extends unknown[]>(
  socket: Socket,
  event: string,
  test: (...args: Args) => boolean = () => true,
): Promise<Args> {
  return new Promise((resolve) => {
    const listener = (...args: unknown[]): void => {
      if (!test(...(args as Args))) return;
      socket.off(event, listener);
      resolve(args as Args);
    };
    socket.on(event, listener);
  });
}

/** A request that must succeed: a benchmark of refusals would mean nothing. */
export async function ask<Fields>(socket: Socket, event: string, payload: object): Promise<Fields> {
  const reply = (await socket.emitWithAck(event, payload)) as Fields & { ok: boolean };
  if (!reply.ok) throw new Error(`${event} was refused: ${JSON.stringify(reply)}`);
  return reply;
}

/** `count` results, made a hundred at a time so that no listening queue overflows. */
export async function inBatches<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    const first = made.length;
    made.push(
      ...(await Promise.all(Array.from({ length: Math.min(100, count - first) }, (_, offset) => make(first + offset)))),
    );
  }
  return made;
}

/** The same without waiting for the answer. */
export function tell(socket: Socket, event: string, payload: object): void {
  socket.emit(event, payload, (reply: { ok: boolean }) => {
    if (!reply.ok) throw new Error(`${event} was refused: ${JSON.stringify(reply)}`);
  });
}
