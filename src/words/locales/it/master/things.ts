import type { Translation } from '../../../phrases.ts';
import type { things as english } from '../../en/master/things.ts';
import { terms } from '../common/terms.ts';

export const things: Translation<typeof english> = {
  card: {
    mission: 'Missione {{done}}/{{of}}',
    master: 'Tua',
    computer: 'Computer',
    withdrawn: 'Fuori dalla mappa',
    complete: 'Compiuta',
    putBack: 'Rimetti sulla mappa',
  },
  clocks: {
    title: 'Tempi più lunghi',
    about:
      'Dai più tempo in ogni turno a un equipaggio che ne ha bisogno, per esempio di bambini. Lo saprà solo quello.',
    none: 'Questa partita non ha limiti di tempo. Puoi metterne uno nelle Opzioni.',
    of: '{{ship}} ha {{seconds}} s per turno: cambia',
    reserve: 'Riserva {{seconds}} s',
  },
  seal: {
    short: 'sigillato',
    sealed: 'Sigillato',
    always: 'Sigillato, in ogni caso',
    stopped: 'Sigillo fermato',
  },
  pilot: {
    you: 'La guidi tu',
    toCrew: 'Rendi all’equipaggio',
    flown: 'La guida il computer, finché non sale qualcuno',
  },
  orders: {
    title: 'Consegne',
    name: {
      hold: 'Attesa',
      patrol: 'Pattuglia',
      trade: 'Commercio',
      guard: 'Guardia',
      hunt: 'Caccia',
      flee: 'Fuga',
    },
    hint: {
      hold: 'Resta dov’è.',
      patrol: 'Percorre e ripercorre la sua rotta. Tocca le tappe sulla mappa.',
      trade: 'Fa la spola senza cercare guai. Tocca le tappe sulla mappa.',
      guard: 'Difende una nave, o una casella che tocchi sulla mappa.',
      hunt: 'Cerca la sua preda e la attacca.',
      flee: 'Si tiene alla larga dagli equipaggi.',
    },
    target: {
      guard: 'Che cosa difende',
      hunt: 'La preda',
    },
    noTarget: {
      guard: 'Una casella',
      hunt: 'Qualsiasi equipaggio',
    },
    noStops: 'Serve almeno una tappa.',
    dropStop: 'Togli l’ultima',
  },
  quirk: {
    title: 'Che cosa fa',
    name: {
      none: 'Decidi tu',
      mine: 'Mina',
      nebula: 'Nebulosa',
      derelict: 'Nave alla deriva',
      beacon: 'Radiofaro',
      wormhole: 'Tunnel spaziale',
      artefact: 'Manufatto',
      creature: 'Creatura',
    },
    radius: 'Raggio, in caselle',
    damage: 'Danni che toglie',
  },
  lastTick: {
    question: 'Dare per compiuta la missione di {{ship}}?',
    consequence: 'È l’ultimo obiettivo che le manca, e può chiudere la partita.',
    confirm: 'Missione compiuta',
  },
  eyes: {
    open: 'Guarda con gli occhi di {{ship}}',
    title: 'Con gli occhi di {{ship}}',
    atHelm: 'Al timone di {{ship}}',
    takeHelm: 'Prendi il timone',
    leaveHelm: 'Lascia il timone',
    back: 'Torna alla console',
  },
  map: {
    hint: 'Trascina un oggetto per spostarlo, toccalo per modificarlo.',
    create: 'Crea',
    createOn: 'Crea in {{cell}}',
    moved: '{{thing}}: da {{from}} a {{to}}',
  },
  create: {
    title: 'Qualcosa di nuovo sulla mappa',
    kind: 'Che cosa',
    class: 'Classe',
  },
  edit: {
    ...terms.trait,
    title: 'Modifica {{thing}}',
    name: 'Nome',
    cell: 'Casella',
    badCell: 'Scrivi una casella da A1 a {{last}}.',
    cargo: 'Carico, una voce per riga',
    briefing: 'Testo della missione',
    wrecks: 'Con 0 Danni la nave esplode.',
    overtaken: 'Mentre modificavi, nella partita è cambiato qualcosa: {{fields}}.',
    keepTheGames: 'Vale la partita',
    keepMine: 'Vale la mia modifica',
    cloaked: 'Occultata',
    limit: '{{figure}} max',
    energy: 'Energia rimasta',
  },
  remove: {
    open: 'Rimuovi',
    question: 'Rimuovere {{thing}}?',
    consequence: 'Sparisce dalla mappa. Le missioni che ne hanno bisogno non si potranno più compiere.',
    crew: 'La nave lascia la mappa e non gioca più. L’equipaggio resta a bordo, e puoi rimetterla in gioco dalla sua scheda.',
    confirm: 'Rimuovi dalla mappa',
  },
};
