import type { Translation } from '../../../phrases.ts';
import type { seal as english } from '../../en/bridge/seal.ts';

export const seal: Translation<typeof english> = {
  seal: 'Sigilla l’ordine',
  again: 'Sigilla di nuovo',
  unseal: 'Togli il sigillo',
  confirm: 'Conferma l’ordine',
  sealed: 'Sigillato',
  always: 'In ogni caso',
  goes: 'Parte alla chiamata, salvo sorprese.',
  goesAlways: 'Parte alla chiamata, se è ancora possibile.',
  changed: 'L’ordine sigillato resta: {{order}}.',
  disturbed: 'Dopo il sigillo sono arrivate notizie: non partirà da solo.',
  illegal: 'Ora come ora, l’ordine sigillato non è possibile.',
  atTimeout: 'A tempo scaduto parte quest’ordine.',
  otherAtTimeout: 'A tempo scaduto parte l’ordine sigillato: {{order}}.',
  stopped: 'Qualcosa è cambiato: ricontrollate l’ordine sigillato',
  early: {
    running: 'Il vostro tempo scorre già: {{left}}. Alla chiamata avrete almeno {{least}}.',
    stopped: 'Il vostro tempo è fermo a {{left}}. Alla chiamata avrete almeno {{least}}.',
    least: 'Alla chiamata avrete {{least}}: preparate l’ordine adesso.',
  },
  reserve: {
    draw: '+{{seconds}} s',
    left: 'riserva {{seconds}} s',
    spent: 'Riserva finita',
  },
};
