import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useLive } from '../stores/live.js';
import { playSound } from '../ui/sounds.js';

/** Takes the player to their match when it starts, or when the app opens during one. */
export function useFollowPlayer(): void {
  const currentId = useLive((live) => live.currentId);
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const goTo = useEffectEvent((matchId: string) => {
    if (pathname === `/match/${matchId}`) return;
    playSound('found');
    // Back from a match leads to the lobby, not to a wait that is over.
    void navigate(`/match/${matchId}`, { replace: /^\/(queue|table|match|login)/.test(pathname) });
  });
  useEffect(() => {
    if (currentId) goTo(currentId);
  }, [currentId]);
  useEffect(() => void scrollTo(0, 0), [pathname]);
}
