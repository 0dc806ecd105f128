import { useEffect } from 'react';
import { useAwaitingCount } from '../stores/live.js';

export function useTitle(title: string | undefined): void {
  const awaiting = useAwaitingCount();
  useEffect(() => {
    document.title = `${awaiting > 0 ? `(${awaiting}) ` : ''}${title ? `${title} · ` : ''}Playhall`;
  }, [title, awaiting]);
}
