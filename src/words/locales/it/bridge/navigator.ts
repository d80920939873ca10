import type { Translation } from '../../../phrases.ts';
import type { navigator as english } from '../../en/bridge/navigator.ts';

export const navigator: Translation<typeof english> = {
  title: 'Navigazione',
  stay: 'Resta',
  places: 'Mete',
  placesHint:
    'Siete in {{cell}}, con la prua a {{facing}}. Scegliete una meta per vederla sulla mappa, con la rotta migliore.',
  placesHintNoAdvice: 'Siete in {{cell}}, con la prua a {{facing}}. Scegliete una meta per vederla sulla mappa.',
  cell: {
    label: 'Una casella, come H9',
    show: 'Mostra',
    wrong: 'Scrivete una casella da A1 a {{last}}.',
  },
  objective: 'Obiettivo',
  step: 'Passo {{step}}',
  stepOf: 'Passo {{step}}/{{of}}',
  showCell: 'Mostra {{cell}} sulla mappa',
  leader: 'Radio: {{crew}}',
  gunfire: 'Spari, giro {{round}}',
  courseTo: 'Vai in {{cell}}',
  alsoHere: 'Anche qui',
  facingHint: 'A impulso la nave può chiudere la mossa con la prua dove vuole. Mira e scudi rendono di più a prua.',
  asCourse: 'Come la rotta',
  route: {
    fastest: 'Rotta più rapida',
    cheapest: 'Rotta più economica',
    short: 'L’energia non basta',
    figures_one: '1 turno · {{energy}} di energia',
    figures_other: '{{count}} turni · {{energy}} di energia',
    firstLeg: 'Vai in {{cell}}',
    none: 'Non resta potenza per i motori: abbassate scudi, torri o radar.',
  },
  note: {
    add: 'Aggiungi una nota',
    on: 'Una nota su {{cell}}',
    text: 'Nota',
    pin: 'Appunta',
    remove: 'Togli la nota',
  },
};
