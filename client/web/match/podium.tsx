import type { ReactNode } from 'react';
import { namesOf } from '../../../shared/match/names.js';
import { placeName } from '../../../shared/match/verdict.js';
import type { Outcome, Player } from '../../sdk/index.js';

/** The first three places. Those who tie stand on one step. */
export function Podium({ players, outcome: { ranks, scores } }: { players: Player[]; outcome: Outcome }): ReactNode {
  const names = namesOf(players);
  return (
    <ol className="podium" aria-label="Podium">
      {[1, 2, 3]
        .filter((rank) => ranks.includes(rank))
        .map((rank) => (
          <li key={rank} data-rank={rank}>
            <span className="podium-names">{names.filter((_, seat) => ranks[seat] === rank).join(', ')}</span>
            <span className="podium-step numeric">
              <b>{placeName(rank)}</b> {scores?.[ranks.indexOf(rank)]?.toLocaleString('en')}
            </span>
          </li>
        ))}
    </ol>
  );
}
