import type { Translation } from '../../../phrases.ts';
import type { learning as english } from '../../en/common/learning.ts';

export const learning: Translation<typeof english> = {
  briefing: {
    title: 'Briefing',
    open: 'Spiega il gioco',
    fullScreen: 'Schermo intero',
    resume: 'Torna al briefing',
    hint: 'Un briefing di cinque minuti: le figure sul maxischermo, e per te le parole da dire.',
  },
  flight: {
    open: 'Primo volo',
    away: 'Il tuo posto resta tuo. Ci torni appena si comincia.',
    back: 'Torna a bordo',
    graduated: 'Hai il brevetto. Il tuo equipaggio ti aspetta.',
    recalled: 'Il primo volo finisce qui: sei di nuovo a bordo.',
  },
  practised_one: '1 equipaggio su {{of}} ha compiuto la missione di prova.',
  practised_other: '{{count}} equipaggi su {{of}} hanno compiuto la missione di prova.',
  guide: {
    title: 'Guide',
    contents: 'Indice',
    'masters-guide': 'Guida del Master',
    paper: 'Gioco su carta',
    rules: 'Regole complete',
  },
};
