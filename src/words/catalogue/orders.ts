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
  handOver: { en: 'Hand over “{{item}}”', it: 'Consegna «{{item}}»' },
  salvage: { en: 'salvage {{target}}', it: 'recupera energia da {{target}}' },
  board: { en: 'board {{target}}', it: 'abborda {{target}}' },
  beam: { en: 'beam a party to {{target}}', it: 'teletrasporta una squadra su {{target}}' },
  buy: { en: 'buy {{goods}}', it: 'compra {{goods}}' },
  abandon: { en: 'abandon ship', it: 'abbandona la nave' },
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
