import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Level } from '../../../shared/protocol/match.js';
import type { SetupRequest } from '../../../shared/protocol/setup.js';

interface Preferences {
  /** Null follows the system. */
  theme: 'light' | 'dark' | null;
  muted: boolean;
  level: Level;
  /** What Play now asks for, by game, once the player has changed it. */
  quickSetups: Record<string, SetupRequest>;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ theme: null, muted: false, level: 'easy', quickSetups: {} }), { name: 'playhall' }),
);

function applyTheme({ theme }: Preferences): void {
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

applyTheme(usePreferences.getState());
usePreferences.subscribe(applyTheme);
