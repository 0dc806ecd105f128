import type { ResultRequest } from '../../../shared/protocol/tournament-requests.js';
import { isolated } from '../../../shared/text/names.js';
import type { Entrant, Pairing, Tournament } from '../../sdk/index.js';
import { scoreText } from './words.js';

export interface ResultChoice extends ResultRequest {
  label: string;
}

/** Every way to share out a pairing's games, the first seat's best first. A knockout has no plain draw. */
function sharings({ format, settings: { gamesPerPairing: games } }: Tournament): number[][] {
  const all = Array.from({ length: 2 * games + 1 }, (_, halves) => [games - halves / 2, halves / 2]);
  return all.filter(([first, second]) => format !== 'knockout' || first !== second);
}

/** The results that get a button of their own, if they are few enough. */
export const usualResults = (tournament: Tournament): number[][] =>
  tournament.settings.gamesPerPairing <= 2 ? sharings(tournament) : [];

/** What an organiser can make of a pairing of two. */
export function resultChoices(
  tournament: Tournament,
  pairing: Pairing,
  entrants: Map<string, Entrant>,
): ResultChoice[] {
  const games = tournament.settings.gamesPerPairing;
  const [first, second] = pairing.entrants.map((id) => isolated(entrants.get(id)?.name ?? ''));
  const played = (points: number[], how = ''): ResultChoice => {
    const [one = 0, other = 0] = points;
    return {
      points,
      label: `${scoreText(points)}: ${one === other ? 'a draw' : `${one > other ? first : second} won`}${how}`,
    };
  };
  const half = games / 2;
  const playOffs = [
    played([half + 1, half], ' after a tie'),
    played([half, half + 1], ' after a tie'),
    {
      points: [half + 1, half + 1],
      label: `${scoreText([half + 1, half + 1])}: still tied, so the higher seed goes through`,
    },
  ];
  return [
    ...sharings(tournament).map((points) => played(points)),
    ...(tournament.format === 'knockout' ? playOffs : []),
    { points: [games, 0], forfeit: true, label: `${second} forfeits` },
    { points: [0, games], forfeit: true, label: `${first} forfeits` },
    { points: [0, 0], forfeit: true, label: 'Both forfeit' },
  ];
}
