import type { PlotTexts } from '../plot-texts.ts';

export const heist = {
  title: { en: 'The {{word}} Job', it: 'Il colpo di {{word}}' },
  summary: {
    en: 'The safest bank in the sector is about to have a power cut. Every crew has had the same idea, and there is only one crown in the vault.',
    it: 'La banca più sicura del settore sta per restare al buio. Tutti hanno avuto la stessa idea, ma nel caveau c’è una corona sola.',
  },
  notes: {
    en: 'SECRETS. The vault at $vault.at opens when the first crew has run all its errands, and anybody can then take the Crown. $character stays at her post and only returns fire, unless you raise the alarm.',
    it: 'SEGRETI. Il caveau, in $vault.at, si apre quando il primo equipaggio ha finito le commissioni, e da allora chiunque può prendere la Corona. La $character resta al suo posto e si limita a rispondere al fuoco, se non dai l’allarme.',
  },
  prize: { en: 'Crown of {{word}}', it: 'Corona di {{word}}' },
  take: {
    en: 'Take the Crown from the vault at $vault.at, or rob whoever has it.',
    it: 'Prendete la Corona dal caveau, in $vault.at, o toglietela a chi ce l’ha.',
  },
  parcel: { en: 'Bottle of brandy', it: 'Bottiglia di grappa' },
  errands: {
    beam: { en: 'Cut the bank’s cables', it: 'Tagliate i cavi della banca' },
    land: { en: 'Pick up a safe-cracker', it: 'Passate a prendere uno scassinatore' },
    wait: { en: 'Listen in on the police', it: 'Ascoltate la radio della polizia' },
    reach: { en: 'Rehearse your getaway', it: 'Provate la via di fuga' },
    carry: { en: 'Take the inspector his brandy', it: 'Portate la grappa al commissario' },
    scan: { en: 'See who else is on the job', it: 'Scoprite chi altro prepara il colpo' },
    give: { en: 'Buy yourselves an alibi', it: 'Compratevi un alibi' },
  },
  aims: {
    port: {
      why: { en: 'Sell it to your fence', it: 'Vendetela al ricettatore' },
      won: {
        en: 'The Crown is sold before dawn. The bank puts a copy in its place, and goes on saying that it has never been robbed.',
        it: 'La Corona è venduta prima dell’alba. La banca ne espone una copia, e continua a dire di non essere mai stata svaligiata.',
      },
    },
    rendezvous: {
      why: { en: 'Hold it to ransom', it: 'Aspettate il riscatto' },
      won: {
        en: 'The bank pays the ransom in used notes, and has the Crown back by opening time. It goes on saying that it has never been robbed.',
        it: 'La banca paga il riscatto in banconote usate, e all’apertura ha di nuovo la Corona. Continua a dire di non essere mai stata svaligiata.',
      },
    },
    relay: {
      first: { en: 'Have it copied', it: 'Fatene fare una copia' },
      why: { en: 'Claim the finder’s reward', it: 'Incassate la ricompensa' },
      won: {
        en: 'The bank thanks the honest finders, and locks the copy in its vault. The real Crown is doing duty as a fruit bowl.',
        it: 'La banca ringrazia gli onesti ritrovatori e chiude la copia nel caveau. La Corona vera, oggi, fa da fruttiera.',
      },
    },
    lair: {
      why: { en: 'Lie low with it', it: 'Fatela sparire finché si calmano le acque' },
      won: {
        en: 'The police search every port, and never think of looking out there. Ten years on, the Crown comes up at auction, and the bank buys it.',
        it: 'La polizia fruga ogni porto, ma laggiù non guarda nessuno. Dieci anni dopo la Corona va all’asta, e la compra la banca.',
      },
    },
  },
  bulletin: {
    en: 'The bank reminds its customers that the vault at $vault.at has never been robbed.',
    it: 'La banca ricorda alla clientela che il caveau, in $vault.at, non è mai stato svaligiato.',
  },
  opens: {
    en: 'The lights go out, and the vault swings open. The Crown is at $vault.at, for the first ship that docks with it.',
    it: 'Le luci si spengono e il caveau si spalanca. La Corona è in $vault.at, ed è del primo che la aggancia.',
  },
  beat: { en: 'The bank goes dark, and the vault opens.', it: 'La banca resta al buio e il caveau si apre.' },
  cue: {
    prompt: {
      en: 'The vault is open. Speak as the watchwoman, who would rather not get involved.',
      it: 'Il caveau è aperto. Parla come la guardia, che preferirebbe non immischiarsi.',
    },
    say: {
      en: 'This is the night watch. Stop, thieves. There, I have said it.',
      it: 'Qui vigilanza notturna. Fermi, ladri. Ecco, io l’ho detto.',
    },
  },
  twist: {
    name: { en: 'The alarm', it: 'L’allarme' },
    about: {
      en: 'The watch ship leaves her post, and attacks any crew.',
      it: 'La guardia lascia il suo posto e attacca chiunque.',
    },
    message: {
      en: 'Sirens! The night watch has been told that her pension is at stake.',
      it: 'Sirene! Alla vigilanza hanno fatto sapere che c’è in gioco la pensione.',
    },
  },
  character: {
    name: { en: 'Sentinella', it: 'Sentinella' },
    nature: { en: 'The bank’s night watch', it: 'La vigilanza notturna della banca' },
    life: { en: 'One human, with a flask of coffee', it: 'Un’umana con un thermos di caffè' },
    voice: {
      notes: {
        en: 'A night watchwoman, one day from her pension. She wants no trouble, and knows that the lock is electric.',
        it: 'Una guardia notturna a un giorno dalla pensione. Non vuole guai, e sa che la serratura è elettrica.',
      },
      greeting: {
        en: 'The bank is closed. Come back tomorrow, when I shall be retired.',
        it: 'La banca è chiusa. Ripassate domani, che sarò in pensione.',
      },
      about: { en: 'crown, vault, power', it: 'corona, caveau, corrente' },
      answer: {
        en: 'The lock is electric. I always said that was a mistake.',
        it: 'La serratura è elettrica. L’ho sempre detto che era uno sbaglio.',
      },
      chatter: {
        en: 'Forty years, and never a shot fired. Do not spoil it.',
        it: 'Quarant’anni senza sparare un colpo. Non rovinatemi la media.',
      },
      angry: { en: 'On my last night! You should be ashamed.', it: 'Proprio l’ultima notte! Vergognatevi.' },
      farewell: { en: 'Move along. I have not seen you.', it: 'Circolare. Io non vi ho visti.' },
    },
  },
  lost: {
    en: 'The power comes back, and the police with it. The Crown is found adrift, with a dent that nobody can explain.',
    it: 'Torna la corrente, e con lei la polizia. La Corona viene ritrovata alla deriva, con un’ammaccatura che nessuno sa spiegare.',
  },
  own: {
    vault: { en: 'Vault', it: 'Caveau' },
    nature: { en: 'A sphere of steel with an electric lock', it: 'Una sfera d’acciaio con la serratura elettrica' },
    knock: {
      en: 'You knock. From inside, a recording gives you the opening hours.',
      it: 'Bussate. Da dentro, una voce registrata vi legge gli orari di apertura.',
    },
  },
} as const satisfies PlotTexts;
