import { plainText } from '../../shared/text/plain-text.js';
import type { ApiError } from '../sdk/index.js';
import { PlayerError } from './player-error.js';

export function originOf(address: string): string {
  const whole = address.includes('://') ? address : `http://${address}`;
  if (!URL.canParse(whole) || !/^https?:/i.test(whole))
    throw new PlayerError(`"${plainText(address)}" is not an address like http://192.168.1.20:3000.`);
  return new URL(whole).origin;
}

export function explain(url: string, error: ApiError): string {
  if (error.status !== 0) return `${url}: ${plainText(error.message)}`;
  const { code = 'no answer' } = (error.cause as { cause?: { code?: string } } | undefined)?.cause ?? {};
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return `The certificate of ${url} is for another host name.`;
  if (/CERT|SIGNATURE/.test(code)) return `The certificate of ${url} is not trusted (${code}). Name it with --ca FILE.`;
  return `Cannot reach ${url} (${code}). Is the server running?`;
}
