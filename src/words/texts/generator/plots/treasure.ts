import type { PlotTexts } from '../plot-texts.ts';

export const treasure = {
  title: { en: 'The Gold of {{word}}', it: 'L’oro di {{word}}' },
  summary: {
    en: 'Three galleons were lost a century ago, and their orbit is bringing them back. One is full of gold. The other two were bait.',
    it: 'Tre galeoni si persero un secolo fa, e l’orbita li sta riportando indietro. Uno è pieno d’oro. Gli altri due facevano da esca.',
  },
  notes: {
    en: 'SECRETS. The three wrecks appear when the first crew has run all its errands. The Gold is in $galleon, at $galleon.at; boarding either of the others costs 2 hull. A scan of the cargo tells them apart, and each crew that finishes its errands is told.',
    it: 'SEGRETI. I tre relitti compaiono quando il primo equipaggio ha finito le commissioni. L’Oro è sulla $galleon, in $galleon.at; abbordare uno degli altri due costa 2 Danni. Li distingue una domanda sul carico, e chi finisce le commissioni viene a sapere qual è.',
  },
  prize: { en: 'Gold of {{word}}', it: 'Oro di {{word}}' },
  take: {
    en: 'Board the right galleon near $rumour for the Gold, or rob whoever has it.',
    it: 'Cercate l’Oro nel galeone giusto, verso $rumour, o toglietelo a chi ce l’ha.',
  },
  parcel: { en: 'Half a map', it: 'Mezza mappa' },
  errands: {
    beam: { en: 'Read the old manifest', it: 'Leggete il vecchio registro di carico' },
    land: { en: 'Visit the bosun’s granddaughter', it: 'Fate visita alla nipote del nostromo' },
    wait: { en: 'Work out the galleons’ orbit', it: 'Calcolate l’orbita dei galeoni' },
    reach: { en: 'See where the galleons were last sighted', it: 'Andate dove sparirono i galeoni' },
    carry: { en: 'Take your half of the map to an antiquary', it: 'Portate la vostra mezza mappa a un antiquario' },
    scan: { en: 'Find out what a rival knows', it: 'Scoprite che cosa sa un rivale' },
    give: { en: 'Give alms, against the curse', it: 'Fate un’offerta, contro la maledizione' },
  },
  aims: {
    port: {
      why: { en: 'Bank it', it: 'Mettetelo in banca' },
      won: {
        en: 'It takes three days to count the Gold. One coin is missing: somebody has posted it to an old prospector.',
        it: 'Per contare l’Oro ci vogliono tre giorni. Manca una moneta: qualcuno l’ha spedita a un vecchio cercatore.',
      },
    },
    rendezvous: {
      why: { en: 'Wait for a collector who asks no questions', it: 'Aspettate un collezionista che non fa domande' },
      won: {
        en: 'The collector pays double, and laughs at the curse. His ship has not been seen since.',
        it: 'Il collezionista paga il doppio, e ride della maledizione. La sua nave non si è più vista.',
      },
    },
    relay: {
      first: { en: 'Have the curse lifted', it: 'Fatelo esorcizzare' },
      why: { en: 'Return it to the miners', it: 'Rendetelo ai minatori' },
      won: {
        en: 'The Gold goes back to the families that dug it, a century late. They ask about the interest.',
        it: 'L’Oro torna alle famiglie che lo scavarono, con un secolo di ritardo. Chiedono notizie degli interessi.',
      },
    },
    lair: {
      why: { en: 'Keep it, and hide it', it: 'Tenetevelo, e nascondetelo' },
      won: {
        en: 'The Gold is hidden again, and a map is drawn and torn in two. In a hundred years somebody will have a wonderful evening.',
        it: 'L’Oro è di nuovo nascosto, e la mappa strappata in due. Fra cent’anni qualcuno passerà una bellissima serata.',
      },
    },
  },
  bulletin: {
    en: 'The lost galleons are expected near $rumour. Two of the three are booby-trapped: scan their cargo before you board.',
    it: 'I galeoni perduti sono attesi verso $rumour. Due su tre sono trappole: prima di abbordarli, chiedete ai sensori che carico hanno.',
  },
  opens: {
    en: 'Three black hulls come out of the dark, in line, as they left a hundred years ago.',
    it: 'Tre scafi neri escono dal buio, in fila, come partirono cent’anni fa.',
  },
  beat: { en: 'The lost galleons return.', it: 'I galeoni perduti ritornano.' },
  cue: {
    prompt: {
      en: 'The galleons are here. Let the old prospector be heard.',
      it: 'I galeoni sono arrivati. Fai sentire il vecchio cercatore.',
    },
    say: {
      en: 'There they are! Sixty years they called me mad! Gently, now: two of them bite.',
      it: 'Eccoli! Sessant’anni che mi danno del matto! Piano, adesso: due di loro mordono.',
    },
  },
  twist: {
    name: { en: 'The curse', it: 'La maledizione' },
    about: {
      en: 'Every crew loses 150 energy, and has to think about fuel.',
      it: 'Ogni equipaggio perde 150 di energia, e deve pensare al pieno.',
    },
    message: {
      en: 'A cold voice counts coins on every channel, and your tanks drain as it counts.',
      it: 'Una voce gelida conta monete su tutti i canali, e a ogni moneta i serbatoi calano.',
    },
  },
  character: {
    name: { en: 'Testarda', it: 'Testarda' },
    nature: { en: 'A prospector’s boat, more patch than hull', it: 'La barca di un cercatore, più toppe che scafo' },
    life: { en: 'One very old Tessil', it: 'Un tessil vecchissimo' },
    voice: {
      notes: {
        en: 'A prospector who has searched for sixty years. He rambles, and only wants to see the Gold once.',
        it: 'Un cercatore che ci prova da sessant’anni. Divaga, e vuole solo vedere l’Oro una volta.',
      },
      greeting: {
        en: 'You have come for the gold as well, eh? Get in line. I was here first, by sixty years.',
        it: 'Anche voi per l’oro, eh? In fila. C’ero prima io, da sessant’anni.',
      },
      about: { en: 'gold, galleon-, treasure', it: 'oro, galeon-, tesoro' },
      answer: {
        en: 'The ports’ old manifests say which one. They will not let me into the archives any more.',
        it: 'I vecchi registri dei porti dicono qual è. A me, negli archivi, non mi fanno più entrare.',
      },
      chatter: {
        en: 'I had a wife once. I think I left her with the engine running.',
        it: 'Avevo una moglie, una volta. Credo di averla lasciata col motore acceso.',
      },
      angry: {
        en: 'Claim jumpers! May it turn to lead in your hold.',
        it: 'Predoni! Che vi diventi piombo nella stiva.',
      },
      farewell: { en: 'If you find it, let me have one look.', it: 'Se lo trovate, fatemelo vedere un attimo.' },
    },
  },
  lost: {
    en: 'The Gold drifts off with the wreckage, on its long orbit. It will be back in a hundred years.',
    it: 'L’Oro se ne va con i rottami, lungo la sua orbita. Ripasserà fra cent’anni.',
  },
  own: {
    hulls: { en: 'The galleons, the real one first', it: 'I galeoni, a partire da quello vero' },
    graves: { en: 'Where they appear', it: 'Dove compaiono' },
    sighted: { en: 'The order in which they are sighted', it: 'L’ordine in cui vengono avvistati' },
    which: {
      en: 'Your inquiries bear fruit: the Gold was loaded aboard $galleon.',
      it: 'Le vostre ricerche danno frutto: l’Oro fu caricato sulla $galleon.',
    },
    trap: {
      en: 'The hold is empty, but for a wire across the door.',
      it: 'La stiva è vuota, a parte un filo teso davanti alla porta.',
    },
    sprung: {
      en: 'A trap that was set a century ago works perfectly.',
      it: 'Una trappola di cent’anni fa funziona alla perfezione.',
    },
  },
} as const satisfies PlotTexts;
