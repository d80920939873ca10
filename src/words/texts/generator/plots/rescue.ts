import type { PlotTexts } from '../plot-texts.ts';

export const rescue = {
  title: { en: 'The Castaway of {{word}}', it: 'La naufraga di {{word}}' },
  summary: {
    en: 'A liner has vanished with a child queen aboard, and something hungry is circling the spot. Everybody wants to save her, and each has a plan for her afterwards.',
    it: 'Una nave di linea è sparita con una regina bambina a bordo, e lì attorno gira qualcosa che ha fame. Tutti vogliono salvarla, e ognuno ha già dei progetti su di lei.',
  },
  notes: {
    en: 'SECRETS. The wreck appears at $wreckage when the first crew has run all its errands, and a creature that drinks energy comes with it. The Queen is cargo: she is taken by boarding, and never comes to harm.',
    it: 'SEGRETI. Il relitto compare in $wreckage quando il primo equipaggio ha finito le commissioni, e con lui una creatura che beve energia. La Regina è un carico: si prende abbordando, e ne esce sempre illesa.',
  },
  prize: { en: 'Queen of {{word}}', it: 'Regina di {{word}}' },
  take: {
    en: 'Board the wreck near $rumour for the Queen, or rob whoever has her.',
    it: 'Cercate la Regina nel relitto, verso $rumour, o toglietela a chi ce l’ha.',
  },
  parcel: { en: 'Passenger list', it: 'Lista dei passeggeri' },
  errands: {
    beam: { en: 'Question the survivors', it: 'Interrogate i superstiti' },
    land: { en: 'Fetch the court doctor', it: 'Andate a prendere il medico di corte' },
    wait: { en: 'Listen for the Queen’s signal', it: 'Cercate il segnale della Regina' },
    reach: { en: 'Search the liner’s last course', it: 'Battete l’ultima rotta della nave' },
    carry: { en: 'Deliver the passenger list', it: 'Consegnate la lista dei passeggeri' },
    scan: {
      en: 'Make sure that a rival has not got the Queen',
      it: 'Controllate che un rivale non abbia già la Regina',
    },
    give: { en: 'Help the search along', it: 'Date una mano alle ricerche' },
  },
  aims: {
    port: {
      why: { en: 'Take her to her grandmother', it: 'Portatela dalla nonna' },
      won: {
        en: 'The Queen comes down the ramp without a scratch. She says that it was the best day of her life, and asks to be shipwrecked again.',
        it: 'La Regina scende dalla rampa senza un graffio. Dice che è stato il giorno più bello della sua vita, e chiede di naufragare ancora.',
      },
    },
    rendezvous: {
      why: { en: 'She wants to join the circus, so wait for it', it: 'Vuole scappare col circo, quindi aspettatelo' },
      won: {
        en: 'The Queen spends a year on the trapeze, under another name. She comes back the best ruler that her world has ever had.',
        it: 'La Regina passa un anno sul trapezio, sotto falso nome. Al ritorno è la miglior sovrana che il suo mondo abbia mai avuto.',
      },
    },
    relay: {
      first: { en: 'Fetch her teddy bear', it: 'Recuperate il suo orsacchiotto' },
      why: { en: 'Get her to her coronation', it: 'Portatela all’incoronazione' },
      won: {
        en: 'The Queen is crowned with a minute to spare. To the dismay of her relatives, she names the teddy bear regent.',
        it: 'La Regina è incoronata all’ultimo minuto. Con sgomento dei parenti, nomina reggente l’orsacchiotto.',
      },
    },
    lair: {
      why: { en: 'Hide her from her relatives', it: 'Nascondetela ai suoi parenti' },
      won: {
        en: 'With no Queen to fight over, the relatives ruin one another in a month. She comes home to a quiet palace, and rules it herself.',
        it: 'Senza una Regina da contendersi, i parenti si rovinano a vicenda in un mese. Lei torna in un palazzo tranquillo, e governa da sé.',
      },
    },
  },
  bulletin: {
    en: 'There is still no word of the Queen, aged nine. Her relatives are beside themselves, and each would like to be regent.',
    it: 'Ancora nessuna notizia della Regina, nove anni. I parenti sono in pena, e ognuno vorrebbe fare il reggente.',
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
