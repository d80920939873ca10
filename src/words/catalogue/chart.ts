import type { Phrases } from '../phrases.ts';

export const chart = {
  name: { en: 'Star chart', it: 'Mappa stellare' },
  keys: {
    en: 'The arrow keys move from cell to cell, Enter picks one, and + and - zoom.',
    it: 'Le frecce passano da una casella all’altra, Invio la sceglie, + e - cambiano lo zoom.',
  },
  zoomIn: { en: 'Zoom in', it: 'Ingrandisci' },
  zoomOut: { en: 'Zoom out', it: 'Rimpicciolisci' },
  recentre: { en: 'Recentre', it: 'Ricentra' },
} as const satisfies Phrases;
