import type { Phrases } from '../phrases.ts';

/** The further officers of a larger crew. */
export const officers = {
  desk: {
    science: { en: 'Science', it: 'Scienza' },
    tactical: { en: 'Tactics', it: 'Tattica' },
    strategic: { en: 'Strategy', it: 'Strategia' },
    explorer: { en: 'Away', it: 'Sbarchi' },
  },
  science: {
    left_zero: { en: 'No questions left', it: 'Domande finite' },
    left_one: { en: '1 question left', it: 'Resta 1 domanda' },
    left_other: { en: '{{count}} questions left', it: 'Restano {{count}} domande' },
    none: {
      en: 'Nothing has been on the radar yet. More radar sees further.',
      it: 'Il radar non ha ancora visto nulla. Con più potenza vede più lontano.',
    },
    offRadar: {
      en: 'The sensors reach only what is on the radar.',
      it: 'I sensori arrivano solo a ciò che è sul radar.',
    },
    question: { en: 'Any other question', it: 'Un’altra domanda' },
    ask: { en: 'Ask', it: 'Chiedi' },
    waiting: { en: 'Waiting for the Master', it: 'In attesa del Master' },
  },
  tactical: {
    none: { en: 'There is no ship on the radar to fire on.', it: 'Sul radar non ci sono navi a cui sparare.' },
    target: { en: 'Target', it: 'Bersaglio' },
    weapon: { en: 'Weapon', it: 'Arma' },
    aim: { en: 'Hits', it: 'A segno' },
    stop: { en: 'Stopped', it: 'Parati' },
    chance: { en: 'Damage', it: 'Danno' },
    fire: { en: 'Fire {{shots}}', it: 'Fuoco con {{shots}}' },
    expected: { en: '{{damage, number}} damage on average', it: 'in media {{damage, number}} danni' },
    asDrafted: { en: 'With the move and power as drafted.', it: 'Con la rotta e la potenza in bozza.' },
    defence: {
      en: 'Until an order is given, you meet an attack with shields {{shields}} and turrets {{turrets}}.',
      it: 'Finché non date un ordine, vi difendete con Scudi {{shields}} e Torri {{turrets}}.',
    },
    factors: {
      en: 'From {{cell}}: distance {{distance}}, relative speed {{speed}}, target {{side}}, struck {{struck}}.',
      it: 'Da {{cell}}: distanza {{distance}}, velocità relativa {{speed}}, bersaglio {{side}}, colpito {{struck}}.',
    },
    best: { en: 'Best cell: {{cell}}', it: 'Casella migliore: {{cell}}' },
    bestChance: { en: '{{chance}}% of shots do damage', it: 'colpi che fanno danno: {{chance}}%' },
    key: {
      en: 'The chart shows that chance for each cell within reach.',
      it: 'La mappa mostra questa probabilità per ogni casella raggiungibile.',
    },
    shieldsAssumed: {
      en: 'Shields not scanned: assumed to be {{shields}}.',
      it: 'Scudi non rilevati: si suppongono a {{shields}}.',
    },
    shieldsKnown: {
      en: 'Shields {{shields}}, as scanned in round {{round}}.',
      it: 'Scudi a {{shields}}, rilevati al giro {{round}}.',
    },
    enginesAssumed: {
      en: 'Engines not scanned: assumed to be at rest.',
      it: 'Motori non rilevati: si suppone che sia ferma.',
    },
    enginesKnown: { en: 'Moving as scanned in round {{round}}.', it: 'Moto come rilevato al giro {{round}}.' },
    turretsUnknown: {
      en: 'Turrets not scanned: each armed one will fire back.',
      it: 'Torri non rilevate: ogni torre armata risponderà al fuoco.',
    },
    turretsKnown: {
      en: 'Turrets to fire back: {{turrets}}, as scanned in round {{round}}.',
      it: 'Torri pronte a rispondere: {{turrets}}, rilevate al giro {{round}}.',
    },
    order: { en: 'Fire order', it: 'Ordine di fuoco' },
  },
  strategic: {
    none: { en: 'No other ship has been sighted yet.', it: 'Non è stata ancora avvistata nessuna nave.' },
    key: {
      en: 'On the chart, a line joins a ship’s sightings, and a dotted edge shows how far it may have gone.',
      it: 'Sulla mappa una linea unisce gli avvistamenti di una nave e un bordo punteggiato mostra fin dove può essere arrivata.',
    },
    there: { en: 'It is in {{cell}} now.', it: 'In questo momento è in {{cell}}.' },
    within_one: {
      en: 'It may have moved once: within {{reach}} cells of {{cell}}.',
      it: 'Può aver mosso una volta: entro {{reach}} caselle da {{cell}}.',
    },
    within_other: {
      en: 'It may have moved {{count}} times: within {{reach}} cells of {{cell}}.',
      it: 'Può aver mosso {{count}} volte: entro {{reach}} caselle da {{cell}}.',
    },
    near: { en: 'It could be upon you.', it: 'Potrebbe esservi addosso.' },
    known: { en: 'Its top speed is {{speed}}.', it: 'La sua velocità massima è {{speed}}.' },
    assumed: {
      en: 'Top speed assumed to be {{speed}}: scan its engines to know.',
      it: 'Velocità massima supposta {{speed}}: i sensori sui motori danno quella vera.',
    },
  },
  explorer: {
    none: { en: 'There is nowhere on the radar to send a party.', it: 'Sul radar non c’è nulla su cui sbarcare.' },
    askNavigator: {
      en: 'First ask the navigator to take the ship there.',
      it: 'Prima chiedi al Navigatore di portare lì la nave.',
    },
    rule: {
      en: 'A ship can be boarded if its shields are down, its hull is {{hull}} or less, or it agrees.',
      it: 'Si può abbordare una nave che ha gli scudi a zero, Danni a {{hull}} o meno, o che acconsente.',
    },
    leave: {
      en: 'Nobody leaves the room until the Master says so.',
      it: 'Nessuno lascia la stanza senza il permesso del Master.',
    },
    stage: {
      consent: {
        en: 'Waiting for {{name}} to let your party aboard.',
        it: 'Si attende che {{name}} accetti la vostra squadra a bordo.',
      },
      permission: {
        en: 'The party for {{name}} is ready. Stay in the room until the Master permits it.',
        it: 'La squadra per {{name}} è pronta. Restate nella stanza fino al permesso del Master.',
      },
      away: {
        en: 'Away on {{name}}: {{officers}}. Those who stay hold their seats.',
        it: 'In missione su {{name}}: {{officers}}. Chi resta ne fa le veci.',
      },
    },
    reports: { en: 'Reports', it: 'Rapporti' },
    noReports: { en: 'No party has come back yet.', it: 'Nessuna squadra è ancora rientrata.' },
    cargo: { en: 'In the hold: {{cargo}}.', it: 'Nella stiva: {{cargo}}.' },
  },
} as const satisfies Phrases;

