import type { Translation } from '../../../phrases.ts';
import type { line as english } from '../../en/desk/line.ts';

export const line: Translation<typeof english> = {
  faults: {
    word: 'Non riesco a leggere «{{word}}».',
    unclear: '«{{word}}» può essere: {{options}}.',
    number: 'Qui serve un numero intero da {{least}} a {{most}}.',
    contact: 'Qui serve un contatto del foglio, per numero o per nome.',
    item: 'Qui serve un oggetto della stiva: {{options}}.',
    emptyHold: 'La stiva è vuota.',
    topic: 'Qui serve che cosa cercare: {{options}}.',
    facing: 'Qui serve una direzione: {{options}}.',
    equipment: 'Qui serve che cosa potenziare: {{options}}.',
    text: 'Qui serve la domanda, con le parole dell’equipaggio.',
    twice: '«{{word}}» imposta qualcosa che la riga ha già impostato.',
    secondCell:
      '«{{word}}» è una casella, e la riga ha già una mossa. Per un parametro lascia uno spazio prima del numero.',
    inFull: 'Per abbandonare la nave scrivi la parola per intero.',
    tooLong: 'Una riga ha al massimo {{most}} caratteri.',
  },
};
