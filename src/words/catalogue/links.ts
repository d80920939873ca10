import type { Phrases } from '../phrases.ts';

/** The host replaces a link that somebody else has seen. */
export const links = {
  confirm: { en: 'Replace it', it: 'Sostituiscilo' },
  host: {
    title: { en: 'The host’s link', it: 'Il link di chi ospita' },
    lead: {
      en: 'It opens this page, and from here every game. Replace it if somebody else has had it.',
      it: 'Apre questa pagina, e da qui ogni partita. Sostituiscilo se è finito in mano ad altri.',
    },
    open: { en: 'Replace the host’s link', it: 'Sostituisci questo link' },
    question: { en: 'Replace the host’s link?', it: 'Sostituire il link di chi ospita?' },
    consequence: {
      en: 'The old link stops working at once, and so does your link to each unfinished game, which it could open. Resume them from this page. Crews keep their seats.',
      it: 'Il vecchio link smette subito di funzionare, come pure il tuo link a ogni partita non finita, che da lì si poteva aprire. Riprendile da questa pagina. Gli equipaggi restano ai loro posti.',
    },
    gamesLeft_one: {
      en: 'Replaced, but one game could not be saved, and keeps its old link. Check the laptop’s disk.',
      it: 'Sostituito, ma una partita non si è potuta salvare e mantiene il vecchio link. Controlla il disco del portatile.',
    },
    gamesLeft_other: {
      en: 'Replaced, but {{count}} games could not be saved, and keep their old links. Check the laptop’s disk.',
      it: 'Sostituito, ma {{count}} partite non si sono potute salvare e mantengono il vecchio link. Controlla il disco del portatile.',
    },
    done: {
      en: 'Replaced. This tab has the new link, and Plancia prints it in the terminal.',
      it: 'Sostituito. Questa scheda ha il nuovo link, e Plancia lo scrive nel terminale.',
    },
  },
  game: {
    open: { en: 'New link', it: 'Nuovo link' },
    question: {
      master: { en: 'Replace the Master’s link to “{{title}}”?', it: 'Sostituire il link del Master di «{{title}}»?' },
      bridge: { en: 'Replace your link to “{{title}}”?', it: 'Sostituire il tuo link a «{{title}}»?' },
    },
    consequence: {
      master: {
        en: 'Every console of this game closes at once, and so does the spectators’ screen. Crews keep their seats and codes, which you can change under Rooms.',
        it: 'Tutte le console di questa partita si chiudono subito, come pure lo schermo degli spettatori. Gli equipaggi mantengono posti e codici, che puoi cambiare in Stanze.',
      },
      bridge: {
        en: 'Any device that is in your seat loses it at once. Your friends keep theirs.',
        it: 'Ogni dispositivo che occupa il tuo posto lo perde subito. Gli amici restano ai loro.',
      },
    },
    done: {
      en: 'Replaced. Open the game again from this page.',
      it: 'Sostituito. Riapri la partita da questa pagina.',
    },
  },
} as const satisfies Phrases;
