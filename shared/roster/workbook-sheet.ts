import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { refuse, type Reply } from '../protocol/errors.js';
import { TOO_MANY_ROWS } from '../protocol/roster.js';
import { cleanCell, headerAmong, type SheetRow } from './sheet.js';
import { MOST_COLUMNS, MOST_ROWS, withoutEmptyEnd } from './text-sheet.js';

/** 2,000 people in 100 columns unpack to about half of this. */
const UNPACKED_BYTES = 20 * 1024 * 1024;

const UNREADABLE = refuse('invalid-request', 'That file is not an xlsx workbook, or is damaged. Save it as CSV.');

/**
 * The workbook's XML, stored without compression, or null if it is too large. The reader would unpack any size, and in
 * a browser with a worker that the content security policy forbids.
 */
function unpacked(bytes: Uint8Array): ArrayBuffer | null {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= UNPACKED_BYTES,
  });
  return size > UNPACKED_BYTES ? null : zipSync(files, { level: 0 }).slice().buffer;
}

function rowsOf(data: unknown[][]): SheetRow[] {
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value ?? '').replaceAll('"', '');
  return data.flatMap((values, index) => {
    const cells = withoutEmptyEnd(values.slice(0, MOST_COLUMNS).map((value) => cleanCell(textOf(value))));
    return cells.length > 0 ? [{ number: index + 1, cells }] : [];
  });
}

/** The rows of an xlsx workbook's first sheet that has a header, or else of the first that holds anything. */
export async function rowsOfWorkbook(bytes: Uint8Array): Promise<Reply<{ rows: SheetRow[]; unread: string[] }>> {
  let sheets: { name: string; rows: SheetRow[] }[];
  try {
    const workbook = unpacked(bytes);
    if (!workbook) return refuse('invalid-request', 'That workbook unpacks to more than 20 MB. Save the roster alone.');
    sheets = (await readWorkbook(workbook)).map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
  } catch {
    return UNREADABLE;
  }
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const chosen = filled.find(({ rows }) => headerAmong(rows.map(({ cells }) => cells)) !== null) ?? filled[0];
  if ((chosen?.rows.length ?? 0) > MOST_ROWS) return refuse('invalid-request', TOO_MANY_ROWS);
  const unread = filled.filter((sheet) => sheet !== chosen).map(({ name }) => cleanCell(name));
  return { ok: true, rows: chosen?.rows ?? [], unread };
}
