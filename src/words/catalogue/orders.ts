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
  salvage: { en: 'salvage {{target}}', it: 'recupera energia da {{target}}' },
  board: { en: 'board {{target}}', it: 'abborda {{target}}' },
  beam: { en: 'beam a party to {{target}}', it: 'teletrasporta una squadra su {{target}}' },
  buy: { en: 'buy {{goods}}', it: 'compra {{goods}}' },
  abandon: { en: 'abandon ship', it: 'abbandona la nave' },
  nothing: { en: 'nothing', it: 'nulla' },
  contact: { en: 'contact {{id}}', it: 'contatto {{id}}' },
} as const satisfies Phrases;
