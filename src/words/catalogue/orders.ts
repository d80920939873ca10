import type { Phrases } from '../phrases.ts';

export const orders = {
  stay: { en: 'Hold position', it: 'Mantieni la posizione' },
  course: { en: 'To {{cell}} at {{drive}} {{speed}}', it: 'Rotta su {{cell}}, {{drive}} {{speed}}' },
  drift: { en: 'Stay in the cell at {{drive}} {{speed}}', it: 'Resta nella casella, {{drive}} {{speed}}' },
  orbit: { en: 'Orbit {{target}}', it: 'Orbita attorno a {{target}}' },
  land: { en: 'Land on {{target}}', it: 'Atterra su {{target}}' },
  dock: { en: 'Dock at {{target}}', it: 'Entra in {{target}}' },
  alongside: { en: 'Come alongside {{target}}', it: 'Agganciati a {{target}}' },
  remain: {
    orbit: { en: 'Stay in orbit', it: 'Resta in orbita' },
    landed: { en: 'Stay on the ground', it: 'Resta a terra' },
    docked: { en: 'Stay in the station', it: 'Resta in stazione' },
    alongside: { en: 'Stay alongside', it: 'Mantieni l’aggancio' },
  },
  facing: { en: 'facing {{way}}', it: 'prua a {{way}}' },
  cloaked: { en: 'cloaked', it: 'in occultamento' },
  uncloak: { en: 'drop the cloak', it: 'togli l’occultamento' },
  fire: { en: 'fire {{shots}} at {{target}}', it: 'fuoco su {{target}} con {{shots}}' },
  give: { en: 'give {{amount}} energy to {{target}}', it: 'cedi {{amount}} di energia a {{target}}' },
  deliver: { en: 'hand “{{item}}” to {{target}}', it: 'consegna «{{item}}» a {{target}}' },
  salvage: { en: 'salvage {{target}}', it: 'recupera energia da {{target}}' },
  board: { en: 'board {{target}}', it: 'abborda {{target}}' },
  beam: { en: 'beam a party to {{target}}', it: 'teletrasporta una squadra su {{target}}' },
  buy: { en: 'buy {{goods}}', it: 'compra {{goods}}' },
  abandon: { en: 'abandon ship', it: 'abbandona la nave' },
  deed: {
    orbit: { en: 'Orbit', it: 'Orbita' },
    land: { en: 'Land', it: 'Atterra' },
    dock: { en: 'Dock', it: 'Attracca' },
    alongside: { en: 'Dock alongside', it: 'Aggancia' },
    torpedo: { en: 'Fire torpedoes', it: 'Lancia siluri' },
    phaser: { en: 'Fire phasers', it: 'Spara phaser' },
    give: { en: 'Give energy', it: 'Cedi energia' },
    deliver: { en: 'Hand over “{{item}}”', it: 'Consegna «{{item}}»' },
    salvage: { en: 'Salvage', it: 'Recupera' },
    board: { en: 'Board', it: 'Abborda' },
    beam: { en: 'Beam a party', it: 'Manda una squadra' },
    buy: { en: 'Repair and equip', it: 'Ripara e potenzia' },
    abandon: { en: 'Abandon ship', it: 'Abbandona la nave' },
    scan: { en: 'Scan', it: 'Sensori' },
    hail: { en: 'Hail', it: 'Chiama' },
  },
  amount: {
    give: { en: 'Energy to give', it: 'Energia da cedere' },
  },
  wrongKind: {
    orbit: {
      en: 'Only a planet can be orbited, and that is {{kind}}.',
      it: 'Si può orbitare solo attorno a un pianeta, e questo contatto è {{kind}}.',
    },
    land: {
      en: 'A ship can land only on a planet, and that is {{kind}}.',
      it: 'Si può atterrare solo su un pianeta, e questo contatto è {{kind}}.',
    },
    dock: {
      en: 'A ship cannot dock at {{kind}}: orbit it or land on it.',
      it: 'Non ci si può agganciare a {{kind}}: entra in orbita o atterra.',
    },
    fire: {
      en: 'Only ships can be fired on, and that is {{kind}}.',
      it: 'Si può far fuoco solo sulle navi, e questo contatto è {{kind}}.',
    },
    give: {
      en: 'Energy can be given only to a ship, and that is {{kind}}.',
      it: 'Si può cedere energia solo a una nave, e questo contatto è {{kind}}.',
    },
    deliver: {
      en: 'Cargo can be handed only to a ship, and that is {{kind}}.',
      it: 'Si può consegnare il carico solo a una nave, e questo contatto è {{kind}}.',
    },
    salvage: {
      en: 'Only a wreck can be salvaged, and that is {{kind}}.',
      it: 'Si recupera energia solo da un relitto, e questo contatto è {{kind}}.',
    },
    board: {
      en: 'Only a ship, a pod or a wreck can be boarded, and that is {{kind}}.',
      it: 'Si abbordano solo navi, pod e relitti, e questo contatto è {{kind}}.',
    },
    beam: { en: 'A party cannot beam to {{kind}}.', it: 'Non si può teletrasportare una squadra su {{kind}}.' },
    hail: {
      en: 'Only a ship or a pod can be hailed, and that is {{kind}}.',
      it: 'Si possono chiamare solo navi e pod, e questo contatto è {{kind}}.',
    },
  },
  nothing: { en: 'nothing', it: 'nulla' },
  contact: { en: 'contact {{id}}', it: 'contatto {{id}}' },
  setting: { en: '{{system}} {{from}}→{{to}}', it: '{{system}} {{from}}→{{to}}' },
  short: {
    buy: {
      en: 'The ship cannot pay for the whole list ({{goods}}).',
      it: 'L’energia non basta per tutta la lista ({{goods}}).',
    },
    unpriced: {
      en: 'Prices are not known: you will get only what the energy pays for.',
      it: 'I prezzi sono ignoti: avrete solo ciò che riuscite a pagare.',
    },
    give: {
      en: 'After the docking fee there is not {{amount}} left to give.',
      it: 'Pagato il posteggio, non resta {{amount}} di energia da cedere.',
    },
    fire: { en: 'The landing will disarm some turrets.', it: 'L’atterraggio disarmerà delle torri.' },
  },
  lapse: {
    edited: { en: '{{by}} changed the order ({{part}}).', it: '{{by}} ha cambiato l’ordine ({{part}}).' },
    illegal: { en: 'The order had become impossible.', it: 'L’ordine era diventato impossibile.' },
    crossed: { en: 'The order changed in that very moment.', it: 'L’ordine è cambiato proprio in quel momento.' },
    overtaken: {
      en: 'Events have changed what the order would do.',
      it: 'Gli eventi hanno cambiato l’effetto dell’ordine.',
    },
    undone: { en: 'A turn was taken back.', it: 'È stato annullato un turno.' },
  },
} as const satisfies Phrases;
