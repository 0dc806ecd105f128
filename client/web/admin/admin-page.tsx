import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Switches } from '../../../shared/protocol/accounts.js';
import { SetupRow } from '../lobby/lobby-lists.js';
import { queryClient, useGames, useSite } from '../stores/queries.js';
import { api, attempt, useSession } from '../stores/session.js';
import { useLobby } from '../stores/use-connected.js';
import { Confirm } from '../ui/dialog.js';
import { Field, Toggle } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading, Trouble } from '../ui/page-states.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { UserFinder } from './user-finder.js';

const SWITCHES: ['chat' | 'guests' | 'signUp', string][] = [
  ['chat', 'Chat'],
  ['guests', 'New guests'],
  ['signUp', 'Sign-up'],
];

export default function AdminPage(): ReactNode {
  useTitle('Admin');
  const user = useSession((session) => session.user);
  const switches = useSite()?.switches;
  const games = useGames().data;
  if (user === undefined) return <Loading />;
  if (!user?.admin)
    return (
      <Trouble
        title="This page is for admins"
        message="Whoever runs the server can make you one with: playhall user promote NAME"
      />
    );
  const flip = (name: keyof Switches, on: boolean): void =>
    attempt(
      api.admin
        .setSwitches({ [name]: on })
        .then((changed) => queryClient.setQueryData(['site'], (site: object) => ({ ...site, ...changed }))),
    );

  return (
    <div className="page medium">
      <h1>Admin</h1>
      <LiveFigures />
      <Section title="Switches" about="They take effect at once.">
        <div className="row wrap toggles">
          {switches &&
            SWITCHES.map(([name, label]) => (
              <Toggle key={name} label={label} checked={switches[name]} onChange={(on) => flip(name, on)} />
            ))}
        </div>
      </Section>
      <UserFinder />
      <LiveMatches />
      <Section title="Leaderboards" about="Strike a farmed entry with the button beside it.">
        <div className="row wrap">
          {games?.map(({ id, name }) => (
            <Link key={id} className="button small" to={`/leaderboards/${id}`}>
              {name}
            </Link>
          ))}
        </div>
      </Section>
    </div>
  );
}

function LiveFigures(): ReactNode {
  const { data } = useQuery({ queryKey: ['figures'], queryFn: api.admin.figures, refetchInterval: 2000 });
  if (!data) return <Loading />;
  const figures = {
    Connections: data.connections,
    'In the queue': data.queueLength,
    'Live matches': data.activeMatches,
    Commands: data.commands.toLocaleString(),
    'Error rate': `${data.errorRatePct}%`,
    Heap: `${Math.round(data.heapUsedBytes / 2 ** 20)} MB`,
    'Latency, p99': `${data.commandLatencyMs.p99.toFixed(1)} ms`,
    'Tick lateness, p99': `${data.tickLatenessMs.p99.toFixed(1)} ms`,
  };
  return (
    <dl className="card figures large numeric">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function LiveMatches(): ReactNode {
  const lobby = useLobby();
  const [aborting, setAborting] = useState<string | null>(null);
  const abortByLink = async (field: (name: string) => string, form: HTMLFormElement): Promise<string> => {
    await api.admin.abortMatch(
      field('match')
        .trim()
        .replace(/^.*\/match\/|[/?#].*$/g, ''),
    );
    form.reset();
    return 'Aborted.';
  };
  return (
    <Section title="Live matches" about="An aborted match counts for nothing.">
      {lobby?.matches.length === 0 && <p className="muted">Nobody is playing just now.</p>}
      <ul className="rows">
        {lobby?.matches.map(({ id, setup, players }) => (
          <SetupRow key={id} setup={setup} players={players}>
            <button className="button small" onClick={() => setAborting(id)}>
              Abort
            </button>
          </SetupRow>
        ))}
      </ul>
      {lobby && lobby.counts.matches > lobby.matches.length && (
        <Form submit="Abort that match" tone="" onSubmit={abortByLink}>
          <Field label="Another match's link" name="match" required autoComplete="off" />
        </Form>
      )}
      {aborting && (
        <Confirm
          title="Abort this match?"
          yes="Yes, abort it"
          onYes={() => attempt(api.admin.abortMatch(aborting))}
          onClose={() => setAborting(null)}
        >
          It ends for its players at once, with no result.
        </Confirm>
      )}
    </Section>
  );
}
