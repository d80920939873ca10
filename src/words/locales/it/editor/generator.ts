import type { Translation } from '../../../phrases.ts';
import type { generator as english } from '../../en/editor/generator.ts';

export const generator: Translation<typeof english> = {
  checked:
    'Pensato per circa {{rounds}} giri, cioè {{minutes}} minuti. Partite di prova concluse dal computer: {{games}}.',
  nearest: 'Con questo numero di equipaggi, una partita generata non può avvicinarsi di più a {{wished}} minuti.',
  doubtful:
    'Gli equipaggi del computer non hanno concluso una partita di prova. Esaminalo con plancia simulate, o prova un altro seme.',
  help: {
    generate: 'stampa uno scenario nuovo, verificato con una simulazione',
    crews: 'quanti equipaggi',
    minutes: 'quanto deve durare, all’incirca',
    seed: 'lo stesso seme dà lo stesso scenario',
  },
};
