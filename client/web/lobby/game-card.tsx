import { Cpu, SlidersHorizontal, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { setupLabel } from '../../../shared/protocol/setup-label.js';
import type { GameInfo, Lobby } from '../../sdk/index.js';
import { webGames } from '../games/catalogue.js';
import { usePreferences } from '../stores/preferences.js';
import { useSession } from '../stores/session.js';
import { GamePicture } from '../ui/game-label.js';
import { HowToPlay } from './how-to-play.js';
import type { Purpose } from './setup-dialog.js';
import { quickSetup, useStart } from './use-start.js';

export function GameCard({
  game,
  lobby,
  onOpen,
}: {
  game: GameInfo;
  lobby: Lobby | null;
  onOpen: (purpose: Purpose) => void;
}): ReactNode {
  const start = useStart();
  const user = useSession((session) => session.user);
  const {
    options = {},
    clock,
    rated = false,
  } = quickSetup(
    game,
    user,
    usePreferences((preferences) => preferences.quickSetups[game.id]),
  );
  const details = setupLabel({ game: game.id, options, clock: clock ?? undefined, rated }, game);
  const waiting = lobby?.queues
    .filter(({ setup }) => setup.game === game.id)
    .reduce((sum, pool) => sum + pool.waiting, 0);

  return (
    <section className="card game-card" aria-label={game.name}>
      <GamePicture game={game.id} className="cover" />
      {waiting ? <span className="badge waiting">{waiting} waiting</span> : null}
      <div className="about">
        <h2>{game.name}</h2>
        <p className="muted">{game.summary}</p>
      </div>
      <div className="ways">
        <div className="split">
          <button
            className="button primary"
            aria-label={`Play now: ${game.name}`}
            onClick={() => void start.queue((player) => quickSetup(game, player))}
          >
            Play now
          </button>
          <button
            className="button primary icon"
            aria-label={`Change the setup: ${game.name}`}
            title="Change the setup"
            onClick={() => onOpen('queue')}
          >
            <SlidersHorizontal />
          </button>
        </div>
        <small className="muted numeric">{details}</small>
        <button className="button" aria-label={`Invite a friend: ${game.name}`} onClick={() => onOpen('friend')}>
          <UserPlus /> Invite a friend
        </button>
        <button className="button" aria-label={`Play the computer: ${game.name}`} onClick={() => onOpen('computer')}>
          <Cpu /> Play the computer
        </button>
      </div>
      <div className="more">
        <HowToPlay game={game} className="link" />
        {webGames
          .find(({ id }) => id === game.id)
          ?.pages?.map(({ path, label }) => (
            <Link key={path} className="link" to={path}>
              {label}
            </Link>
          ))}
      </div>
    </section>
  );
}
