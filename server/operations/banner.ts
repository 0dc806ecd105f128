import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';
const isLoopback = (host: string): boolean => host === 'localhost' || host === '::1' || host.startsWith('127.');

/** An address that works on this machine. */
export function addressOf(host: string, port: number, secure: boolean): string {
  const name = isWildcard(host) ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
  return `${secure ? 'https' : 'http'}://${name}:${port}`;
}

export function networkHosts(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

/** What the operator reads at the start: where the server is, and how others reach it. */
export function banner(
  site: { host: string; port: number; secure: boolean; publicUrl?: string },
  hosts = networkHosts(),
): string {
  const { host, port, secure, publicUrl } = site;
  const lines = [`Playhall is running at ${addressOf(host, port, secure)}`];
  const reachable = isWildcard(host) ? hosts : isLoopback(host) ? [] : [host];
  const shared = publicUrl ? [publicUrl] : reachable.map((each) => addressOf(each, port, secure));
  if (shared[0])
    lines.push(
      '',
      'Others can open:',
      ...shared.map((url) => `  ${url}`),
      '',
      renderUnicodeCompact(shared[0], { border: 2 }),
    );
  else if (isWildcard(host)) lines.push('This machine is on no network, so nobody else can reach it yet.');
  else
    lines.push(
      'Only this machine can open it. To let your network in: npm start -- --host 0.0.0.0 (or playhall serve --host 0.0.0.0)',
    );
  return `${lines.join('\n')}\n`;
}
