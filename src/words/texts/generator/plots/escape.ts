import type { PlotTexts } from '../plot-texts.ts';

export const escape = {
  title: { en: 'The Prisoner of {{word}}', it: 'Il prigioniero di {{word}}' },
  summary: {
    en: 'A prison ship is crossing the sector with a man who knows too much. Many would like to free him, and each has a few questions to ask him afterwards.',
    it: 'Una nave prigione attraversa il settore con un uomo che sa troppo. In molti vorrebbero liberarlo, e ognuno ha poi qualche domanda da fargli.',
  },
  notes: {
    en: 'SECRETS. When the first crew has run all its errands, the prisoner gets out of $character in a capsule, which appears at $hatch. It is an object: the first ship that docks with it has him. From then on the prison ship patrols round the middle, and fights whoever attacks it. The Accountant talks all the time, and promises everybody the same fortune.',
    it: 'SEGRETI. Quando il primo equipaggio ha finito le commissioni, il prigioniero lascia la $character in una capsula, che compare in $hatch. È un oggetto: lo prende il primo che lo aggancia. Da allora la nave prigione pattuglia il centro, e combatte chi la attacca. Il Contabile parla senza sosta, e promette a tutti la stessa fortuna.',
  },
  prize: { en: 'Accountant of {{word}}', it: 'Contabile di {{word}}' },
  take: {
    en: 'Pick up the Accountant’s capsule near $rumour, or rob whoever has him.',
    it: 'Agganciate la capsula del Contabile, verso $rumour, o toglietelo a chi ce l’ha.',
  },
  parcel: { en: 'Cake with a file in it', it: 'Torta con la lima' },
  errands: {
    beam: { en: 'Steal the laundry’s timetable', it: 'Rubate i turni della lavanderia' },
    land: { en: 'Pick up the prisoner’s lawyer', it: 'Andate a prendere l’avvocato del detenuto' },
    wait: { en: 'Have a passport forged', it: 'Procuratevi un passaporto falso' },
    reach: { en: 'Flash the agreed signal', it: 'Fate il segnale convenuto' },
    carry: { en: 'Post the cake with the file in it', it: 'Spedite la torta con la lima' },
    scan: { en: 'See who else wants the prisoner', it: 'Scoprite chi altro cerca il detenuto' },
    give: { en: 'Buy a warder’s address', it: 'Comprate l’indirizzo di un secondino' },
  },
  aims: {
    port: {
      why: { en: 'Get him before a judge', it: 'Portatelo da un giudice' },
      won: {
        en: 'The Accountant talks for three nights, and half the sector’s ministers resign. Then he presents his bill.',
        it: 'Il Contabile parla per tre notti, e mezzo governo si dimette. Poi presenta la parcella.',
      },
    },
    rendezvous: {
      why: { en: 'Wait for his old partners', it: 'Aspettate i suoi vecchi soci' },
      won: {
        en: 'His old partners embrace the Accountant, and ask where the money is. By the end of the explanation, they owe him some.',
        it: 'I vecchi soci abbracciano il Contabile e gli chiedono dove sono i soldi. Alla fine della spiegazione, sono loro a doverne a lui.',
      },
    },
    relay: {
      first: { en: 'Dig up his ledgers', it: 'Dissotterrate i suoi registri' },
      why: { en: 'Find him a publisher', it: 'Trovategli un editore' },
      won: {
        en: 'The Accountant’s memoirs sell a million copies, nearly all to people who look first for their own name in the index.',
        it: 'Le memorie del Contabile vendono un milione di copie, quasi tutte a gente che per prima cosa si cerca nell’indice dei nomi.',
      },
    },
    lair: {
      why: { en: 'Keep him, to do your taxes', it: 'Tenetevelo, per la dichiarazione dei redditi' },
      won: {
        en: 'Nobody ever finds the Accountant. That spring, one crew gets the largest tax refund in the history of the sector.',
        it: 'Il Contabile non lo trova più nessuno. Quella primavera, un equipaggio riceve il più grosso rimborso fiscale della storia del settore.',
      },
    },
  },
  bulletin: {
    en: 'The Accountant, who kept the books of every crook in the sector, is on his way to trial. An escape is out of the question.',
    it: 'Il Contabile, che teneva i conti di tutti i furfanti del settore, è in viaggio verso il processo. Si esclude ogni rischio di fuga.',
  },
  opens: {
    en: 'It is washing day. A laundry capsule shoots out of the prison ship, and stops at $hatch.',
    it: 'È giorno di bucato. Dalla nave prigione parte la capsula della biancheria, che si ferma in $hatch.',
  },
  beat: { en: 'The Accountant escapes with the laundry.', it: 'Il Contabile evade con la biancheria.' },
  cue: {
    prompt: {
      en: 'He is out. Speak as the Accountant, now and whenever he changes ship.',
      it: 'È evaso. Parla come il Contabile, adesso e ogni volta che cambia nave.',
    },
    say: {
      en: 'Friends! Whoever gets me out of these sheets shall have forty per cent. Thirty. Let us say twenty.',
      it: 'Amici! Chi mi tira fuori da queste lenzuola avrà il quaranta per cento. Il trenta. Facciamo il venti.',
    },
  },
  twist: {
    name: { en: 'The roll call', it: 'L’appello' },
    about: { en: 'A boatload of warders attacks any crew.', it: 'Una lancia di secondini attacca chiunque.' },
    message: {
      en: 'The warden has counted the prisoners twice. His men are coming to search you all.',
      it: 'Il direttore ha contato i detenuti due volte. I suoi uomini vengono a perquisirvi tutti.',
    },
  },
  character: {
    name: { en: 'Penitenza', it: 'Penitenza' },
    nature: { en: 'A prison ship', it: 'Una nave prigione' },
    life: { en: 'Eighty warders, for one prisoner', it: 'Ottanta secondini per un solo detenuto' },
    voice: {
      notes: {
        en: 'A pompous warden, who denies that there has been an escape whatever the evidence.',
        it: 'Un direttore tronfio, che nega l’evasione davanti a qualunque prova.',
      },
      greeting: {
        en: 'Warden speaking. Visiting hours are over.',
        it: 'Parla il direttore. L’orario delle visite è finito.',
      },
      about: { en: 'accountant, prisoner, escape-', it: 'contabile, prigionier-, detenut-, evas-, fuga' },
      answer: {
        en: 'A model prisoner. He even offered to do the laundry.',
        it: 'Un detenuto modello. Si è perfino offerto di fare il bucato.',
      },
      chatter: {
        en: 'Nobody has ever escaped from here. It is written over the door.',
        it: 'Da qui non è mai evaso nessuno. C’è scritto anche sulla porta.',
      },
      angry: { en: 'I have a cell free for each of you.', it: 'Ho una cella libera per ciascuno di voi.' },
      farewell: { en: 'Behave yourselves.', it: 'Fate i bravi.' },
    },
  },
  own: { launch: { en: 'Warders’ launch', it: 'Lancia dei secondini' } },
  lost: {
    en: 'Having seen his rescuers at work, the Accountant calls the prison ship and asks for his cell back.',
    it: 'Visti all’opera i suoi liberatori, il Contabile chiama la nave prigione e chiede di riavere la cella.',
  },
} as const satisfies PlotTexts;
