import { isNoShow, isWin, pointsOn, sum } from './cards.js';
import type { Card, Entry } from './cards.js';

export type TieBreaks = Readonly<Record<string, number>>;

/** Each tie-break's name as a heading, in short and in full. */
export const TIE_BREAK_LABELS: Readonly<Record<string, { short: string; full: string }>> = {
  buchholzCut1: { short: 'BH-1', full: 'Buchholz cut 1' },
  buchholz: { short: 'BH', full: 'Buchholz' },
  sonnebornBerger: { short: 'SB', full: 'Sonneborn-Berger' },
  directEncounter: { short: 'DE', full: 'Direct encounter' },
  wins: { short: 'Wins', full: 'Wins' },
  bestHeat: { short: 'Best', full: 'Best heat' },
};

type Cards = ReadonlyMap<string, Card>;

const isVoluntary = (entry: Entry): boolean => entry.kind === 'absent' || isNoShow(entry);

/** The score that opponents are credited with: absences that the entrant never came back from count as draws. */
function adjustedScore(card: Card, draw: number): number {
  const lastCame = card.findLastIndex((entry) => !isVoluntary(entry));
  return sum(card.map((entry, round) => (round > lastCame && entry.kind === 'absent' ? draw : entry.points)));
}

/** FIDE's tie-breaks, in which an unplayed round counts as one against a stand-in with the entrant's own score. */
export function swissTieBreaks(cards: Cards, gamesPerPairing: number): (card: Card) => TieBreaks {
  const draw = gamesPerPairing / 2;
  const adjusted = new Map([...cards].map(([id, card]) => [id, adjustedScore(card, draw)]));
  return (card) => {
    const own = pointsOn(card);
    const contribution = (entry: Entry): number => {
      if (!('opponent' in entry)) return Math.min(own, card.length * draw);
      const opponent = adjusted.get(entry.opponent) ?? 0;
      return entry.kind === 'played' ? opponent : Math.min(own, opponent);
    };
    let [buchholz, sonnebornBerger, wins] = [0, 0, 0];
    let [least, leastVoluntary] = [Infinity, Infinity];
    for (const entry of card) {
      if (entry.kind === 'pending') continue;
      const worth = contribution(entry);
      buchholz += worth;
      sonnebornBerger += entry.points * worth;
      if (isWin(entry)) wins++;
      least = Math.min(least, worth);
      if (isVoluntary(entry)) leastVoluntary = Math.min(leastVoluntary, worth);
    }
    // A round missed by choice is cut before any that was played.
    const cut = [leastVoluntary, least].find(Number.isFinite) ?? 0;
    return { buchholzCut1: buchholz - cut, buchholz, sonnebornBerger, wins };
  };
}

/** Direct encounter is the points taken from those on the same score. A forfeit counts as a game in both. */
export function roundRobinTieBreaks(cards: Cards): (card: Card) => TieBreaks {
  const scores = new Map([...cards].map(([id, card]) => [id, pointsOn(card)]));
  return (card) => {
    const own = pointsOn(card);
    const games = card.flatMap((entry) =>
      'opponent' in entry ? [{ points: entry.points, against: scores.get(entry.opponent) ?? 0 }] : [],
    );
    return {
      directEncounter: sum(games.filter(({ against }) => against === own).map(({ points }) => points)),
      sonnebornBerger: sum(games.map(({ points, against }) => points * against)),
    };
  };
}
