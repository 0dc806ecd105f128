import type { ReactNode } from 'react';
import { useSession } from '../stores/session.js';
import { Loading, Trouble } from '../ui/page-states.js';

export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  const user = useSession((session) => session.user);
  if (user === undefined) return <Loading />;
  if (user?.admin) return children;
  return (
    <Trouble
      title="This page is for admins"
      message="An admin can make you one. While a site has none, the server prints a link for the first each time it starts."
    />
  );
}
