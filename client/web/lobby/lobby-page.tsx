import './lobby.css';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useGames } from '../stores/queries.js';
import { reasonOf, useSession } from '../stores/session.js';
import { useLobby } from '../stores/use-connected.js';
import { Loading, Trouble } from '../ui/page-states.js';
import { useTitle } from '../ui/use-title.js';
import { GameCard } from './game-card.js';
import { LiveMatches, OnlinePeople, OpenTables } from './lobby-lists.js';
import { SetupDialog, type Purpose } from './setup-dialog.js';

export function LobbyPage(): ReactNode {
  useTitle('Lobby');
  const games = useGames();
  const lobby = useLobby();
  const user = useSession((session) => session.user);
  const [query, setQuery] = useSearchParams();
  const [opened, setOpened] = useState<{ game?: string; purpose: Purpose } | null>(null);
  const invitee = query.get('invite') ?? undefined;
  const dialog = opened ?? (invitee ? { purpose: 'friend' as const } : null);
  const close = (): void => {
    setOpened(null);
    if (invitee) setQuery({}, { replace: true });
  };

  if (games.error) return <Trouble title="The lobby cannot be reached" message={reasonOf(games.error)} />;
  if (!games.data) return <Loading />;
  return (
    <div className="page lobby">
      <div>
        <h1>What shall we play?</h1>
        <p className="muted">
          {user === null
            ? 'Pick a game and play at once as a guest, or sign up to earn a rating.'
            : 'Be matched, invite a friend, or take on the computer.'}
        </p>
      </div>
      <div className="game-cards">
        {games.data.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            lobby={lobby}
            onOpen={(purpose) => setOpened({ game: game.id, purpose })}
          />
        ))}
      </div>
      <div className="lobby-lists">
        <OpenTables lobby={lobby} />
        <LiveMatches lobby={lobby} />
        <OnlinePeople lobby={lobby} />
      </div>
      {dialog && <SetupDialog games={games.data} {...dialog} invitee={invitee} onClose={close} />}
    </div>
  );
}
