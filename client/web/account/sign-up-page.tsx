import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSite } from '../stores/queries.js';
import { api, loggedIn, useSession } from '../stores/session.js';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Entrance } from './entrance.js';

export default function SignUpPage(): ReactNode {
  const { search } = useLocation();
  const guest = useSession(({ user }) => user?.guest);
  const open = useSite()?.switches.signUp ?? true;
  const register = async (field: (name: string) => string): Promise<void> =>
    loggedIn(
      (
        await api.register({
          username: field('username'),
          password: field('password'),
          displayName: field('displayName'),
        })
      ).user,
    );
  return (
    <Entrance title="Take a seat">
      <p className="muted">
        {open
          ? `No e-mail is needed.${guest ? ' The matches you played as a guest stay yours.' : ''}`
          : 'Sign-up is switched off on this server. Ask its admin.'}
      </p>
      {open && (
        <Form submit="Sign up" onSubmit={register}>
          <Field
            label="Username"
            name="username"
            hint="3 to 20 letters, digits, _ or -"
            required
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
          />
          <Field
            label="Password"
            name="password"
            type="password"
            hint="At least 8 characters"
            required
            autoComplete="new-password"
          />
          <Field
            label="Display name"
            name="displayName"
            hint="Optional. What others see, in any script."
            autoComplete="nickname"
          />
        </Form>
      )}
      <p className="muted">
        Been here before? <Link to={`/login${search}`}>Log in to your account</Link>
      </p>
    </Entrance>
  );
}
