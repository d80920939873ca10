import type { Translation } from '../../../phrases.ts';
import type { links as english } from '../../en/host/links.ts';

export const links: Translation<typeof english> = {
  confirm: 'Sostituiscilo',
  host: {
    title: 'Il link di chi ospita',
    lead: 'Apre questa pagina, e da qui ogni partita. Sostituiscilo se è finito in mano ad altri.',
    open: 'Sostituisci questo link',
    question: 'Sostituire il link di chi ospita?',
    consequence:
      'Il vecchio link smette subito di funzionare, come pure il tuo link a ogni partita non finita, che da lì si poteva aprire. Riprendile da questa pagina. Gli equipaggi restano ai loro posti.',
    gamesLeft_one:
      'Sostituito, ma una partita non si è potuta salvare e mantiene il vecchio link. Controlla il disco del portatile.',
    gamesLeft_other:
      'Sostituito, ma {{count}} partite non si sono potute salvare e mantengono il vecchio link. Controlla il disco del portatile.',
    done: 'Sostituito. Questa scheda ha il nuovo link, e Plancia lo scrive nella propria finestra.',
  },
  game: {
    open: 'Nuovo link',
    question: {
      master: 'Sostituire il link del Master di «{{title}}»?',
      bridge: 'Sostituire il tuo link a «{{title}}»?',
    },
    consequence: {
      master:
        'Tutte le console di questa partita si chiudono subito, come pure lo schermo degli spettatori. Gli equipaggi mantengono posti e codici, che puoi cambiare in Stanze.',
      bridge: 'Ogni dispositivo che occupa il tuo posto lo perde subito. Gli amici restano ai loro.',
    },
    done: 'Sostituito. Riapri la partita da questa pagina.',
  },
};
