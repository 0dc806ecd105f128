import { useEffect, useRef, useState } from 'react';
import {
  MAX_PGN_BYTES,
  NO_GAMES,
  readPgn,
  TOO_LARGE,
  type BadGame,
  type ReadGame,
} from '../../../../../shared/games/chess/pgn/read.js';
import { decodeText } from '../../../../../shared/text/decode.js';

const SLICE_MS = 40;

export interface Collection {
  name: string;
  games: (ReadGame | BadGame)[];
  reading: boolean;
}

export interface Pgn {
  collection: Collection | null;
  problem: string | null;
  /** Resolves with the games, or with none if the source was refused or another was opened meanwhile. */
  open: (name: string, source: Blob) => Promise<Collection['games']>;
}

/** Reads a slice at a time, so that a large file shows its first games at once and never freezes the page. */
export function usePgn(): Pgn {
  const [collection, setCollection] = useState<Collection | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef<Blob | null>(null);
  useEffect(() => () => void (latest.current = null), []);

  const open: Pgn['open'] = async (name, source) => {
    latest.current = source;
    setCollection(null);
    setProblem(null);
    const refuse = (reason: string): [] => {
      setProblem(`${name} ${reason}`);
      return [];
    };
    if (source.size > MAX_PGN_BYTES) return refuse(TOO_LARGE);
    const bytes = await source.arrayBuffer().catch(() => null);
    if (latest.current !== source) return [];
    if (!bytes) return refuse('could not be read. Is it a folder, or has it been moved?');

    const games: Collection['games'] = [];
    let sliceEnd = performance.now() + SLICE_MS;
    for (const game of readPgn(decodeText(new Uint8Array(bytes)))) {
      games.push(game);
      if (performance.now() < sliceEnd) continue;
      setCollection({ name, games: [...games], reading: true });
      await new Promise((resolve) => setTimeout(resolve));
      if (latest.current !== source) return [];
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (games.length === 0) return refuse(NO_GAMES);
    setCollection({ name, games, reading: false });
    return games;
  };
  return { collection, problem, open };
}
