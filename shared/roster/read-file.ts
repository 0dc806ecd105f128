import { refuse, type Reply } from '../protocol/errors.js';
import { ROSTER_LIMITS } from '../protocol/roster.js';
import { decodeFile } from '../text/decode.js';
import type { Sheet } from './sheet.js';
import { rowsOfText } from './text-sheet.js';

export const FILE_TOO_LARGE = refuse('invalid-request', 'A roster file is at most 5 MB.');

const startsWith = (bytes: Uint8Array, ...signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

export function sheetOfText(text: string, encoding: string | null = null): Reply<{ sheet: Sheet }> {
  if (text.length > ROSTER_LIMITS.bytes) return FILE_TOO_LARGE;
  const read = rowsOfText(text);
  return read.ok ? { ok: true, sheet: { rows: read.rows, encoding, unreadSheets: [] } } : read;
}

/** Reads CSV, tab-separated text, a list of names or an xlsx workbook, whatever the file is called. */
export async function sheetOfFile(bytes: Uint8Array, encoding?: string): Promise<Reply<{ sheet: Sheet }>> {
  if (bytes.length > ROSTER_LIMITS.bytes) return FILE_TOO_LARGE;
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    return refuse('invalid-request', 'That is an old or password-protected Office file. Save it as xlsx or CSV.');
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46) || startsWith(bytes, 0x89, 0x50) || startsWith(bytes, 0xff, 0xd8))
    return refuse('invalid-request', 'That is a PDF or a picture. Give the names as xlsx, CSV or text.');
  if (!startsWith(bytes, 0x50, 0x4b, 0x03, 0x04)) {
    const decoded = decodeFile(bytes, encoding);
    return sheetOfText(decoded.text, decoded.encoding);
  }
  const read = await (await import('./workbook-sheet.js')).rowsOfWorkbook(bytes);
  return read.ok ? { ok: true, sheet: { rows: read.rows, encoding: null, unreadSheets: read.unread } } : read;
}
