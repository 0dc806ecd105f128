import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { api, loggedIn } from '../stores/session.js';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Entrance } from './entrance.js';

export default function LogInPage(): ReactNode {
  const { search } = useLocation();
  const logIn = async (field: (name: string) => string): Promise<void> =>
    loggedIn((await api.logIn({ username: field('username'), password: field('password') })).user);
  return (
    <Entrance title="Welcome back">
      <Form submit="Log in" onSubmit={logIn}>
        <Field
          label="Username"
          name="username"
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
          hint="Forgotten it? An admin can give you a new one."
          required
          autoComplete="current-password"
        />
      </Form>
      <p className="muted">
        New here? <Link to={`/signup${search}`}>Create an account</Link>
      </p>
    </Entrance>
  );
}
