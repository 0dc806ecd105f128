import type { ComponentType } from 'react';

export const analysisPages: { path: string; load: () => Promise<{ default: ComponentType }> }[] = [
  { path: '/analysis/:game?', load: () => import('./analysis-page.js') },
  { path: '/review', load: () => import('../review/match-file-page.js') },
  { path: '/studies', load: () => import('../studies/studies-page.js') },
  { path: '/study/:id', load: () => import('../studies/study-page.js') },
];
