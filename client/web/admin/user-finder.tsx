import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Account } from '../../sdk/index.js';
import { api, attempt } from '../stores/session.js';
import { CopyField } from '../ui/copy-field.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { Field } from '../ui/fields.js';
import { PlayerName } from '../ui/player-name.js';
import { Section } from '../ui/section.js';

type Asking = { about: 'ban' | 'reset'; user: Account } | { about: 'password'; user: Account; password: string };

export function UserFinder(): ReactNode {
  const [text, setText] = useState('');
  const [asking, setAsking] = useState<Asking | null>(null);
  const { data, refetch } = useQuery({
    queryKey: ['users', text],
    queryFn: () => api.admin.findUsers(text),
    placeholderData: keepPreviousData,
    enabled: text.trim() !== '',
  });
  const users = text.trim() ? data?.users : undefined;
  const set = ({ username }: Account, change: { muted?: boolean; banned?: boolean }): void =>
    attempt(api.admin.setUser(username, change).then(() => refetch()));
  const reset = (user: Account): void =>
    attempt(
      api.admin.resetPassword(user.username).then(({ password }) => setAsking({ about: 'password', user, password })),
    );
  const close = (): void => setAsking(null);

  return (
    <Section title="People" about="A muted user cannot chat. A banned one is logged out and kept out.">
      <Field label="Find a user" type="search" value={text} onChange={(event) => setText(event.target.value)} />
      {users?.length === 0 && <p className="muted">Nobody has that in their name.</p>}
      <ul className="rows wrapping">
        {users?.map((user) => (
          <li key={user.id}>
            <div className="grow">
              <PlayerName player={user} />
              <small className="muted">
                {[`@${user.username}`, user.admin && 'admin', user.muted && 'muted', user.banned && 'banned']
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
            <div className="row">
              <button className="button small" onClick={() => set(user, { muted: !user.muted })}>
                {user.muted ? 'Unmute' : 'Mute'}
              </button>
              <button
                className="button small"
                onClick={() => (user.banned ? set(user, { banned: false }) : setAsking({ about: 'ban', user }))}
              >
                {user.banned ? 'Unban' : 'Ban'}
              </button>
              <button
                className="button small"
                disabled={user.guest}
                onClick={() => setAsking({ about: 'reset', user })}
              >
                Reset password
              </button>
            </div>
          </li>
        ))}
      </ul>
      {asking?.about === 'ban' && (
        <Confirm
          title={`Ban ${asking.user.displayName}?`}
          yes="Yes, ban"
          onYes={() => set(asking.user, { banned: true })}
          onClose={close}
        >
          Their match is resigned, and they are logged out everywhere.
        </Confirm>
      )}
      {asking?.about === 'reset' && (
        <Confirm
          title={`Reset the password of ${asking.user.displayName}?`}
          yes="Yes, reset it"
          onYes={() => reset(asking.user)}
          onClose={close}
        >
          The old one stops working, and they are logged out everywhere.
        </Confirm>
      )}
      {asking?.about === 'password' && (
        <Dialog title={`Give this to ${asking.user.displayName}`} onClose={close}>
          <CopyField label="New password, shown only this once" value={asking.password} />
        </Dialog>
      )}
    </Section>
  );
}
