import type { Competition } from '../tournaments/competition.js';
import type { Tournament } from './tournaments.js';

type Source = Pick<Tournament, 'format' | 'settings' | 'plannedRounds' | 'entrants' | 'rounds'>;

/** A tournament as pairing and ranking take it. An arena's void pairings are left out, so they end no streak. */
export function competitionOf({ format, settings, plannedRounds, entrants, rounds }: Source): Competition {
  return {
    format,
    plannedRounds,
    gamesPerPairing: settings.gamesPerPairing,
    topSeedFirst: settings.topSeedFirst,
    apart: settings.apart.map(([one = '', other = '']) => [one, other]),
    entrants: entrants.toSorted((a, b) => a.seed - b.seed).map(({ id, withdrawn }) => ({ id, withdrawn })),
    rounds: rounds.map(({ pairings, bye, byes, absent }) => ({
      bye,
      byes,
      absent,
      pairings: pairings
        .filter(({ status }) => format !== 'arena' || status !== 'void')
        .map(({ entrants: seated, points, forfeit }) => ({ entrants: seated, points, forfeit })),
    })),
  };
}
