import { arenaScore } from './arena-score.js';
import { cardsOf, isNoShow, isWin, pointsOn, sum } from './cards.js';
import type { Card } from './cards.js';
import type { Competition, Competitor } from './competition.js';
import { bracketOf } from './knockout.js';
import { roundRobinTieBreaks, swissTieBreaks } from './tie-breaks.js';
import type { TieBreaks } from './tie-breaks.js';

export interface Standing {
  readonly entrant: string;
  /** Shared by those whom nothing separates: 1, 2, 2, 4. A knockout's final that nobody came to leaves no rank 1. */
  readonly rank: number;
  /** In a knockout, the rounds gone through. */
  readonly points: number;
  /** In the order in which they apply. */
  readonly tieBreaks: TieBreaks;
  /** Those who never played rank last, and have no claim to a podium or to a season's points. */
  readonly played: boolean;
}

type Scorer = (card: Card, id: string) => Pick<Standing, 'points' | 'tieBreaks'>;

function heatWins({ rounds }: Competition): Map<string, number> {
  const wins = new Map<string, number>();
  for (const { entrants, points } of rounds.flatMap(({ pairings }) => pairings)) {
    const best = Math.max(0, ...(points ?? []));
    for (const id of entrants.filter((_, seat) => best > 0 && points?.[seat] === best))
      wins.set(id, (wins.get(id) ?? 0) + 1);
  }
  return wins;
}

function scorerOf(competition: Competition, cards: ReadonlyMap<string, Card>): Scorer {
  switch (competition.format) {
    case 'swiss': {
      const tieBreaks = swissTieBreaks(cards, competition.gamesPerPairing);
      return (card) => ({ points: pointsOn(card), tieBreaks: tieBreaks(card) });
    }
    case 'round-robin': {
      const tieBreaks = roundRobinTieBreaks(cards);
      return (card) => ({ points: pointsOn(card), tieBreaks: tieBreaks(card) });
    }
    case 'knockout': {
      const bracket = competition.rounds.length === 0 ? [] : bracketOf(competition);
      const through = new Map(bracket.flatMap((slots, round) => slots.map(({ winner }) => [winner, round + 1])));
      return (_, id) => ({ points: through.get(id) ?? 0, tieBreaks: {} });
    }
    case 'arena':
      return (card) => ({ points: sum(arenaScore(card).scores), tieBreaks: { wins: card.filter(isWin).length } });
    case 'heats': {
      const wins = heatWins(competition);
      return (card, id) => ({
        points: pointsOn(card),
        tieBreaks: { wins: wins.get(id) ?? 0, bestHeat: Math.max(0, ...card.map(({ points }) => points)) },
      });
    }
  }
}

/** A bye stands in for a game while its holder can still get one, and in a knockout, where walkovers can win. */
function byeCounts({ format, rounds, plannedRounds, ended }: Competition): boolean {
  return format === 'knockout' || (format === 'swiss' && !ended && rounds.length < plannedRounds);
}

/** Coming to a pairing counts, even if the opponent did not. */
function hasPlayed(competition: Competition, { withdrawn }: Competitor, card: Card): boolean {
  const came = card.some((entry) => {
    if (entry.kind === 'played') return competition.format !== 'heats' || entry.points > 0;
    return entry.kind === 'pending' || (entry.kind === 'forfeit' && entry.points > 0);
  });
  return (
    came || (byeCounts(competition) && !withdrawn && card.some(({ kind }) => kind === 'bye') && !card.some(isNoShow))
  );
}

function compare(one: readonly number[], other: readonly number[]): number {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at < 0 ? 0 : (other[at] ?? 0) - (one[at] ?? 0);
}

function lacksWinner(competition: Competition): boolean {
  const [final] = competition.format === 'knockout' ? (bracketOf(competition).at(-1) ?? []) : [];
  return final?.decided === true && final.winner === null;
}

/** Every entrant, best first. Those who share a rank are in seeding order. */
export function standingsOf(competition: Competition, cards = cardsOf(competition)): Standing[] {
  const score = scorerOf(competition, cards);
  const rows = competition.entrants.map((entrant) => {
    const card = cards.get(entrant.id) ?? [];
    const { points, tieBreaks } = score(card, entrant.id);
    const played = hasPlayed(competition, entrant, card);
    const merit = [Number(played), points, ...Object.values(tieBreaks)];
    return { entrant: entrant.id, points, tieBreaks, played, merit };
  });
  rows.sort((one, other) => compare(one.merit, other.merit));

  const best = lacksWinner(competition) ? 2 : 1;
  let rank = best;
  return rows.map(({ entrant, points, tieBreaks, played, merit }, index) => {
    if (compare(rows[index - 1]?.merit ?? merit, merit) !== 0) rank = Math.max(best, index + 1);
    return { entrant, rank, points, tieBreaks, played };
  });
}
