import { Moon, Settings, Shield, Sun, Trophy, UserRound, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { usePreferences } from '../stores/preferences.js';
import { useSession } from '../stores/session.js';

export function Header(): ReactNode {
  const user = useSession((session) => session.user);
  const { theme, muted } = usePreferences();
  const dark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const { pathname, search } = useLocation();
  // Signing up or logging in leads back to the page it was started from, such as an invitation.
  const back = /^\/(login|signup)$/.test(pathname)
    ? search
    : pathname === '/'
      ? ''
      : `?next=${encodeURIComponent(pathname)}`;

  return (
    <header className="header">
      <Link to="/" className="brand" aria-label="Playhall lobby">
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span>Playhall</span>
      </Link>
      <nav aria-label="Site">
        <NavLink to="/" className="button quiet wide-only">
          Lobby
        </NavLink>
        <NavLink to="/leaderboards" className="button quiet">
          <Trophy className="narrow-only" />
          <span className="wide-label">Leaderboards</span>
        </NavLink>
        {user?.admin && (
          <NavLink to="/admin" className="button quiet">
            <Shield className="narrow-only" />
            <span className="wide-label">Admin</span>
          </NavLink>
        )}
      </nav>
      <button
        className="button quiet icon"
        aria-label={muted ? 'Turn sound on' : 'Turn sound off'}
        onClick={() => usePreferences.setState({ muted: !muted })}
      >
        {muted ? <VolumeX /> : <Volume2 />}
      </button>
      <button
        className="button quiet icon"
        aria-label={dark ? 'Use the light theme' : 'Use the dark theme'}
        onClick={() => usePreferences.setState({ theme: dark ? 'light' : 'dark' })}
      >
        {dark ? <Sun /> : <Moon />}
      </button>
      {user && (
        <>
          <NavLink to="/settings" className="button quiet icon" aria-label="Settings">
            <Settings />
          </NavLink>
          <NavLink to={`/players/${user.username}`} className="button quiet me">
            <UserRound />
            <bdi className="wide-label">{user.displayName}</bdi>
          </NavLink>
        </>
      )}
      {(user === null || user?.guest) && (
        <>
          <Link to={`/login${back}`} className={`button quiet ${user ? 'wide-only' : ''}`}>
            Log in
          </Link>
          <Link to={`/signup${back}`} className="button small primary">
            Sign up
          </Link>
        </>
      )}
    </header>
  );
}
