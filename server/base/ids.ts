import { createHash, randomFillSync } from 'node:crypto';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

function textOf(bytes: Buffer): string {
  bytes.forEach((byte, index) => (bytes[index] = ALPHABET.charCodeAt(byte & 31)));
  return bytes.toString('latin1');
}

const prefixFor = (timeMs: number): string =>
  Math.floor(timeMs / 1000)
    .toString(36)
    .padStart(7, '0');

/** Letters and digits from a secure source, five bits each. */
export const randomText = (length: number): string => textOf(randomFillSync(Buffer.allocUnsafe(length)));

/** Too random to guess, yet sorted by time, so that inserts land at the end of an index. */
export const newId = (): string => prefixFor(Date.now()) + randomText(11);

/** Like `newId`, but the same arguments always give the same id. */
export const derivedId = (from: string, time: Date): string =>
  prefixFor(time.getTime()) + textOf(createHash('sha256').update(from).digest().subarray(0, 11));
