import type { Phrases } from '../../phrases.ts';

/** Objectives, unknown objects and the scenario’s own events. */
export const story = {
  objectiveDone: {
    en: '{{ship}} completes an objective: {{done}} of {{of}}.',
    it: '{{ship}} raggiunge un obiettivo: {{done}} su {{of}}.',
  },
  lead: {
    objectives: {
      en: 'No mission was completed, and {{winner}} came nearest.',
      it: 'Nessuna missione è stata compiuta, e {{winner}} ci è andata più vicina.',
    },
    hull: {
      en: 'The leaders were level on objectives, and {{winner}} had more hull left.',
      it: 'A parità di obiettivi, {{winner}} ha conservato più scafo.',
    },
    energy: {
      en: 'The leaders were level on objectives and hull, and {{winner}} had more energy left.',
      it: 'A parità di obiettivi e di scafo, {{winner}} ha conservato più energia.',
    },
  },
  touched: { en: '{{ship}} makes contact with {{target}}.', it: '{{ship}} entra in contatto con {{target}}.' },
  encounter: {
    nothing: { en: '{{target}} does nothing to {{ship}}.', it: '{{target}} non ha effetti su {{ship}}.' },
    damage: {
      en: '{{target}} costs {{ship}} {{amount}} hull.',
      it: '{{target}} toglie {{amount}} ai Danni di {{ship}}.',
    },
    drain: {
      en: '{{target}} drains {{amount}} energy from {{ship}}.',
      it: '{{target}} sottrae {{amount}} di energia a {{ship}}.',
    },
    charge: {
      en: '{{target}} gives {{ship}} {{amount}} energy.',
      it: '{{target}} dà {{amount}} di energia a {{ship}}.',
    },
  },
  quirk: {
    mine: {
      en: '{{target}} is a mine! It blows up, and costs {{ship}} {{amount}} hull.',
      it: '{{target}} è una mina! Esplode, e toglie {{amount}} ai Danni di {{ship}}.',
    },
    wormhole: {
      en: '{{target}} is a wormhole, and throws {{ship}} across the map.',
      it: '{{target}} è un tunnel spaziale, e scaglia {{ship}} lontano.',
    },
    nebula: {
      en: '{{ship}} is inside a nebula ({{target}}): radar reaches one cell, in or out.',
      it: '{{ship}} è dentro una nebulosa ({{target}}): i radar arrivano a una sola casella, da dentro e da fuori.',
    },
    derelict: {
      en: '{{ship}} finds that {{target}} is a derelict, which can be salvaged and boarded.',
      it: '{{ship}} scopre che {{target}} è una nave alla deriva, da cui recuperare energia e carico.',
    },
    artefact: {
      en: '{{ship}} takes an artefact aboard: {{target}}.',
      it: '{{ship}} porta a bordo un manufatto: {{target}}.',
    },
    beacon: {
      en: '{{target}} is a beacon. New places on the chart of {{ship}}: {{amount}}.',
      it: '{{target}} è un radiofaro. Nuovi luoghi sulla mappa di {{ship}}: {{amount}}.',
    },
    creature: {
      en: '{{target}} is alive, and drains {{amount}} energy from {{ship}}.',
      it: '{{target}} è una creatura viva, e sottrae {{amount}} di energia a {{ship}}.',
    },
  },
  located: {
    en: '{{ship}} learns that {{target}} is at {{at}}.',
    it: '{{ship}} viene a sapere che {{target}} è in {{at}}.',
  },
  displaced: { en: '{{ship}} finds itself at {{at}}.', it: '{{ship}} si ritrova in {{at}}.' },
  affected: {
    damage: { en: '{{ship}} loses {{amount}} hull.', it: '{{ship}} incassa colpi sullo scafo: {{amount}}.' },
    drain: { en: '{{ship}} loses {{amount}} energy.', it: '{{ship}} perde {{amount}} di energia.' },
    charge: { en: '{{ship}} gains {{amount}} energy.', it: '{{ship}} riceve {{amount}} di energia.' },
  },
  itemGained: { en: '{{ship}} takes aboard: {{item}}.', it: '{{ship}} imbarca: {{item}}.' },
  delivered: { en: '{{ship}} delivers: {{item}}.', it: '{{ship}} consegna: {{item}}.' },
  itemGiven: { en: '{{ship}} hands “{{item}}” to {{target}}.', it: '{{ship}} consegna «{{item}}» a {{target}}.' },
  itemReceived: { en: '{{ship}} receives “{{item}}” from {{from}}.', it: '{{ship}} riceve «{{item}}» da {{from}}.' },
  holdFull: {
    en: 'The hold of {{ship}} is full, at {{most}} items: the rest cannot come aboard.',
    it: 'La stiva di {{ship}} è piena, con {{most}} oggetti: il resto non può essere imbarcato.',
  },
  newMission: {
    en: '{{ship}} has new orders: see its mission.',
    it: '{{ship}} ha nuovi ordini: la missione è cambiata.',
  },
  twist: { en: 'The scenario’s event {{event}} takes place.', it: 'Scatta l’evento {{event}} dello scenario.' },
  runaway: {
    en: 'The scenario’s event {{event}} kept setting itself off, and has been stopped.',
    it: 'L’evento {{event}} dello scenario continuava a ripetersi da solo, ed è stato fermato.',
  },
  noRoom: {
    en: 'The scenario’s event {{event}} could not create its ship or object, since the game already has as many as it can hold. Remove one, and create it yourself.',
    it: 'L’evento {{event}} dello scenario non ha potuto creare la sua nave o il suo oggetto: la partita ne ha già il massimo. Togline uno e crealo a mano.',
  },
  storyTo: { en: 'To {{ship}}: {{said}}', it: 'A {{ship}}: {{said}}' },
  impossible: {
    en: '{{target}} is gone, so an objective of {{ship}} has become impossible.',
    it: '{{target}} non c’è più: un obiettivo di {{ship}} è diventato impossibile.',
  },
} as const satisfies Phrases;
