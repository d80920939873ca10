import type { Texts } from '../texts.ts';

/** What the generator writes whatever the plot. A `$` begins a sign of the scenario language. */
export const common = {
  shipClass: { en: 'Corvette', it: 'Corvetta' },
  search: {
    cloud: { en: '{{step}}, in the cloud at {{spot}}.', it: '{{step}}, nella nube in {{spot}}.' },
    open: {
      en: '{{step}}, within {{within}} cells of {{spot}}.',
      it: '{{step}}, entro {{within}} caselle da {{spot}}.',
    },
  },
  errands: {
    beam: { en: 'beam a party down to {{port}}', it: 'teletrasportate una squadra su {{port}}' },
    land: { en: 'land on {{port}}', it: 'atterrate su {{port}}' },
    wait: { en: '{{turns}} turns docked at $station', it: '{{turns}} turni attraccati a $station' },
    reach: { en: 'end a turn at {{mark}}', it: 'terminate un turno in {{mark}}' },
    carry: { en: 'orbit {{port}}', it: 'entrate in orbita a {{port}}' },
    scan: { en: 'scan $previous', it: 'puntate i sensori sulla $previous' },
    give: { en: 'give {{energy}} energy to any ship', it: 'cedete {{energy}} di energia a una nave qualsiasi' },
  },
  stay: {
    orbit: {
      en: '{{turns}} turns in orbit of {{place}} (fewer later on)',
      it: '{{turns}} turni in orbita a {{place}} (meno, verso la fine)',
    },
    space: {
      en: 'stay at {{place}} for {{turns}} turns (fewer later on)',
      it: 'restate {{turns}} turni in {{place}} (meno, verso la fine)',
    },
    alongside: {
      en: 'stay docked with the {{place}} for {{turns}} turns (fewer later on)',
      it: 'restate agganciati alla {{place}} per {{turns}} turni (meno, verso la fine)',
    },
  },
  call: { en: 'orbit {{place}}', it: 'entrate in orbita a {{place}}' },
  handedBack: {
    en: 'That is done, and your cargo is back aboard. One stop is left.',
    it: 'Fatto: il carico è di nuovo a bordo. Resta l’ultima tappa.',
  },
  cloud: { en: '{{name}} Cloud', it: 'Nube di {{name}}' },
  boat: {
    name: { en: 'Lifeboat {{number}}', it: 'Scialuppa {{number}}' },
    nature: {
      en: 'Nobody is aboard, but some fuel is left',
      it: 'A bordo non c’è nessuno, ma resta un fondo di combustibile',
    },
  },
  secret: {
    cloud: {
      en: 'In your cloud a radar sees one cell, and empty lifeboats drift there too. But your rivals know the very spot, and you know theirs: trade by radio, or lie.',
      it: 'Nella vostra nube il radar vede una sola casella, e ci vagano anche scialuppe vuote. Ma i rivali sanno il punto esatto, e voi i loro: scambiateli via radio, o mentite.',
    },
    open: {
      en: 'Your chart has the place that your rival is looking for. You can sell it by radio, or lie about it.',
      it: 'Sulla vostra mappa c’è il luogo che il rivale sta cercando. Potete venderlo via radio, o mentire.',
    },
  },
  ports: { en: 'The ports, as they were dealt', it: 'I porti, come sono stati assegnati' },
  marks: { en: 'The meeting places in open space', it: 'I punti d’incontro nello spazio aperto' },
  spots: { en: 'The hiding places, roughly', it: 'I nascondigli, all’incirca' },
  rumour: { en: 'Where the prize is said to be', it: 'Dove si dice che sia il premio' },
  station: { en: 'A free port that will mend anybody', it: 'Un porto franco che ripara chiunque' },
  worlds: {
    miners: { en: 'Miners who have never seen the sky', it: 'Minatori che non hanno mai visto il cielo' },
    bankers: { en: 'Bankers, and their bodyguards', it: 'Banchieri, e le loro guardie del corpo' },
    monks: { en: 'Monks under a vow of silence', it: 'Monaci votati al silenzio' },
    fishers: { en: 'Fishermen on a sea of methane', it: 'Pescatori su un mare di metano' },
    exiles: { en: 'Exiled kings, who are not on speaking terms', it: 'Re in esilio, che non si rivolgono la parola' },
    farmers: { en: 'Farmers who distrust whatever flies', it: 'Contadini che diffidano di tutto ciò che vola' },
  },
  notes: {
    crews: {
      en: 'THE CREWS. Each has every hidden place on its chart but its own, so let them haggle in the first round.',
      it: 'GLI EQUIPAGGI. Ognuno ha sulla mappa tutti i luoghi nascosti tranne il proprio: al primo giro lasciali mercanteggiare.',
    },
    crew: {
      en: '{{calling}} ({{role}}): their hidden place is at {{hideout}}. {{aim}} Their orders: “{{why}}”.',
      it: '{{calling}} ({{role}}): il loro luogo nascosto è in {{hideout}}. {{aim}} Il loro ordine: «{{why}}».',
    },
    aims: {
      port: { en: 'They finish in orbit of {{place}}.', it: 'Finiscono in orbita a {{place}}.' },
      rendezvous: {
        en: 'They take the prize to {{place}}, in open space.',
        it: 'Portano il premio in {{place}}, nello spazio aperto.',
      },
      lair: { en: 'They take the prize back there.', it: 'È lì che riportano il premio.' },
      relay: {
        en: 'They take the prize to {{first}}, and then to {{place}}.',
        it: 'Portano il premio a {{first}}, e poi a {{place}}.',
      },
    },
    pace: {
      en: 'PACE. The stay that ends each mission becomes a turn shorter in each of these rounds, until it takes just one: {{rounds}}.',
      it: 'RITMO. La sosta che conclude ogni missione si accorcia di un turno a ciascuno di questi giri, finché ne resta uno solo: {{rounds}}.',
    },
    rules: {
      en: 'BOARDINGS. Cargo changes hands by boarding, so rule at once: leave it to the dice, or grant the cargo. A robbed ship is often lost, and two turns later its crew has a new one and can still win. An errand may call for an away party: allow it, and have it find nothing more.',
      it: 'ABBORDAGGI. Il carico cambia mano così, quindi decidi subito: lascia fare ai dadi, o concedi il carico. Chi viene derubato perde spesso la nave, ma dopo due turni ne ha una nuova e può ancora vincere. Se una commissione richiede una squadra a terra, autorizzala senza farle trovare altro.',
    },
  },
  bulletins: {
    aims: {
      en: 'No two crews have the same orders, so do not judge a rival’s course by your own.',
      it: 'Ogni equipaggio ha ordini diversi: non giudicate la rotta degli altri dalla vostra.',
    },
    debris: {
      en: 'Beware of debris if you fly farther than you can see.',
      it: 'Attenti ai detriti, se volate più lontano di quanto vedete.',
    },
    bargains: {
      en: 'Places and energy can be traded by radio. Nobody guarantees a promise.',
      it: 'Via radio si possono scambiare luoghi ed energia. Nessuno garantisce le promesse.',
    },
    boarding: {
      en: 'A ship with no shields, or with hull {{hull}} or less, can be boarded and robbed, which costs it {{hull}} more hull.',
      it: 'Una nave senza Scudi, o con Danni {{hull}} o meno, può essere abbordata e derubata, e perde altri {{hull}} Danni.',
    },
  },
  lastCall: {
    prompt: { en: 'Time is nearly up. Tell the crews.', it: 'Il tempo sta per scadere. Avvisa gli equipaggi.' },
    say: { en: 'Three rounds are left. It is now or never.', it: 'Restano tre giri. O adesso o mai più.' },
  },
  tanker: {
    name: { en: 'A tanker bursts', it: 'Una cisterna si squarcia' },
    about: {
      en: 'Every crew gets 200 energy. For when they are all crawling.',
      it: 'Ogni equipaggio riceve 200 di energia. Per quando tutti arrancano.',
    },
    message: {
      en: 'An old tanker has burst, and your scoops fill with fuel.',
      it: 'Una vecchia cisterna si è squarciata, e i vostri collettori si riempiono di combustibile.',
    },
  },
  hurry: {
    name: { en: 'Hurry them up', it: 'Stringi i tempi' },
    about: {
      en: 'The final stay becomes a turn shorter. For when it is getting late.',
      it: 'La sosta finale si accorcia di un turno. Per quando si fa tardi.',
    },
  },
  trader: {
    nature: { en: 'A pedlar who sells directions', it: 'Un ambulante che vende indicazioni' },
    life: { en: 'One old Oruvai, and a great many cats', it: 'Un vecchio oruvai e moltissimi gatti' },
    offer: {
      en: 'I know just where that is. For you, a friend’s price.',
      it: 'So benissimo dov’è. Per voi, un prezzo da amico.',
    },
    voice: {
      notes: {
        en: 'A wheedling old pedlar. He sells the hidden places that he knows for 40 energy each, and gossips for nothing.',
        it: 'Un vecchio ambulante untuoso. Vende i luoghi nascosti che conosce a 40 di energia l’uno, e spettegola gratis.',
      },
      greeting: {
        en: 'Maps, rumours, short cuts! Tell me the name of the place that you want.',
        it: 'Mappe, voci, scorciatoie! Ditemi il nome del posto che cercate.',
      },
      about: { en: 'energy, fuel, dry', it: 'energia, carburante, combustibile, secco' },
      answer: {
        en: 'Any planet here will fill your tank. I sell only what weighs nothing.',
        it: 'Qui ogni pianeta vi fa il pieno. Io vendo solo quello che non pesa.',
      },
      chatter: {
        en: 'Your rivals asked me the same. And they paid better.',
        it: 'I vostri rivali mi hanno chiesto la stessa cosa. E pagavano meglio.',
      },
      angry: { en: 'You have frightened the cats. The shop is shut.', it: 'Avete spaventato i gatti. Bottega chiusa.' },
      farewell: {
        en: 'Come again, if you are still in one piece.',
        it: 'Tornate a trovarmi, se sarete ancora interi.',
      },
    },
  },
} as const satisfies Texts;
