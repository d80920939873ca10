import type { PlotTexts } from '../plot-texts.ts';

export const exodus = {
  title: { en: 'The Last Day of {{word}}', it: 'L’ultimo giorno di {{word}}' },
  summary: {
    en: 'A star is about to flare, and an ancient gate is the only way out. Every world will get through, but the one that holds the key chooses where to.',
    it: 'Una stella sta per esplodere, e l’unica uscita è un’antica porta. Passeranno tutti i mondi, ma quello che ha la chiave sceglie per dove.',
  },
  notes: {
    en: 'SECRETS. The Key appears at $shrine when the first crew has run all its errands. The Gate at $gate.at does nothing until the end. The star flares every five rounds, and takes 60 energy from every crew.',
    it: 'SEGRETI. La Chiave compare in $shrine quando il primo equipaggio ha finito le commissioni. La Porta, in $gate.at, non fa nulla fino alla fine. Ogni cinque giri la stella ha una vampata, che toglie 60 di energia a ogni equipaggio.',
  },
  prize: { en: 'Key of {{word}}', it: 'Chiave di {{word}}' },
  take: {
    en: 'Take the Key near $rumour, or rob whoever has it.',
    it: 'Prendete la Chiave, verso $rumour, o toglietela a chi ce l’ha.',
  },
  parcel: { en: 'Order to evacuate', it: 'Ordine di sgombero' },
  errands: {
    beam: { en: 'Save the great library', it: 'Salvate la grande biblioteca' },
    land: { en: 'Fetch those who will not leave', it: 'Andate a prendere chi non vuole partire' },
    wait: { en: 'Take on refugees', it: 'Imbarcate i profughi' },
    reach: { en: 'Take the star’s temperature', it: 'Misurate la febbre alla stella' },
    carry: { en: 'Deliver the order to evacuate', it: 'Recapitate l’ordine di sgombero' },
    scan: { en: 'Count another ship’s refugees', it: 'Contate i profughi di un’altra nave' },
    give: { en: 'Help somebody else to leave', it: 'Aiutate qualcun altro a partire' },
  },
  aims: {
    port: {
      why: { en: 'Bring it to your people', it: 'Portatela alla vostra gente' },
      won: {
        en: 'The Gate opens on a yellow sun. Everybody goes through, the losers too, complaining that they would have chosen better.',
        it: 'La Porta si apre su un sole giallo. Passano tutti, anche gli sconfitti, brontolando che loro avrebbero scelto meglio.',
      },
    },
    rendezvous: {
      why: {
        en: 'Melt it in the starlight, so that nobody chooses',
        it: 'Fondetela alla luce della stella, perché nessuno scelga',
      },
      won: {
        en: 'With its Key gone, the Gate opens on everywhere at once. Each world goes its own way, and they all promise to write.',
        it: 'Senza più Chiave, la Porta si apre su tutti i luoghi insieme. Ogni mondo va per la sua strada, e tutti promettono di scriversi.',
      },
    },
    relay: {
      first: { en: 'Have its markings read', it: 'Fatene decifrare le incisioni' },
      why: { en: 'Put it to the vote', it: 'Mettete ai voti la meta' },
      won: {
        en: 'The worlds vote on where to go, and it is the first thing that they have ever agreed on. It turns out to have beaches.',
        it: 'I mondi votano dove andare, ed è la prima volta che si trovano d’accordo. Si scopre che c’è anche il mare.',
      },
    },
    lair: {
      why: { en: 'Use it in secret', it: 'Usatela di nascosto' },
      won: {
        en: 'The Gate opens on a place that one crew chose all by itself. The others grumble, until they see the sunsets.',
        it: 'La Porta si apre su un posto che un equipaggio ha scelto da solo. Gli altri protestano, finché non vedono i tramonti.',
      },
    },
  },
  bulletin: {
    en: 'The star is swelling. Expect a flare every five rounds, which will cost every ship 60 energy.',
    it: 'La stella si gonfia. È prevista una vampata ogni cinque giri, che costerà 60 di energia a ogni nave.',
  },
  opens: {
    en: 'The Gate stirs, and calls for its Key. Something answers from $shrine.',
    it: 'La Porta si scuote, e chiama la sua Chiave. Qualcosa risponde da $shrine.',
  },
  beat: { en: 'The Gate wakes, and the Key answers.', it: 'La Porta si sveglia, e la Chiave risponde.' },
  cue: {
    prompt: {
      en: 'The Key is out. As the keeper, ask the crew that woke it where it would lead everybody.',
      it: 'La Chiave è comparsa. Con la voce della Custode, chiedi a chi l’ha svegliata dove porterebbe tutti.',
    },
    say: {
      en: 'One Key, one road. Tell me, little ones: where would you lead the others?',
      it: 'Una Chiave, una strada. Ditemi, piccoli: dove portereste gli altri?',
    },
  },
  twist: {
    name: { en: 'The great flare', it: 'La grande vampata' },
    about: {
      en: 'Every crew loses 2 hull, and is easier to board.',
      it: 'Ogni equipaggio perde 2 Danni, ed è più facile da abbordare.',
    },
    message: {
      en: 'The star sheds its skin. For a moment you can see the bones of your hands.',
      it: 'La stella cambia pelle. Per un attimo vi vedete le ossa delle mani.',
    },
  },
  character: {
    name: { en: 'Custode', it: 'Custode' },
    nature: { en: 'A machine as old as the Gate', it: 'Una macchina antica quanto la Porta' },
    life: { en: 'None, and yet it is watching you', it: 'Nessuna, eppure vi sta guardando' },
    voice: {
      notes: {
        en: 'The keeper of the Gate: slow, solemn, and ten thousand years out of date. It takes no side.',
        it: 'La custode della Porta: lenta, solenne, e indietro di diecimila anni. Non parteggia per nessuno.',
      },
      greeting: {
        en: 'Welcome, travellers. The next departure is ten thousand years late.',
        it: 'Benvenuti, viaggiatori. La prossima partenza ha diecimila anni di ritardo.',
      },
      about: { en: 'key, gate, star', it: 'chiave, porta, stella' },
      answer: {
        en: 'The Key sleeps near $rumour. It wakes for those who have first done their duty.',
        it: 'La Chiave dorme verso $rumour. Si sveglia per chi ha prima fatto il suo dovere.',
      },
      chatter: {
        en: 'My builders also quarrelled over who should choose. You will notice that they are not here.',
        it: 'Anche i miei costruttori litigarono su chi dovesse scegliere. Noterete che non ci sono.',
      },
      angry: {
        en: 'That tickled. I shall remember it for ever.',
        it: 'Mi avete fatto il solletico. Me ne ricorderò per sempre.',
      },
      farewell: { en: 'Mind the step.', it: 'Attenti al gradino.' },
    },
  },
  lost: {
    en: 'At the last moment the keeper sighs, and opens the Gate itself. It leads somewhere cold, where it always rains.',
    it: 'All’ultimo istante la Custode sospira e apre la Porta da sé. Dà su un posto freddo, dove piove sempre.',
  },
  own: {
    gate: { en: 'Gate', it: 'Porta' },
    nature: { en: 'A ring of black stone, with a keyhole', it: 'Un anello di pietra nera, con una serratura' },
    touched: {
      en: 'The stone is warm, and hums. It is waiting for its Key.',
      it: 'La pietra è tiepida, e vibra. Aspetta la sua Chiave.',
    },
    flare: { en: 'The star flares. Your tanks boil.', it: 'La stella ha una vampata. I serbatoi ribollono.' },
  },
} as const satisfies PlotTexts;
