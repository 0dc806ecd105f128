import { randomFillSync } from 'node:crypto';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Letters and digits from a secure source, five bits each. */
export function randomText(length: number): string {
  const bytes = randomFillSync(Buffer.allocUnsafe(length));
  bytes.forEach((byte, index) => (bytes[index] = ALPHABET.charCodeAt(byte & 31)));
  return bytes.toString('latin1');
}

/** Too random to guess, yet sorted by time, so that inserts land at the end of an index. */
export function newId(): string {
  return (
    Math.floor(Date.now() / 1000)
      .toString(36)
      .padStart(7, '0') + randomText(11)
  );
}
