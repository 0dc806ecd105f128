import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';
export const isLoopback = (host: string): boolean => /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);

/** An address that works on this machine. */
export function addressOf(host: string, port: number, secure: boolean): string {
  const name = isWildcard(host) ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
  return `${secure ? 'https' : 'http'}://${name}:${port}`;
}

export function networkHosts(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

interface Listening {
  host: string;
  port: number;
  secure: boolean;
  publicUrl?: string;
}

/** The addresses by which other machines reach the site. */
export function sharedAddresses({ host, port, secure, publicUrl }: Listening, hosts = networkHosts()): string[] {
  const reachable = isWildcard(host) ? hosts : isLoopback(host) ? [] : [host];
  return publicUrl ? [publicUrl] : reachable.map((each) => addressOf(each, port, secure));
}

/** What the operator reads at the start: where the server is, how others reach it, and how to become its admin. */
export function banner(
  site: Listening & { emptySiteAt?: string | null; firstRunKey?: string | null },
  hosts = networkHosts(),
): string {
  const { host, port, secure, publicUrl, emptySiteAt, firstRunKey } = site;
  const here = addressOf(host, port, secure);
  const lines = [`Playhall is running at ${here}`];
  if (emptySiteAt)
    lines.push(
      `This is a new, empty site. It is stored in ${emptySiteAt}`,
      'If you expected an existing one, stop the server and check the folder and DATA_DIR.',
    );
  const shared = sharedAddresses(site, hosts);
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
  // After "#", the key reaches no proxy's log.
  if (firstRunKey)
    lines.push(
      '',
      'This site has no admin. To become one, open this link. It works once:',
      `  ${publicUrl ?? here}/setup#${firstRunKey}`,
    );
  return `${lines.join('\n')}\n`;
}
