import type { Translation } from '../../../../phrases.ts';
import type { story as english } from '../../../en/game/events/story.ts';

export const story: Translation<typeof english> = {
  objectiveDone: '{{ship}} raggiunge un obiettivo: {{done}} su {{of}}.',
  hiddenFromGoal: {
    cloak: '{{ship}} è nel posto giusto, ma con l’occultamento non conta.',
    station: '{{ship}} è nel posto giusto, ma dall’interno di una stazione non conta.',
  },
  debris: {
    hit: 'Volando oltre il proprio radar, {{ship}} urta dei detriti: −{{damage}} ai Danni.',
    stopped: 'Volando oltre il proprio radar, {{ship}} urta dei detriti, ma gli scudi reggono.',
  },
  berthTaken: '{{target}} non ha ormeggi liberi: {{ship}} resta in spazio aperto.',
  planetDry: '{{target}} non ha più energia da dare.',
  lead: {
    objectives: 'Nessuna missione è stata compiuta, e {{winner}} ci è andata più vicina.',
    hull: 'A parità di obiettivi, {{winner}} ha conservato più scafo.',
    energy: 'A parità di obiettivi e di scafo, {{winner}} ha conservato più energia.',
  },
  touched: '{{ship}} entra in contatto con {{target}}.',
  encounter: {
    nothing: '{{target}} non ha effetti su {{ship}}.',
    damage: '{{target}} toglie {{amount}} ai Danni di {{ship}}.',
    drain: '{{target}} sottrae {{amount}} di energia a {{ship}}.',
    charge: '{{target}} dà {{amount}} di energia a {{ship}}.',
  },
  quirk: {
    mine: '{{target}} è una mina! Esplode, e toglie {{amount}} ai Danni di {{ship}}.',
    wormhole: '{{target}} è un tunnel spaziale, e scaglia {{ship}} lontano.',
    nebula: '{{ship}} è dentro una nebulosa ({{target}}): i radar arrivano a una sola casella, da dentro e da fuori.',
    derelict: '{{ship}} scopre che {{target}} è una nave alla deriva, da cui recuperare energia e carico.',
    artefact: '{{ship}} porta a bordo un manufatto: {{target}}.',
    beacon: '{{target}} è un radiofaro. Nuovi luoghi sulla mappa di {{ship}}: {{amount}}.',
    creature: '{{target}} è una creatura viva, e sottrae {{amount}} di energia a {{ship}}.',
  },
  located: '{{ship}} viene a sapere che {{target}} è in {{at}}.',
  displaced: '{{ship}} si ritrova in {{at}}.',
  affected: {
    damage: 'Lo scafo di {{ship}} è colpito: −{{amount}} ai Danni.',
    drain: '{{ship}} perde {{amount}} di energia.',
    charge: '{{ship}} riceve {{amount}} di energia.',
  },
  itemGained: '{{ship}} imbarca: {{item}}.',
  delivered: '{{ship}} consegna: {{item}}.',
  itemGiven: '{{ship}} consegna «{{item}}» a {{target}}.',
  itemReceived: '{{ship}} riceve «{{item}}» da {{from}}.',
  holdFull: 'La stiva di {{ship}} è piena, con {{most}} oggetti: il resto non può essere imbarcato.',
  newMission: '{{ship}} ha nuovi ordini: la missione è cambiata.',
  beat: { all: '{{text}}', ship: '{{ship}}: {{text}}', twist: 'Colpo di scena: {{text}}' },
  twist: 'Scatta l’evento {{event}} dello scenario.',
  runaway: 'L’evento {{event}} dello scenario continuava a ripetersi da solo, ed è stato fermato.',
  noRoom:
    'L’evento {{event}} dello scenario non ha potuto creare la sua nave o il suo oggetto: la partita ne ha già il massimo. Togline uno e crealo a mano.',
  storyTo: 'Per {{ship}}: {{said}}',
  impossible: '{{target}} non c’è più: un obiettivo di {{ship}} è diventato impossibile.',
};