/** Hails, talk and distress calls. */
export const radio = {
  hails: { en: 'Hails', it: 'Chiamate' },
  rule: {
    en: 'You can hail any ship on your latest sheet, at any time. Talk begins at “Go”.',
    it: 'Potete chiamare in ogni momento le navi sul vostro ultimo foglio. Si parla dopo il «Via».',
  },
  hailed: { en: 'Hailing {{name}}.', it: 'Chiamata inviata a {{name}}.' },
  waiting: { en: 'Hailing {{name}}: wait for “Go”.', it: 'State chiamando {{name}}: aspettate il «Via».' },
  go: { en: 'Go! Talk aloud, or type here.', it: 'Via! Parlate a voce o scrivete qui.' },
  talk: { en: 'Talk with {{name}}', it: 'Dialogo con {{name}}' },
  message: { en: 'Message to {{name}}', it: 'Messaggio per {{name}}' },
  send: { en: 'Send', it: 'Invia' },
  hangUp: { en: 'Hang up', it: 'Riaggancia' },
  distress: {
    title: { en: 'Distress call', it: 'Richiesta di soccorso' },
    text: { en: 'A few words, if you like', it: 'Due parole, se volete' },
    send: { en: 'Send SOS', it: 'Invia SOS' },
    sent: { en: 'Your distress call has gone out.', it: 'La richiesta di soccorso è partita.' },
    rule: {
      en: 'If the Master relays it, the other ships learn where you are.',
      it: 'Se il Master la ritrasmette, le altre navi sapranno dove siete.',
    },
  },
} as const satisfies Phrases;
