import { useEffect, useState } from 'react';
import { putOnShelf, takeFromShelf } from './shelf.js';

/** Work that is not saved, kept in this browser under `key`. It is undefined until it has been looked for. */
export function useDraft<T>(key: string): [T | null | undefined, (draft: T | null) => void] {
  const [held, setHeld] = useState<{ key: string; draft: T | null }>();
  useEffect(() => {
    let wanted = true;
    void takeFromShelf<T>('drafts', [key]).then(([draft = null]) => wanted && setHeld({ key, draft }));
    return () => void (wanted = false);
  }, [key]);
  const keep = (draft: T | null): void => {
    setHeld({ key, draft });
    void putOnShelf('drafts', key, draft);
  };
  return [held?.key === key ? held.draft : undefined, keep];
}
