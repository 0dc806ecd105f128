import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears keys wherever the focus is. It listens before the page is painted, so that no key pressed on sight is lost. */
export function useKeyDown(handler: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(handler);
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
