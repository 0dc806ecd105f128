import { useEffect, useState } from 'react';

/** `performance.now()`, with a new render every `everyMs`. Null stops the renders. */
export function useNow(everyMs: number | null): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return performance.now();
}
