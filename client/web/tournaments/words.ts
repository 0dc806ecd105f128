import type { Format } from '../../../shared/protocol/tournaments.js';
import { formatClockTime } from '../../../shared/text/durations.js';
import type { Pairing, TournamentSummary } from '../../sdk/index.js';

export const FORMAT_NAMES: Record<Format, string> = {
  swiss: 'Swiss',
  'round-robin': 'Round-robin',
  knockout: 'Knockout',
  arena: 'Arena',
  heats: 'Heats',
};

export const FORMAT_RULES: Record<Format, string> = {
  swiss: 'Everyone plays every round, against someone on the same score. Good for any number.',
  'round-robin': 'Everyone plays everyone. Good for up to about ten.',
  knockout: 'The loser is out. A tie plays on with seats swapped; after two more draws the higher seed goes through.',
  arena: 'Play as often as you can in a set time. A win is 2, a draw 1, and both count double after two wins in a row.',
  heats: 'Groups of up to 8, regrouped by standing each round. First place scores 8, second 7, and so on.',
};

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** 0, ½, 1, 1½. Tie-breaks can have quarters. */
export function pointsText(points: number): string {
  const fraction = { 0.25: '¼', 0.5: '½', 0.75: '¾' }[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

export const scoreText = (points: readonly number[]): string => points.map(pointsText).join('–');

export const pointsPhrase = (points: number): string =>
  `${pointsText(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;

export function resultText({ points, soFar, status }: Pairing): string {
  if (status === 'void') return 'Void';
  if (points) return scoreText(points);
  return soFar ? `(${scoreText(soFar)})` : 'v';
}

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

export function roundName({ format, plannedRounds }: TournamentSummary, number: number): string {
  return (format === 'knockout' && LAST_ROUNDS[plannedRounds - number]) || `Round ${number}`;
}

const ZONED = new Intl.DateTimeFormat(undefined, {
  ...{ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  ...{ hour: 'numeric', minute: '2-digit', timeZoneName: 'short' },
});

/** In the reader's own time, with the zone that holds on that day. */
export const zonedTime = (time: string): string => ZONED.format(new Date(time));

export const timeLeft = (until: string, now: number): string => formatClockTime(Date.parse(until) - now + 999);

const HOUR_MS = 3600_000;

/** "in 4:07" within the hour, and otherwise "on" a day and time. */
export const when = (time: string, now: number): string =>
  Date.parse(time) - now < HOUR_MS ? `in ${timeLeft(time, now)}` : `on ${zonedTime(time)}`;

/** Where a tournament stands, in a few words. */
export function stageOf(tournament: TournamentSummary, now: number): string {
  const { status, format, settings, endsAt, roundCount, plannedRounds, adjourned, closing } = tournament;
  if (status === 'finished') return 'Finished';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'open')
    return settings.startsAt && !tournament.notice ? `Starts ${when(settings.startsAt, now)}` : 'Open for entries';
  if (adjourned) return 'Adjourned';
  if (closing) return 'Last matches';
  if (format === 'arena') return endsAt ? `${timeLeft(endsAt, now)} left` : 'Running';
  if (format === 'round-robin' && tournament.setup.daysPerMove) return 'In play';
  return format === 'knockout' ? roundName(tournament, roundCount) : `Round ${roundCount} of ${plannedRounds}`;
}

export const isUnfinished = ({ status }: TournamentSummary): boolean => status === 'open' || status === 'running';

export const hasFixedDraw = ({ format }: TournamentSummary): boolean =>
  format === 'round-robin' || format === 'knockout';

/** Whether someone who entered now would get to play. */
export function takesEntries(tournament: TournamentSummary): boolean {
  const { status, format, closing, roundCount, plannedRounds } = tournament;
  if (status !== 'running') return status === 'open';
  return !closing && !hasFixedDraw(tournament) && (format === 'arena' || roundCount < plannedRounds);
}
