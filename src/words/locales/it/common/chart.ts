import type { Translation } from '../../../phrases.ts';
import type { chart as english } from '../../en/common/chart.ts';

export const chart: Translation<typeof english> = {
  name: 'Mappa stellare',
  keys: 'Le frecce passano da una casella all’altra, Invio la sceglie, + e - cambiano lo zoom.',
  zoomIn: 'Ingrandisci',
  zoomOut: 'Rimpicciolisci',
  recentre: 'Ricentra',
};
