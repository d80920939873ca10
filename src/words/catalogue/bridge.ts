import type { Phrases } from '../phrases.ts';

/** What is in sight from every station of a crew's bridge. */
export const bridge = {
  round: { en: 'Round {{round}}/{{last}}', it: 'Giro {{round}}/{{last}}' },
  shipsTime: { en: 'Ship’s time', it: 'Ora di bordo' },
  locked: { en: 'Locked by the commander', it: 'Bloccato dal Comandante' },
  announcements: { en: 'Announcements', it: 'Avvisi' },
  understood: { en: 'Understood', it: 'Ricevuto' },
  report: {
    title: { en: 'Since you last looked', it: 'Ultime notizie' },
    more: { en: 'More', it: 'Continua' },
  },
  inForce: {
    title: { en: 'Now', it: 'Adesso' },
    instead: { en: 'draft · now', it: 'bozza · ora' },
    cloaked: { en: 'Cloaked', it: 'Occultati' },
    uncloaked: { en: 'No cloak', it: 'Non occultati' },
  },
  timeout: {
    repeat: {
      en: 'If time runs out, no draft counts: {{order}}.',
      it: 'A tempo scaduto la bozza non vale: {{order}}.',
    },
    edge: {
      en: 'If time runs out, no draft counts: {{order}}, stopping at the map’s edge.',
      it: 'A tempo scaduto la bozza non vale: {{order}}, con arresto al bordo della mappa.',
    },
    ready: { en: 'If time runs out, this order is given.', it: 'A tempo scaduto parte quest’ordine.' },
    off: { en: 'It will no longer be given when time runs out.', it: 'Non partirà più a tempo scaduto.' },
    notReady: { en: 'You are no longer marked ready.', it: 'Il tuo «Pronto» non vale più.' },
  },
  link: {
    unconfirmed: {
      en: 'Not set yet: the laptop has not answered.',
      it: 'Non ancora impostato: il portatile non risponde.',
    },
    notSet: { en: 'No link: nothing was changed.', it: 'Manca il collegamento: nulla è cambiato.' },
    late: {
      en: 'Your change came after its turn, and was not made.',
      it: 'La modifica è arrivata a turno finito e non vale.',
    },
    overruled: {
      en: 'Your change was not made: another officer set that meanwhile.',
      it: 'La tua modifica non vale: nel frattempo ha deciso un altro ufficiale.',
    },
  },
  viewscreen: {
    title: { en: 'Viewscreen', it: 'Visore' },
    leave: { en: 'Leave the viewscreen', it: 'Esci dal visore' },
    silent: { en: 'Tap anywhere to turn the sound on.', it: 'Tocca un punto qualsiasi per attivare i suoni.' },
  },
  tab: {
    all: { en: 'Stations', it: 'Postazioni' },
    chart: { en: 'Chart', it: 'Mappa' },
    power: { en: 'Power', it: 'Potenza' },
    command: { en: 'Command', it: 'Comando' },
    officers: { en: 'Officers', it: 'Ufficiali' },
    radio: { en: 'Radio', it: 'Radio' },
    log: { en: 'Log', it: 'Diario' },
    rules: { en: 'Rules', it: 'Regole' },
  },
  status: {
    lobby: { en: 'Not started', it: 'In attesa' },
    paused: { en: 'Paused', it: 'In pausa' },
    over: { en: 'Game over', it: 'Partita finita' },
    withdrawn: { en: 'Off the map', it: 'Fuori mappa' },
    offline: { en: 'No link', it: 'Scollegato' },
    held: { en: 'Clock stopped', it: 'Tempo fermo' },
    next: { en: 'You’re next', it: 'Siete i prossimi' },
    later_one: { en: 'Up in 1 turn', it: 'Tra 1 turno' },
    later_other: { en: 'Up in {{count}} turns', it: 'Tra {{count}} turni' },
  },
  call: {
    title: { en: 'Your turn', it: 'Tocca a voi' },
    contacts_zero: { en: 'Nothing on the radar', it: 'Nessun contatto sul radar' },
    contacts_one: { en: '1 contact on the radar', it: '1 contatto sul radar' },
    contacts_other: { en: '{{count}} contacts on the radar', it: '{{count}} contatti sul radar' },
  },
  banner: {
    lobby: {
      en: 'You are aboard. Study the mission and the chart until the Master starts the game.',
      it: 'Siete a bordo. Studiate missione e mappa finché il Master non dà inizio alla partita.',
    },
    paper: {
      en: 'This crew plays on paper: the Master brings the sheets and takes the move.',
      it: 'Questo equipaggio gioca su carta: il Master porta i fogli e raccoglie la mossa.',
    },
    practice: { en: 'Practice: try anything, it will all be reset.', it: 'Giro di prova: poi si riparte da zero.' },
    withdrawn: {
      en: 'The Master has taken your ship off the map. You keep your seats.',
      it: 'Il Master ha tolto la vostra nave dalla mappa. I vostri posti restano.',
    },
    toTry: {
      en: 'Tap a cell to fly there, or a contact to orbit, scan or fire.',
      it: 'Toccate una casella per andarci, o un contatto per orbitare, esaminarlo o sparare.',
    },
    pod_one: {
      en: 'You are in the escape pod. Dock at a station for a new ship, or be picked up after 1 turn.',
      it: 'Siete nell’escape pod. Entrate in una stazione per avere una nuova nave, o vi soccorreranno tra 1 turno.',
    },
    pod_other: {
      en: 'You are in the escape pod. Dock at a station for a new ship, or be picked up after {{count}} turns.',
      it: 'Siete nell’escape pod. Entrate in una stazione per avere una nuova nave, o vi soccorreranno tra {{count}} turni.',
    },
    visitors: {
      en: 'Boarders are in your room: keep your mission out of sight.',
      it: 'Avete estranei a bordo: tenete nascosta la missione.',
    },
    consent: { en: '{{name}} asks to come aboard.', it: '{{name}} chiede di salire a bordo.' },
    admit: { en: 'Let them in', it: 'Accetta' },
    refuse: { en: 'Refuse', it: 'Rifiuta' },
    onAir: { en: 'On air with {{name}}', it: 'In linea con {{name}}' },
    empty: { en: 'Nobody at: {{roles}}', it: 'Manca: {{roles}}' },
    take_one: { en: 'Take the seat', it: 'Prendi il posto' },
    take_other: { en: 'Take the seats', it: 'Prendi i posti' },
  },
  over: {
    victory: { en: 'Victory!', it: 'Vittoria!' },
    winner: { en: '{{name}} wins', it: 'Vince {{name}}' },
    nobody: { en: 'Nobody wins', it: 'Non vince nessuno' },
    unfinished: { en: 'Flight broken off', it: 'Volo interrotto' },
    mission: { en: 'A mission has been completed.', it: 'Una missione è stata portata a termine.' },
    lastRound: { en: 'The last round has been played.', it: 'Si è giocato l’ultimo giro.' },
    master: { en: 'The Master has ended the game.', it: 'Il Master ha chiuso la partita.' },
    place: { en: 'You finish in place {{place}} of the standings.', it: 'Siete al {{place}}º posto.' },
    gather: { en: 'Join the others in the Master’s room.', it: 'Raggiungete gli altri dal Master.' },
  },
  ended: {
    refused: { en: 'This link opens no seat', it: 'Questo link non apre nessun posto' },
    advice: {
      en: 'Ask for your room’s code and come aboard again.',
      it: 'Chiedi il codice della tua stanza e torna a bordo.',
    },
    join: { en: 'Enter a code', it: 'Inserisci un codice' },
  },
  crew: {
    title: { en: 'Crew', it: 'Equipaggio' },
    roles: { en: 'This device’s seats', it: 'I posti di questo dispositivo' },
    invented: { en: 'A job of your own invention', it: 'Un incarico inventato da voi' },
    save: { en: 'Save', it: 'Salva' },
    changed: { en: 'Your seats have been changed.', it: 'I tuoi posti sono cambiati.' },
    you: { en: '(you)', it: '(tu)' },
    nobody: { en: 'Nobody is seated.', it: 'Non c’è nessuno a bordo.' },
    state: {
      away: { en: 'Away', it: 'In missione' },
      offline: { en: 'Offline', it: 'Scollegato' },
      ready: { en: 'Ready', it: 'Pronto' },
      online: { en: 'Online', it: 'Collegato' },
    },
  },
  contact: {
    onRadar: { en: 'on the radar', it: 'sul radar' },
    charted: { en: 'from the charts', it: 'dalle mappe' },
    seen: { en: 'seen in round {{round}}', it: 'visto al giro {{round}}' },
  },
  option: {
    fatal: { en: 'destroys the ship', it: 'distrugge la nave' },
    damage_one: { en: '−1 hull', it: '−1 ai Danni' },
    damage_other: { en: '−{{count}} hull', it: '−{{count}} ai Danni' },
    shots: { en: '{{shots}} × {{chance}}% to damage', it: '{{shots}} × {{chance}}% di far danno' },
    closing: { en: 'move in, cost {{cost}}', it: 'avvicinandosi, costo {{cost}}' },
    whyNot: { en: 'What can’t be done, and why', it: 'Cosa non si può fare, e perché' },
    notYours: {
      en: 'The faded ones are for another officer to choose.',
      it: 'Le scelte spente spettano a un altro ufficiale.',
    },
  },
  order: {
    title: { en: 'The order', it: 'L’ordine' },
    draft: { en: 'Draft', it: 'Bozza' },
    cost: { en: 'cost {{cost}}', it: 'costo {{cost}}' },
    costAtLeast: { en: 'cost at least {{cost}}', it: 'costo almeno {{cost}}' },
    give: { en: 'Give the order', it: 'Dai l’ordine' },
    given: { en: 'Order given.', it: 'Ordine dato.' },
    ready: { en: 'Ready', it: 'Pronto' },
    fatal: { en: 'This landing will destroy the ship.', it: 'Questo atterraggio distruggerà la nave.' },
    landing_one: { en: 'Landing costs 1 point of hull.', it: 'Atterrare costa 1 punto di Danni.' },
    landing_other: { en: 'Landing costs {{count}} points of hull.', it: 'Atterrare costa {{count}} punti di Danni.' },
    putOut: {
      en: 'The fee can’t be paid: the station will put you out.',
      it: 'Non potete pagare il posteggio: la stazione vi metterà fuori.',
    },
    abandon: {
      question: { en: 'Abandon ship?', it: 'Abbandonare la nave?' },
      consequence: {
        en: 'The ship blows up with all its energy, and the crew goes on in the escape pod.',
        it: 'La nave si autodistrugge con tutta la sua energia e l’equipaggio prosegue nell’escape pod.',
      },
      confirm: { en: 'Abandon ship', it: 'Abbandona la nave' },
    },
    crash: {
      question: { en: 'Land and lose the ship?', it: 'Atterrare e perdere la nave?' },
      consequence: {
        en: 'The hull cannot take this landing. The crew will go on in the escape pod.',
        it: 'Lo scafo non reggerà all’atterraggio. L’equipaggio proseguirà nell’escape pod.',
      },
      confirm: { en: 'Land anyway', it: 'Atterra comunque' },
    },
  },
} as const satisfies Phrases;
