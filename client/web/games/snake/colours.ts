/** The field is light in both themes, so these are not theme tokens. */
export const COLOURS = {
  field: '#f3f4e4',
  chequer: '#ebeed9',
  own: '#1560e0',
  other: '#161616',
  spotlight: 'rgb(21 96 224 / 14%)',
  countdown: '#a3b388',
  eye: '#ffffff',
  apple: '#d2382b',
  shine: '#f0978c',
  leaf: '#4c9141',
};
