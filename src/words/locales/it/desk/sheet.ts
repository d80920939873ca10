import type { Translation } from '../../../phrases.ts';
import type { sheet as english } from '../../en/desk/sheet.ts';

export const sheet: Translation<typeof english> = {
  place: 'In {{cell}}, prua a {{way}}',
  pod_one: 'Escape pod, 1 turno al soccorso',
  pod_other: 'Escape pod, {{count}} turni al soccorso',
  landing: 'danni a chi atterra: {{damage}}',
  cloud: 'nube di raggio {{radius}}',
  progress: 'Obiettivi raggiunti: {{done}} su {{of}}. Ora:',
  owed: {
    ours: 'Dovete {{what}} a {{peer}}, entro il giro {{due}}.',
    theirs: '{{peer}} vi deve {{what}}, entro il giro {{due}}.',
  },
  charted: 'Per la mappa: {{list}}.',
  practice: 'Giro di prova: niente di questo foglio conta.',
  contacts: 'Sul radar',
  empty: 'Niente',
  news: 'Notizie',
  mission: 'Missione',
};
