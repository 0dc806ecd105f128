import { useLayoutEffect, useMemo } from 'react';
import { create } from 'zustand';
import { nameKey, type Named } from '../../../shared/text/names.js';

/** For each name on the page, the username behind each of its appearances. */
const showing = new Map<string, string[]>();
const useShared = create<{ keys: ReadonlySet<string> }>(() => ({ keys: new Set() }));

function note(key: string, usernames: string[]): void {
  if (usernames.length > 0) showing.set(key, usernames);
  else showing.delete(key);
  const shared = new Set(usernames).size > 1;
  const { keys } = useShared.getState();
  if (shared === keys.has(key)) return;
  useShared.setState({ keys: new Set(shared ? [...keys, key] : [...keys].filter((each) => each !== key)) });
}

/** Whether somebody else on the page goes by this person's name. */
export function useHasNamesake({ username, displayName }: Named): boolean {
  const key = useMemo(() => nameKey(displayName), [displayName]);
  useLayoutEffect(() => {
    if (!username) return;
    note(key, [...(showing.get(key) ?? []), username]);
    return () => {
      const usernames = showing.get(key) ?? [];
      note(key, usernames.toSpliced(usernames.indexOf(username), 1));
    };
  }, [key, username]);
  return useShared(({ keys }) => keys.has(key)) && username !== '';
}
