import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Level } from '../../../shared/protocol/match.js';
import type { SetupRequest } from '../../../shared/protocol/setup.js';

export interface Preferences {
  /** Null follows the system. */
  theme: 'light' | 'dark' | null;
  muted: boolean;
  boardTheme: 'wood' | 'green' | 'slate';
  pieceSet: 'classic' | 'modern';
  coordinates: boolean;
  /** Whether a pawn becomes a queen without asking. */
  autoQueen: boolean;
  level: Level;
  /** What Play now asks for, by game, once the player has changed it. */
  quickSetups: Record<string, SetupRequest>;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: null,
      muted: false,
      boardTheme: 'wood',
      pieceSet: 'classic',
      coordinates: true,
      autoQueen: false,
      level: 'easy',
      quickSetups: {},
    }),
    { name: 'playhall' },
  ),
);

/** The stylesheets read these from the root, so every board on every page follows them. */
function applyLook({ theme, boardTheme, pieceSet, coordinates }: Preferences): void {
  const { dataset } = document.documentElement;
  Object.assign(dataset, { boardTheme, pieceSet, coordinates });
  if (theme) dataset.theme = theme;
  else delete dataset.theme;
}

applyLook(usePreferences.getState());
usePreferences.subscribe(applyLook);
