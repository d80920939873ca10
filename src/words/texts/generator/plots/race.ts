import type { PlotTexts } from '../plot-texts.ts';

export const race = {
  title: { en: 'The Palio of {{word}}', it: 'Il Palio di {{word}}' },
  summary: {
    en: 'The oldest race in the sector has one rule: the banner must be brought home. It does not say who has to have won it.',
    it: 'La corsa più antica del settore ha una regola sola: il drappo va portato a casa. Non dice chi debba averlo vinto.',
  },
  notes: {
    en: 'SECRETS. The first crew to run all its errands is handed the Banner, and from then on everybody is after it. Not all of them mean to parade it.',
    it: 'SEGRETI. Il primo equipaggio che finisce le commissioni riceve il Drappo, e da lì tutti gli danno la caccia. Non tutti lo vogliono per sfilare.',
  },
  prize: { en: 'Banner of {{word}}', it: 'Drappo di {{word}}' },
  take: { en: 'Win the Banner at the buoy, or steal it.', it: 'Vincete il Drappo alla boa, o rubatelo.' },
  parcel: { en: 'Present for the stewards', it: 'Omaggio per la giuria' },
  errands: {
    beam: { en: 'Sign the starters’ book', it: 'Firmate il foglio di partenza' },
    land: { en: 'Have the ship blessed', it: 'Fate benedire la nave' },
    wait: { en: 'Make a pit stop', it: 'Fermatevi ai box' },
    reach: { en: 'Call at the checkpoint', it: 'Fermatevi al controllo' },
    carry: { en: 'Drop off a present for the stewards', it: 'Recapitate un omaggio per la giuria' },
    scan: { en: 'Spy on a rival’s engines', it: 'Spiate i motori di un avversario' },
    give: { en: 'Make a secret pact', it: 'Stringete un patto sottobanco' },
  },
  aims: {
    port: {
      why: { en: 'Parade it at home', it: 'Sfilate davanti ai vostri' },
      won: {
        en: 'The Banner is hung up, scorched and full of holes like all the others. The losers are already plotting next year’s race.',
        it: 'Il Drappo viene appeso, bruciacchiato e pieno di buchi come tutti gli altri. Gli sconfitti tramano già per l’anno prossimo.',
      },
    },
    rendezvous: {
      why: { en: 'Sell it to a collector', it: 'Vendetelo a un collezionista' },
      won: {
        en: 'The Banner vanishes into a private collection. The scandal is so great that next year the crowd is twice the size.',
        it: 'Il Drappo sparisce in una collezione privata. Lo scandalo è tale che l’anno dopo il pubblico raddoppia.',
      },
    },
    relay: {
      first: { en: 'Wave it at your old enemies', it: 'Sventolatelo in faccia ai nemici di sempre' },
      why: { en: 'Celebrate at home', it: 'Festeggiate a casa vostra' },
      won: {
        en: 'One port feasts for a month. Another closes its shutters, and will speak of this insult for three hundred years.',
        it: 'Un porto fa festa per un mese. Un altro chiude le persiane, e di quell’affronto parlerà per trecento anni.',
      },
    },
    lair: {
      why: {
        en: 'You have bet that nobody wins, so hide it',
        it: 'Avete scommesso che non vince nessuno, quindi nascondetelo',
      },
      won: {
        en: 'With no Banner, the race is declared void for the first time in its history. One bet had been laid on that, at a thousand to one.',
        it: 'Senza Drappo, per la prima volta nella storia la corsa è annullata. Ci aveva scommesso uno solo, a mille contro uno.',
      },
    },
  },
  bulletin: {
    en: 'They are off! The stewards remind crews that firing on a rival is frowned upon, and allowed.',
    it: 'Partiti! I giudici ricordano che sparare agli avversari è disdicevole, e consentito.',
  },
  opens: {
    en: 'The Banner has been taken from the buoy! But it is not home yet.',
    it: 'Il Drappo è stato staccato dalla boa! Ma la strada di casa è lunga.',
  },
  beat: {
    en: 'The first ship rounds the buoy, and takes the Banner.',
    it: 'La prima nave doppia la boa e prende il Drappo.',
  },
  cue: {
    prompt: {
      en: 'The Banner is taken. Commentate, as loudly as you can.',
      it: 'Il Drappo è preso. Fai la radiocronaca, a voce più alta che puoi.',
    },
    say: {
      en: 'What a turn, ladies and gentlemen! And here come the others, with their turrets armed!',
      it: 'Che virata, signore e signori! Ed ecco gli altri che arrivano, con le torri armate!',
    },
  },
  twist: {
    name: { en: 'Pitch invasion', it: 'Invasione di pista' },
    about: { en: 'A boatload of supporters attacks any crew.', it: 'Una barca di tifosi attacca chiunque.' },
    message: {
      en: 'The supporters have broken through the barriers, and they have brought torpedoes.',
      it: 'I tifosi hanno sfondato le transenne, e si sono portati i siluri.',
    },
  },
  character: {
    name: { en: 'Giuria', it: 'Giuria' },
    nature: { en: 'The starter’s launch', it: 'La lancia del mossiere' },
    life: { en: 'Five stewards, all looking the other way', it: 'Cinque giudici, tutti girati dall’altra parte' },
    voice: {
      notes: {
        en: 'The starter, who has been bribed by everybody and so is quite impartial. He accepts presents, and upholds no complaint.',
        it: 'Il mossiere, corrotto da tutti e quindi imparziale. Accetta gli omaggi e respinge i reclami.',
      },
      greeting: {
        en: 'Stewards here. Is it a complaint, or a present?',
        it: 'Qui la giuria. È un reclamo o un omaggio?',
      },
      about: { en: 'complain-, foul, rule-, cheat-', it: 'reclam-, fallo, regol-, scorrett-' },
      answer: {
        en: 'We have looked into it with care, and we saw nothing.',
        it: 'Abbiamo esaminato il caso con cura, e non abbiamo visto niente.',
      },
      chatter: {
        en: 'In three hundred years, the first at the buoy has hardly ever won.',
        it: 'In trecento anni, il primo alla boa non ha vinto quasi mai.',
      },
      angry: {
        en: 'Firing on the stewards! That is very nearly a foul.',
        it: 'Sparare alla giuria! Questo è quasi un fallo.',
      },
      farewell: { en: 'May the best crew win. Or another.', it: 'Vinca il migliore. O un altro.' },
    },
  },
  lost: {
    en: 'Night falls with no winner. The stewards award the Banner to themselves.',
    it: 'Cala la sera senza un vincitore. La giuria assegna il Drappo a sé stessa.',
  },
  own: {
    task: { en: 'Round the buoy', it: 'Doppiate la boa' },
    how: { en: 'dock with it at $buoy.at', it: 'agganciatela in $buoy.at' },
    buoy: { en: 'Turning Buoy', it: 'Boa di virata' },
    rounded: { en: 'You round the buoy, to a roar from the stands.', it: 'Doppiate la boa, nel boato delle tribune.' },
    fans: { en: 'Curva Sud', it: 'Curva Sud' },
  },
} as const satisfies PlotTexts;
