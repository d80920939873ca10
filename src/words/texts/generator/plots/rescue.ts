import type { PlotTexts } from '../plot-texts.ts';

export const rescue = {
  title: { en: 'The Castaway of {{word}}', it: 'La naufraga di {{word}}' },
  summary: {
    en: 'A liner has vanished with a child queen aboard, and something hungry is circling the spot. Whoever brings her home will be rewarded for life.',
    it: 'Una nave di linea è sparita con una regina bambina a bordo, e lì attorno gira qualcosa che ha fame. Chi la riporta a casa è sistemato per la vita.',
  },
  notes: {
    en: 'SECRETS. The wreck appears at $wreckage when the first crew has run all its errands, and a creature that drinks energy comes with it. The Queen is cargo: she is taken by boarding, and always comes to no harm. Each crew answers to a different relative of hers.',
    it: 'SEGRETI. Il relitto compare in $wreckage quando il primo equipaggio ha finito le commissioni, e con lui una creatura che beve energia. La Regina è un carico: si prende abbordando, e ne esce sempre illesa. Ogni equipaggio risponde a un diverso parente della Regina.',
  },
  prize: { en: 'Queen of {{word}}', it: 'Regina di {{word}}' },
  task: {
    en: 'Listen for her signal: 2 turns in orbit of {{port}}',
    it: 'Cercate il suo segnale: 2 turni in orbita a {{port}}',
  },
  finale: {
    en: 'Board the wreck near $rumour, or whoever has the Queen. Take her to her family: {{turns}} turns in orbit of {{port}}.',
    it: 'Abbordate il relitto, verso $rumour, o chi ha preso la Regina. Portatela dai parenti: {{turns}} turni in orbita a {{port}}.',
  },
  bulletin: {
    en: 'There is still no word of the Queen, aged nine. Each of her relatives has sent a ship, and each would like to be regent.',
    it: 'Ancora nessuna notizia della Regina, nove anni. Ogni parente ha mandato una nave, e ognuno vorrebbe fare il reggente.',
  },
  opens: {
    en: 'A small voice on the radio: “We are at $wreckage. Something is licking the hull. Kindly hurry.”',
    it: 'Una vocina alla radio: «Siamo in $wreckage. Qualcosa sta leccando lo scafo. Vogliate sbrigarvi».',
  },
  beat: { en: 'The Queen’s signal is heard at last.', it: 'Finalmente si sente il segnale della Regina.' },
  cue: {
    prompt: {
      en: 'The wreck is found. From now on, speak as the Queen to whoever has her aboard.',
      it: 'Il relitto è stato trovato. D’ora in poi parla come la Regina a chi la tiene a bordo.',
    },
    say: {
      en: 'We are the Queen. Whoever rescues Us had better have biscuits.',
      it: 'Qui parla la Regina. Chi viene a salvarCi farà bene ad avere dei biscotti.',
    },
  },
  twist: {
    name: { en: 'Its mother', it: 'Arriva la madre' },
    about: {
      en: 'A second creature appears, larger and hungrier.',
      it: 'Compare una seconda creatura, più grossa e più affamata.',
    },
    message: {
      en: 'That creature was a cub. Here comes its mother.',
      it: 'Quella creatura era un cucciolo. Ecco la madre.',
    },
  },
  character: {
    name: { en: 'Premurosa', it: 'Premurosa' },
    nature: { en: 'A lifeboat from the lost liner', it: 'Una scialuppa della nave scomparsa' },
    life: { en: 'A governess, sitting very straight', it: 'Una governante, seduta molto dritta' },
    voice: {
      notes: {
        en: 'The Queen’s governess. She trusts nobody, corrects everybody’s manners, and is more frightened than she shows.',
        it: 'La governante della Regina. Non si fida di nessuno, corregge le maniere di tutti, e ha più paura di quanto mostri.',
      },
      greeting: {
        en: 'At last. Have you found Her Majesty? And is that any way to park?',
        it: 'Era ora. Avete trovato Sua Maestà? E vi pare il modo di accostare?',
      },
      about: { en: 'queen, majesty, creature, wreck', it: 'regina, maestà, creatura, relitto' },
      answer: {
        en: 'I lost sight of her near $rumour. The beast drinks energy: do not end a move in its cell.',
        it: 'L’ho persa di vista verso $rumour. La bestia beve energia: non fermatevi nella sua casella.',
      },
      chatter: {
        en: 'She must be in bed by eight, whoever has kidnapped her.',
        it: 'Alle otto dev’essere a letto, chiunque l’abbia rapita.',
      },
      angry: { en: 'I shall be writing to your mothers.', it: 'Scriverò alle vostre madri.' },
      farewell: { en: 'Stand up straight, and go.', it: 'Su la schiena, e andate.' },
    },
  },
  won: {
    en: 'The Queen comes down the ramp without a scratch. She says that it was the best day of her life, and asks to be shipwrecked again.',
    it: 'La Regina scende dalla rampa senza un graffio. Dice che è stato il giorno più bello della sua vita, e chiede di naufragare ancora.',
  },
  lost: {
    en: 'Tired of being rescued, the Queen takes a lifeboat and flies home by herself. Her first decree is about all of you.',
    it: 'Stanca di essere salvata, la Regina prende una scialuppa e torna a casa da sola. Il suo primo decreto riguarda tutti voi.',
  },
  own: {
    liner: { en: 'Stella Polare', it: 'Stella Polare' },
    creature: { en: 'Lamprey', it: 'Lampreda' },
    mother: { en: 'Great Lamprey', it: 'Grande Lampreda' },
    boarded: {
      en: 'A boarding party finds the Queen under a table, doing her homework.',
      it: 'Una squadra trova la Regina sotto un tavolo, che fa i compiti.',
    },
  },
} as const satisfies PlotTexts;
