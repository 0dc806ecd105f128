export const analysisPages = [
  { path: '/analysis/:game?', load: () => import('./analysis-page.js') },
  { path: '/review', load: () => import('../review/match-file-page.js') },
  { path: '/studies', load: () => import('../studies/studies-page.js') },
  { path: '/study/:id', load: () => import('../studies/study-page.js') },
];
