import { getBOMEncoding, labelToName, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';

export interface Decoded {
  text: string;
  /** The name given, or else the one assumed. `ASCII` means that there was nothing to guess. */
  encoding: string;
}

const SAMPLE_BYTES = 32 * 1024;
const CONTEXT_BYTES = 40;

/** Whether `decodeFile` takes this name: any label of the WHATWG Encoding standard, in either case. */
export const isEncoding = (name: string): boolean => (labelToName(name) ?? 'replacement') !== 'replacement';

/**
 * The text around the bytes that are not ASCII, wherever they are: chardet takes seconds over a large file.
 * It is sure of UTF-8 only from the fourth accent on, so it gets a short sample four times.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const kept: number[] = [];
  for (let at = 0, next = 0; at < bytes.length && kept.length < SAMPLE_BYTES; at++) {
    if ((bytes[at] ?? 0) < 0x80) continue;
    kept.push(...bytes.subarray(Math.max(next, at - CONTEXT_BYTES), (next = at + CONTEXT_BYTES)));
  }
  return Uint8Array.from(kept.length < 8 * CONTEXT_BYTES ? kept.concat(kept, kept, kept) : kept);
}

/** A text file as editors save it. A byte order mark overrules `named`, which must pass `isEncoding`. */
export function decodeFile(bytes: Uint8Array, named?: string): Decoded {
  const label = getBOMEncoding(bytes) ?? named ?? analyse(sampleOf(bytes)).find(({ name }) => isEncoding(name))?.name;
  // Without its zeros, UTF-16 in the Latin script reads as Latin-1.
  const text = legacyHookDecode(bytes, label).replaceAll('\0', '');
  return { text, encoding: label === 'ASCII' ? label : (labelToName(label ?? 'utf-8') ?? 'UTF-8') };
}

export const decodeText = (bytes: Uint8Array): string => decodeFile(bytes).text;
