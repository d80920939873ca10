import type { Translation } from '../../../phrases.ts';
import type { generator as english } from '../../en/editor/generator.ts';

export const generator: Translation<typeof english> = {
  checked: 'Verificato con {{games}} partite simulate: circa {{rounds}} giri, cioè {{minutes}} minuti.',
  doubtful:
    'Nessun tentativo ha superato la verifica: questo è il più vicino. Esaminalo con plancia simulate, o prova un altro seme.',
  help: {
    generate: 'stampa uno scenario nuovo, verificato con una simulazione',
    crews: 'quanti equipaggi',
    minutes: 'quanto deve durare, all’incirca',
    seed: 'lo stesso seme dà lo stesso scenario',
  },
};
