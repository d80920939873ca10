import type { Translation } from '../../../phrases.ts';
import type { commander as english } from '../../en/bridge/commander.ts';

export const commander: Translation<typeof english> = {
  mission: 'Missione',
  progress: '{{done}} su {{of}}',
  noMission: 'Questa nave non ha una missione.',
  hidden: 'Nascosta finché gli estranei non lasciano la stanza.',
  ready: 'Chi è pronto',
  parts: 'Chi ha deciso cosa',
  lock: 'Blocca: {{name}}',
};
