import type { Phrases } from '../../phrases.ts';

/** The true map, and whatever is on it. */
export const things = {
  card: {
    mission: { en: 'Mission {{done}}/{{of}}', it: 'Missione {{done}}/{{of}}' },
    master: { en: 'Yours', it: 'Tua' },
    computer: { en: 'Computer', it: 'Computer' },
    withdrawn: { en: 'Off the map', it: 'Fuori dalla mappa' },
    complete: { en: 'Complete', it: 'Compiuta' },
    putBack: { en: 'Put back on the map', it: 'Rimetti sulla mappa' },
  },
  pilot: {
    you: { en: 'You fly it', it: 'La guidi tu' },
    toCrew: { en: 'Hand to the crew', it: 'Rendi all’equipaggio' },
    flown: { en: 'The computer flies it, until somebody joins', it: 'La guida il computer, finché non sale qualcuno' },
  },
  orders: {
    title: { en: 'Standing orders', it: 'Consegne' },
    name: {
      hold: { en: 'Hold', it: 'Attesa' },
      patrol: { en: 'Patrol', it: 'Pattuglia' },
      trade: { en: 'Trade', it: 'Commercio' },
      guard: { en: 'Guard', it: 'Guardia' },
      hunt: { en: 'Hunt', it: 'Caccia' },
      flee: { en: 'Flee', it: 'Fuga' },
    },
    hint: {
      hold: { en: 'It stays where it is.', it: 'Resta dov’è.' },
      patrol: {
        en: 'It flies its route, round and round. Tap each stop on the map.',
        it: 'Percorre e ripercorre la sua rotta. Tocca le tappe sulla mappa.',
      },
      trade: {
        en: 'It plies its route in peace. Tap each stop on the map.',
        it: 'Fa la spola senza cercare guai. Tocca le tappe sulla mappa.',
      },
      guard: {
        en: 'It defends a ship, or a cell that you tap on the map.',
        it: 'Difende una nave, o una casella che tocchi sulla mappa.',
      },
      hunt: { en: 'It looks for its prey, and attacks.', it: 'Cerca la sua preda e la attacca.' },
      flee: { en: 'It keeps away from the crews.', it: 'Si tiene alla larga dagli equipaggi.' },
    },
    target: { guard: { en: 'What it guards', it: 'Che cosa difende' }, hunt: { en: 'Its prey', it: 'La preda' } },
    noTarget: { guard: { en: 'A cell', it: 'Una casella' }, hunt: { en: 'Any crew', it: 'Qualsiasi equipaggio' } },
    noStops: { en: 'The route needs at least one stop.', it: 'Serve almeno una tappa.' },
    dropStop: { en: 'Drop the last', it: 'Togli l’ultima' },
  },
  quirk: {
    title: { en: 'What it does', it: 'Che cosa fa' },
    name: {
      none: { en: 'You decide', it: 'Decidi tu' },
      mine: { en: 'Mine', it: 'Mina' },
      nebula: { en: 'Nebula', it: 'Nebulosa' },
      derelict: { en: 'Derelict', it: 'Nave alla deriva' },
      beacon: { en: 'Beacon', it: 'Radiofaro' },
      wormhole: { en: 'Wormhole', it: 'Tunnel spaziale' },
      artefact: { en: 'Artefact', it: 'Manufatto' },
      creature: { en: 'Creature', it: 'Creatura' },
    },
    radius: { en: 'Radius, in cells', it: 'Raggio, in caselle' },
    damage: { en: 'Hull that it takes', it: 'Danni che toglie' },
  },
  lastTick: {
    question: { en: 'Complete the mission of {{ship}}?', it: 'Dare per compiuta la missione di {{ship}}?' },
    consequence: {
      en: 'This is the last objective that it needs, and may end the game.',
      it: 'È l’ultimo obiettivo che le manca, e può chiudere la partita.',
    },
    confirm: { en: 'Complete it', it: 'Missione compiuta' },
  },
  eyes: {
    open: { en: 'See what {{ship}} sees', it: 'Guarda con gli occhi di {{ship}}' },
    title: { en: 'What {{ship}} sees', it: 'Con gli occhi di {{ship}}' },
    atHelm: { en: 'At the helm of {{ship}}', it: 'Al timone di {{ship}}' },
    takeHelm: { en: 'Take the helm', it: 'Prendi il timone' },
    leaveHelm: { en: 'Leave the helm', it: 'Lascia il timone' },
    back: { en: 'Back to the console', it: 'Torna alla console' },
  },
  map: {
    hint: {
      en: 'Drag a thing to move it, or tap it to edit it.',
      it: 'Trascina un oggetto per spostarlo, toccalo per modificarlo.',
    },
    create: { en: 'Create', it: 'Crea' },
    createOn: { en: 'Create on {{cell}}', it: 'Crea in {{cell}}' },
    moved: { en: '{{thing}}: from {{from}} to {{to}}', it: '{{thing}}: da {{from}} a {{to}}' },
  },
  create: {
    title: { en: 'Something new on the map', it: 'Qualcosa di nuovo sulla mappa' },
    kind: { en: 'What', it: 'Che cosa' },
    class: { en: 'Class', it: 'Classe' },
  },
  edit: {
    title: { en: 'Edit {{thing}}', it: 'Modifica {{thing}}' },
    name: { en: 'Name', it: 'Nome' },
    cell: { en: 'Cell', it: 'Casella' },
    badCell: { en: 'Type a cell from A1 to {{last}}.', it: 'Scrivi una casella da A1 a {{last}}.' },
    nature: { en: 'What the sensors say it is', it: 'Che cos’è, per i sensori' },
    life: { en: 'Life forms', it: 'Forme di vita' },
    cargo: { en: 'Cargo, an item on each line', it: 'Carico, una voce per riga' },
    briefing: { en: 'Mission briefing', it: 'Testo della missione' },
    wrecks: { en: 'At hull 0 the ship is destroyed.', it: 'Con 0 Danni la nave esplode.' },
    skill: { en: 'Combat skill', it: 'Abilità' },
    cloaked: { en: 'Cloaked', it: 'Occultata' },
    limit: { en: '{{figure}} limit', it: '{{figure}} max' },
    charted: { en: 'On every crew’s chart', it: 'Sulla mappa di tutti gli equipaggi' },
    richness: { en: 'Energy a turn', it: 'Energia a turno' },
    landingDamage: { en: 'Landing damage', it: 'Danni se si atterra' },
    fee: { en: 'Docking fee', it: 'Tassa di posteggio' },
    repairPrice: { en: 'Repair price', it: 'Prezzo riparazioni' },
    upgradePrice: { en: 'Upgrade price', it: 'Prezzo migliorie' },
    energy: { en: 'Energy left', it: 'Energia rimasta' },
  },
  remove: {
    open: { en: 'Remove', it: 'Rimuovi' },
    question: { en: 'Remove {{thing}}?', it: 'Rimuovere {{thing}}?' },
    consequence: {
      en: 'It vanishes from the map. A mission that needs it can no longer be completed.',
      it: 'Sparisce dalla mappa. Le missioni che ne hanno bisogno non si potranno più compiere.',
    },
    crew: {
      en: 'The ship leaves the map and takes no more turns. Its crew keeps its seats, and you can put it back from its card.',
      it: 'La nave lascia la mappa e non gioca più. L’equipaggio resta a bordo, e puoi rimetterla in gioco dalla sua scheda.',
    },
    confirm: { en: 'Remove from the map', it: 'Rimuovi dalla mappa' },
  },
} as const satisfies Phrases;
