import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { GameInfo, Level, Reply, SetupRequest } from '../../sdk/index.js';
import { usePreferences } from '../stores/preferences.js';
import { useSession } from '../stores/session.js';
import { useToasts } from '../stores/toasts.js';
import { Dialog } from '../ui/dialog.js';
import { Choice, Field, Toggle } from '../ui/fields.js';
import { Problem } from '../ui/page-states.js';
import { ClockChoice } from './clock-choice.js';
import { quickSetup, useStart } from './use-start.js';

export type Purpose = 'queue' | 'friend' | 'computer';

const TITLES = { queue: 'Find an opponent', friend: 'Invite a friend', computer: 'Play the computer' };
export const LEVELS: { value: Level; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

interface SetupDialogProps {
  games: GameInfo[];
  /** Left out, the dialog asks. */
  game?: string;
  purpose: Purpose;
  invitee?: string;
  onClose: () => void;
}

export function SetupDialog({ games, game: fixed, purpose, invitee, onClose }: SetupDialogProps): ReactNode {
  const [gameId, setGameId] = useState(fixed ?? games[0]?.id);
  const game = games.find(({ id }) => id === gameId);
  if (!game) return null;
  return (
    <Dialog title={fixed ? `${TITLES[purpose]}: ${game.name}` : TITLES[purpose]} onClose={onClose}>
      {!fixed && (
        <Choice
          label="Game"
          value={gameId}
          choices={games.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setGameId}
        />
      )}
      <SetupForm key={game.id} game={game} purpose={purpose} invitee={invitee} />
    </Dialog>
  );
}

function SetupForm({ game, purpose, invitee = '' }: { game: GameInfo; purpose: Purpose; invitee?: string }): ReactNode {
  const start = useStart();
  const user = useSession((session) => session.user);
  const level = usePreferences((preferences) => preferences.level);
  const [setup, setSetup] = useState<SetupRequest>(() => {
    const usual = quickSetup(game, user);
    return purpose === 'queue'
      ? usual
      : { ...usual, rated: false, clock: purpose === 'friend' ? usual.clock : undefined };
  });
  const [table, setTable] = useState({
    invite: invitee,
    listed: false,
    seat: undefined as number | undefined,
    computers: Math.min(3, game.seats.max - 1),
  });
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const mayRate = user?.guest === false && Boolean(setup.clock);
  const rated = mayRate && setup.rated;
  const invite = table.invite.trim().replace(/^@/, '');
  const setOption = (key: string, value: unknown): void =>
    setSetup({ ...setup, options: { ...setup.options, [key]: value } });

  const begin = (): Promise<Reply> => {
    const chosen = { ...setup, rated };
    if (purpose === 'computer') return start.computer(chosen, level, table.seat, table.computers);
    if (purpose === 'friend')
      return start.table({
        setup: chosen,
        invite: invite || undefined,
        listed: table.listed && !invite,
        seat: rated ? undefined : table.seat,
      });
    usePreferences.setState(({ quickSetups }) => ({
      quickSetups: { ...quickSetups, [game.id]: mayRate ? setup : { ...setup, rated: undefined } },
    }));
    return start.queue(chosen);
  };
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    const reply = await begin();
    // The reason belongs beside the fields here, not in a toast behind the dialog.
    if (!reply.ok) useToasts.setState({ messages: [] });
    setState(reply.ok ? {} : { problem: reply.error.message });
  };

  return (
    <form className="stack" onSubmit={(event) => void submit(event)}>
      {purpose === 'computer' && (
        <Choice
          label="Level"
          value={level}
          choices={LEVELS}
          onChange={(value) => usePreferences.setState({ level: value })}
        />
      )}
      {purpose === 'computer' && game.seats.max > 2 && (
        <Choice
          label="Computers"
          value={table.computers}
          choices={Array.from({ length: game.seats.max - 1 }, (_, index) => ({
            value: index + 1,
            label: String(index + 1),
          }))}
          onChange={(computers) => setTable({ ...table, computers })}
        />
      )}
      {game.optionFields.map(
        (field) =>
          field.kind === 'choice' && (
            <Choice<unknown>
              key={field.key}
              label={field.label}
              value={setup.options?.[field.key]}
              choices={field.choices}
              onChange={(value) => setOption(field.key, value)}
            />
          ),
      )}
      {game.clocks && (
        <ClockChoice
          clock={setup.clock ?? undefined}
          mayBeUntimed={purpose !== 'queue'}
          onChange={(clock) => setSetup({ ...setup, clock })}
        />
      )}
      {purpose !== 'computer' && game.ranking === 'rating' && (
        <Choice
          label="Stakes"
          value={Boolean(rated)}
          choices={[
            { value: false, label: 'Casual' },
            { value: true, label: 'Rated' },
          ]}
          onChange={(value) => setSetup({ ...setup, rated: value })}
          disabled={!mayRate}
          hint={
            mayRate
              ? undefined
              : user?.guest === false
                ? 'A rated match needs a clock.'
                : 'Sign up to play rated matches.'
          }
        />
      )}
      {purpose !== 'queue' && game.seatNames.length > 0 && (
        <Choice
          label="You play"
          value={rated ? undefined : table.seat}
          choices={[
            { value: undefined, label: 'Random' },
            ...game.seatNames.map((label, seat) => ({ value: seat, label })),
          ]}
          onChange={(seat) => setTable({ ...table, seat })}
          disabled={rated}
        />
      )}
      {game.optionFields.map(
        (field) =>
          field.kind === 'text' &&
          purpose !== 'queue' && (
            <Field
              key={field.key}
              label={field.label}
              hint={field.hint}
              spellCheck={false}
              onChange={(event) => setOption(field.key, event.target.value.trim() || undefined)}
            />
          ),
      )}
      {purpose === 'friend' && (
        <>
          <Field
            label="Their username"
            hint="Leave it empty to get a link to share."
            autoCapitalize="none"
            spellCheck={false}
            value={table.invite}
            onChange={(event) => setTable({ ...table, invite: event.target.value })}
          />
          {!invite && (
            <Toggle
              label="List the table in the lobby"
              checked={table.listed}
              onChange={(listed) => setTable({ ...table, listed })}
            />
          )}
        </>
      )}
      <Problem>{state.problem}</Problem>
      <button className="button primary large" aria-disabled={state.busy} data-autofocus>
        {purpose === 'computer'
          ? 'Start'
          : purpose === 'queue'
            ? 'Play now'
            : invite
              ? 'Send invitation'
              : 'Open the table'}
      </button>
    </form>
  );
}
