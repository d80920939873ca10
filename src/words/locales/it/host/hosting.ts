import type { Translation } from '../../../phrases.ts';
import type { hosting as english } from '../../en/host/hosting.ts';

export const hosting: Translation<typeof english> = {
  host: {
    title: 'Dove si va stasera?',
    lead: 'Da Master, scegli uno scenario e sistema ogni equipaggio in una stanza. Si sale a bordo con il telefono, da questa rete Wi-Fi.',
    crews_one: 'Scenario per 1 equipaggio',
    crews_other: 'Scenario per {{count}} equipaggi',
    crewRange: 'Scenario da {{min}} a {{max}} equipaggi',
    play: 'Gioca',
    minutes: 'circa {{minutes}} minuti',
    atPace: '{{pace}} · {{minutes}} min',
    suggested: 'Con {{count}} equipaggi consigliamo il ritmo serrato.',
    estimates:
      'I minuti sono stime del solo gioco. Aggiungi il tempo per salire a bordo, per la prova e per rivedere la partita.',
    newcomer: 'È la prima volta? Comincia da qui',
    learn: 'Impara a volare',
    solo: 'Contro il computer',
    soloLead: 'Niente Master? Comanda tu una nave, contro il computer. Gli amici possono unirsi quando vogliono.',
    asMaster: 'da Master',
    playNamed: 'Gioca {{title}}',
    locked: 'Serve il link di chi ospita',
    whereIsTheLink:
      'Sul portatile, fai di nuovo doppio clic su Plancia. Oppure copia il link dalla finestra di Plancia, compresa la parte dopo il #.',
  },
  upload: {
    title: 'Uno scenario tuo',
    lead: 'Un file YAML. Viene controllato prima di aprire la partita.',
    choose: 'Carica un file',
    rejected: '{{file}} non si può ancora giocare.',
    where: '{{file}}, riga {{line}}:',
    tooLarge: 'Uno scenario non può superare {{most}} MB.',
    unreadable: 'Il browser non è riuscito a leggere il file.',
  },
  saved: {
    title: 'Partite salvate',
    none: 'Ancora nessuna. Ogni partita si salva da sola, mossa per mossa.',
    all: 'Mostra tutte le {{games}} partite',
    resume: 'Riprendi',
    open: 'Apri',
    replaced: 'Sostituita da un altro scenario',
    status: {
      lobby: 'Non iniziata',
      playing: 'In corso, giro {{round}}',
      paused: 'In pausa al giro {{round}}',
      over: 'Finita al giro {{round}}',
    },
  },
};
