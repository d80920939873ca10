import type { Phrases } from '../phrases.ts';

/** The part of the lobby that only the host sees. */
export const hosting = {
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
} as const satisfies Phrases;
