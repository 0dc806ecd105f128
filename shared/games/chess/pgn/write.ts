import { INITIAL_FEN } from 'chessops/fen';
import { makeComment } from 'chessops/pgn';
import type { Match, Player, State } from '../../../protocol/match.js';
import { plainText } from '../../../text/plain-text.js';
import { moveNumber, plyOf, type ChessView } from '../view.js';
import { writeTag } from './tags.js';

const LINE_LENGTH = 79;
const TERMINATIONS: Record<string, string> = { timeout: 'Time forfeit', abandonment: 'Abandoned' };

function resultOf({ outcome }: State): string {
  if (!outcome) return '*';
  const [white, black] = outcome.ranks;
  if (white === black) return '1/2-1/2';
  return white === 1 ? '1-0' : '0-1';
}

function terminationOf({ status, outcome }: State): string {
  if (outcome) return TERMINATIONS[outcome.reason] ?? 'Normal';
  return status === 'aborted' ? 'Abandoned' : 'Unterminated';
}

function tagsOf({ setup, players, startedAt, state }: Match<ChessView>, site: string): [string, string | undefined][] {
  const bySide = (
    suffix: string,
    value: (player: Player, seat: number) => string | undefined,
  ): [string, string | undefined][] =>
    players.map((player, seat) => [`${seat === 0 ? 'White' : 'Black'}${suffix}`, value(player, seat)]);
  const signed = (change: number): string => `${change < 0 ? '' : '+'}${Math.round(change)}`;
  const date = startedAt.slice(0, 10).replaceAll('-', '.');
  return [
    ['Event', setup.rated ? 'Rated game' : 'Casual game'],
    ['Site', site],
    ['Date', date],
    ['Round', '-'],
    ...bySide('', ({ displayName }) => displayName),
    ['Result', resultOf(state)],
    ['UTCDate', date],
    ['UTCTime', startedAt.slice(11, 19)],
    ...bySide('Elo', ({ rating }) => (rating === null ? undefined : String(Math.round(rating)))),
    ...bySide('RatingDiff', (_, seat) => state.ratingChanges?.map(signed)[seat]),
    ...bySide('Type', ({ computer, bot }) => (computer || bot ? 'program' : undefined)),
    ['TimeControl', setup.clock ? `${setup.clock.initialSec}+${setup.clock.incrementSec}` : '-'],
    ['Termination', terminationOf(state)],
    ['SetUp', state.view.startFen && '1'],
    ['FEN', state.view.startFen],
  ];
}

function wrap(tokens: string[]): string[] {
  const lines = [''];
  for (const token of tokens) {
    const line = lines.pop();
    if (line && line.length + token.length >= LINE_LENGTH) lines.push(line, token);
    else lines.push(line ? `${line} ${token}` : token);
  }
  return lines;
}

/** A match in PGN's export format. `clocksMs` has the mover's time left after each move, where it is known. */
export function writePgn(match: Match<ChessView>, site: string, clocksMs: (number | undefined)[] = []): string {
  const { moves, startFen = INITIAL_FEN } = match.state.view;
  const tokens = moves.flatMap((san, index) => {
    const ply = plyOf(startFen) + index;
    const clockMs = clocksMs[index];
    const move = ply % 2 === 0 || index === 0 || clockMs !== undefined ? `${moveNumber(ply)} ${san}` : san;
    return clockMs === undefined ? [move] : [move, `{ ${makeComment({ clock: Math.floor(clockMs / 1000) })} }`];
  });
  const tags = tagsOf(match, site).flatMap(([name, value]) => (value ? [writeTag(name, plainText(value))] : []));
  return [...tags, '', ...wrap([...tokens, resultOf(match.state)]), '', ''].join('\n');
}
