import { useEffect, useRef, useState, type ReactNode } from 'react';

import { verdictOf } from '../../../shared/match/verdict.js';
import { isMyTurn, isPlaying } from '../../sdk/index.js';
import { ChatBox } from '../chat/chat-box.js';
import { useWebGame } from '../games/use-web-game.js';
import type { BoardProps } from '../games/web-game.js';
import { HowToPlay } from '../lobby/how-to-play.js';
import type { LiveMatch } from '../stores/live.js';
import { SetupLabel } from '../ui/game-label.js';
import { playSound } from '../ui/sounds.js';
import { useTitle } from '../ui/use-title.js';
import { Arena } from './arena.js';
import { LiveClock } from './clock.js';
import { MatchActions } from './match-actions.js';
import { MoveList } from './move-list.js';
import { PlayerBar } from './player-bar.js';
import { ResultPanel } from './result-panel.js';
import { StatusLine } from './status-line.js';
import { usePlay } from './use-play.js';

export function MatchView({ match, receivedAt }: LiveMatch): ReactNode {
  const { id, setup, players, seat, state } = match;
  const game = useWebGame(setup.game);
  const { rules, Board, Controls } = game;
  const play = usePlay(match, game);
  const [flipped, setFlipped] = useState(false);
  const nearSeat = flipped ? 1 - (seat ?? 0) : (seat ?? 0);
  const over = state.status !== 'playing';
  const myTurn = isMyTurn(match) && !play.sending;
  const moves = rules.moveList(play.view);
  const board: BoardProps = {
    view: play.view,
    seat,
    nearSeat,
    players,
    state,
    playing: isPlaying(match),
    myTurn,
    act: play.act,
    complain: play.complain,
  };

  useTitle(myTurn ? 'Your turn' : over ? 'Match over' : rules.about.name);
  useChangeSound(moves.length, 'move');
  useChangeSound(over, 'end');

  const bar = (each: number): ReactNode => (
    <PlayerBar key={each} game={game} view={play.view} players={players} seat={each} viewer={seat} state={state}>
      {state.clocksMs && <LiveClock match={match} seat={each} receivedAt={receivedAt} />}
    </PlayerBar>
  );

  return (
    <Arena
      game={game}
      seats={players.length}
      nearSeat={nearSeat}
      bar={bar}
      board={<Board {...board} />}
      heading={
        <>
          <h1>
            <SetupLabel setup={setup} />
          </h1>
          <HowToPlay game={rules.about} className="link" />
        </>
      }
      below={<ChatBox matchId={id} over={over} />}
    >
      {!rules.realtime && <MoveList moves={moves} columns={players.length} before={game.movesBefore?.(play.view)} />}
      {over ? (
        <ResultPanel match={match} game={game} play={play} />
      ) : (
        <>
          <StatusLine match={match} receivedAt={receivedAt} play={play} />
          {Controls && (
            <div className="game-controls">
              <Controls {...board} />
            </div>
          )}
          <MatchActions
            match={match}
            rules={rules}
            play={play}
            onFlip={game.flippable ? () => setFlipped(!flipped) : undefined}
          />
        </>
      )}
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {over ? verdictOf(match, rules.about) : (game.announce?.(play.view, seat) ?? moves.at(-1))}
      </p>
    </Arena>
  );
}

function useChangeSound(value: unknown, sound: 'move' | 'end'): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) playSound(sound);
    before.current = value;
  }, [value, sound]);
}
