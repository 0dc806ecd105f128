import type { ReactNode } from 'react';
import type { Entrant } from '../../sdk/index.js';
import { PlayerName } from '../ui/player-name.js';

export function EntrantName({ entrant, plain }: { entrant: Entrant | undefined; plain?: boolean }): ReactNode {
  if (!entrant) return null;
  return <PlayerName player={entrant.user ?? { username: '', displayName: entrant.name, bot: false }} plain={plain} />;
}
