/** Rows as aligned columns. */
export function columns(rows: (string | number)[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? '').length));
  return rows.map((row) => `  ${row.map((cell, column) => String(cell).padEnd(widthOf(column))).join('  ')}`.trimEnd());
}

export const signed = (change: number): string => (change < 0 ? String(change) : `+${change}`);

/** A day and time on this machine's clock: 2026-03-14 19:05. */
export function formatMoment(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
