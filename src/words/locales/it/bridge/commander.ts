import type { Translation } from '../../../phrases.ts';
import type { commander as english } from '../../en/bridge/commander.ts';

export const commander: Translation<typeof english> = {
  mission: 'Missione',
  progress: '{{done}} su {{of}}',
  noMission: 'Questa nave non ha una missione.',
  hidden: 'Nascosta finché gli estranei non lasciano la stanza.',
  ready: 'Chi è pronto',
  atTimeout: 'Esegui a tempo scaduto',
  willGive: 'Se il tempo scade parte quest’ordine, a meno che un ufficiale o un evento non lo cambi.',
  willRepeat: 'Altrimenti, se il tempo scade, la nave ripete l’ultima mossa.',
  cannotGive: 'Così com’è, quest’ordine non si può dare.',
  parts: 'Chi ha deciso cosa',
  lock: 'Blocca: {{name}}',
};
