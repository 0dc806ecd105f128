const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const counted = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? '' : 's'}`;

/** The time to a distant deadline: "3 days", "1 day 5 hours", "40 minutes". It never overstates by over a minute. */
export function formatTimeLeft(ms: number): string {
  if (ms < MINUTE_MS) return 'under a minute';
  const rounded = Math.ceil(ms / MINUTE_MS) * MINUTE_MS;
  if (rounded < 2 * HOUR_MS) return counted(rounded / MINUTE_MS, 'minute');
  const [days, hours] = [Math.floor(rounded / DAY_MS), Math.floor((rounded % DAY_MS) / HOUR_MS)];
  if (days === 0) return counted(hours, 'hour');
  return hours === 0 ? counted(days, 'day') : `${counted(days, 'day')} ${counted(hours, 'hour')}`;
}
