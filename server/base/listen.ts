import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { errorCode, errorMessage, OperatorError } from './errors.js';

/** Opens a port and returns its number. `setting` names what the operator should change if that fails. */
export async function listen(server: Server, host: string, port: number, setting: string): Promise<number> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE')
      throw new OperatorError(`Port ${port} is already in use. Stop the other program, or set ${setting}.`);
    if (code === 'EACCES')
      throw new OperatorError(`This user may not open port ${port}. Set ${setting} to 1024 or more.`);
    throw new OperatorError(
      `Cannot listen on ${host} (${code ?? errorMessage(error)}). Set HOST to an address of this machine.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
