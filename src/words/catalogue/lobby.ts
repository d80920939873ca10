import type { Phrases } from '../phrases.ts';

/** The host's page and the way aboard. */
export const lobby = {
  host: {
    title: { en: 'Where to tonight?', it: 'Dove si va stasera?' },
    lead: {
      en: 'As the Master, pick a scenario and put each crew in a room of its own. They join with their phones, on this Wi-Fi.',
      it: 'Da Master, scegli uno scenario e sistema ogni equipaggio in una stanza. Si sale a bordo con il telefono, da questa rete Wi-Fi.',
    },
    crews_one: { en: 'Scenario for 1 crew', it: 'Scenario per 1 equipaggio' },
    crews_other: { en: 'Scenario for {{count}} crews', it: 'Scenario per {{count}} equipaggi' },
    play: { en: 'Play', it: 'Gioca' },
    minutes: { en: 'about {{minutes}} minutes', it: 'circa {{minutes}} minuti' },
    newcomer: { en: 'New here? Start with this', it: 'È la prima volta? Comincia da qui' },
    learn: { en: 'Learn to fly', it: 'Impara a volare' },
    solo: { en: 'Against the computer', it: 'Contro il computer' },
    soloLead: {
      en: 'No Master? Fly a ship yourself, against the computer. Friends can join at any time.',
      it: 'Niente Master? Comanda tu una nave, contro il computer. Gli amici possono unirsi quando vogliono.',
    },
    asMaster: { en: 'as the Master', it: 'da Master' },
    playNamed: { en: 'Play {{title}}', it: 'Gioca {{title}}' },
    locked: { en: 'This page needs the host’s link', it: 'Serve il link di chi ospita' },
    whereIsTheLink: {
      en: 'Plancia prints it in the terminal when it starts. Open the whole link, with the part after the #.',
      it: 'Plancia lo scrive nel terminale all’avvio. Aprilo per intero, compresa la parte dopo il #.',
    },
  },
  upload: {
    title: { en: 'Your own scenario', it: 'Uno scenario tuo' },
    lead: {
      en: 'A YAML file. It is checked before the game opens.',
      it: 'Un file YAML. Viene controllato prima di aprire la partita.',
    },
    choose: { en: 'Upload a file', it: 'Carica un file' },
    rejected: { en: '{{file}} cannot be played yet.', it: '{{file}} non si può ancora giocare.' },
    where: { en: '{{file}}, line {{line}}:', it: '{{file}}, riga {{line}}:' },
    tooLarge: { en: 'A scenario may be {{most}} MB at most.', it: 'Uno scenario non può superare {{most}} MB.' },
    unreadable: { en: 'The browser could not read the file.', it: 'Il browser non è riuscito a leggere il file.' },
  },
  saved: {
    title: { en: 'Saved games', it: 'Partite salvate' },
    none: {
      en: 'None yet. Every game saves itself, move by move.',
      it: 'Ancora nessuna. Ogni partita si salva da sola, mossa per mossa.',
    },
    resume: { en: 'Resume', it: 'Riprendi' },
    open: { en: 'Open', it: 'Apri' },
    status: {
      lobby: { en: 'Not started', it: 'Non iniziata' },
      playing: { en: 'In play, round {{round}}', it: 'In corso, giro {{round}}' },
      paused: { en: 'Paused in round {{round}}', it: 'In pausa al giro {{round}}' },
      over: { en: 'Ended in round {{round}}', it: 'Finita al giro {{round}}' },
    },
  },
  code: {
    title: { en: 'Come aboard', it: 'Si sale a bordo' },
    lead: {
      en: 'Scan your room’s QR code, or type the code that is shown with it.',
      it: 'Inquadra il codice QR della tua stanza, o scrivi il codice che lo accompagna.',
    },
    label: { en: 'Room code', it: 'Codice della stanza' },
    short: { en: 'A code has {{length}} letters and digits.', it: 'Un codice ha {{length}} tra lettere e cifre.' },
    find: { en: 'Find my ship', it: 'Trova la mia nave' },
  },
  back: {
    title: { en: 'You already have a seat', it: 'Hai già un posto' },
    go: { en: 'Back to {{ship}}', it: 'Torna su {{ship}}' },
  },
  seat: {
    pick: { en: 'Pick one role or more', it: 'Scegli uno o più ruoli' },
    further: { en: 'For a larger crew', it: 'Se siete più di tre' },
    whole: { en: 'The whole bridge', it: 'Tutta la plancia' },
    job: {
      commander: { en: 'Has the last word, and gives the order.', it: 'Ha l’ultima parola e dà l’ordine.' },
      navigator: { en: 'Reads the chart and sets the course.', it: 'Legge la mappa e traccia la rotta.' },
      engineer: { en: 'Runs power, shields and weapons.', it: 'Governa energia, scudi e armi.' },
      science: { en: 'Questions the sensors.', it: 'Interroga i sensori.' },
      tactical: { en: 'Weighs the odds and aims.', it: 'Valuta le probabilità e prende la mira.' },
      strategic: { en: 'Tracks the other ships.', it: 'Segue le mosse delle altre navi.' },
      explorer: { en: 'Leads landings and boardings.', it: 'Guida sbarchi e abbordaggi.' },
      whole: { en: 'Every role on this one device.', it: 'Tutti i ruoli su questo dispositivo.' },
    },
    taken: { en: 'Taken.', it: 'Occupato.' },
    takenOffline: { en: 'Taken, but offline.', it: 'Occupato, ma scollegato.' },
    viewscreen: { en: 'Use as the viewscreen', it: 'Usa come visore' },
    viewscreenHint: {
      en: 'For a laptop or a TV: the chart and the alerts, large, for the whole room. It takes no role.',
      it: 'Per un portatile o una TV: mappa e avvisi in grande, per tutta la stanza. Non occupa nessun ruolo.',
    },
    viewscreenPost: { en: 'Viewscreen', it: 'Visore' },
    invent: { en: 'Or invent a job', it: 'Oppure inventa un incarico' },
    example: { en: 'Ship’s doctor, diplomat, cook…', it: 'Medico di bordo, diplomatico, cuoco…' },
    invented: { en: 'Already aboard: {{jobs}}', it: 'Già a bordo: {{jobs}}' },
    pickOne: { en: 'First pick a role, or invent a job.', it: 'Prima scegli un ruolo, o inventa un incarico.' },
    sound: { en: 'Sound check', it: 'Prova audio' },
    soundHelp: {
      en: 'That is the sound of your turn. Heard nothing? Turn the volume up and silent mode off. The screen turns red either way.',
      it: 'Questo è il suono del turno. Non senti nulla? Alza il volume e togli il silenzioso. Lo schermo diventa comunque rosso.',
    },
    join: { en: 'Go aboard', it: 'Sali a bordo' },
  },
} as const satisfies Phrases;
