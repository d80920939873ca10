import type { Translation } from '../../../../phrases.ts';
import type { story as english } from '../../../en/game/events/story.ts';

export const story: Translation<typeof english> = {
  objectiveDone: '{{ship}} raggiunge un obiettivo: {{done}} su {{of}}.',
  hiddenFromGoal: {
    cloak: '{{ship}} è nel posto giusto, ma con l’occultamento non conta.',
    station: '{{ship}} è nel posto giusto, ma dall’interno di una stazione non conta.',
  },
  debris: {
    hit: 'Volando oltre il proprio radar, {{ship}} urta dei detriti e subisce {{harm}}.',
    stopped: 'Volando oltre il proprio radar, {{ship}} urta dei detriti, ma gli scudi reggono.',
  },
  berthTaken: '{{target}} non ha ormeggi liberi: {{ship}} resta in spazio aperto.',
  planetDry: '{{target}} non ha più energia da dare.',
  lead: {
    objectives: 'Nessuna missione è stata compiuta: più avanti di tutti è {{winner}}.',
    hull: 'A parità di obiettivi, {{winner}} ha conservato più scafo.',
    energy: 'A parità di obiettivi e di scafo, {{winner}} ha conservato più energia.',
  },
  touched: '{{ship}} entra in contatto con {{target}}.',
  encounter: {
    nothing: '{{target}} non ha effetti su {{ship}}.',
    damage: '{{target}} infligge {{harm}} a {{ship}}.',
    drain: '{{target}} sottrae {{amount}} di energia a {{ship}}.',
    charge: '{{target}} dà {{amount}} di energia a {{ship}}.',
  },
  turnsOut: {
    mine: '{{target}} è una mina! Esplode e infligge {{harm}} a {{ship}}.',
    wormhole: '{{target}} è un tunnel spaziale, e scaglia lontano {{ship}}.',
    nebula:
      '{{target}} è una nebulosa, e {{ship}} ci è dentro: i radar arrivano a una sola casella, da dentro e da fuori.',
    derelict: '{{target}} è una nave alla deriva, da cui {{ship}} può recuperare energia e carico.',
    artefact: '{{target}} è un manufatto, e {{ship}} lo porta a bordo.',
    beacon: '{{target}} è un radiofaro.',
    creature: '{{target}} è una creatura viva, e sottrae {{amount}} di energia a {{ship}}.',
  },
  quirk: {
    mine: '{{target}} esplode e infligge {{harm}} a {{ship}}.',
    wormhole: '{{target}} scaglia lontano {{ship}}.',
    nebula: '{{ship}} è dentro {{target}}: i radar arrivano a una sola casella, da dentro e da fuori.',
    derelict: '{{ship}} può recuperare energia e carico da {{target}}.',
    artefact: '{{ship}} porta a bordo {{target}}.',
    beacon: '{{target}} trasmette le sue carte.',
    creature: '{{target}} sottrae {{amount}} di energia a {{ship}}.',
  },
  charted_zero: 'Sulla mappa di {{ship}} c’era già tutto.',
  charted_one: 'Sulla mappa di {{ship}} compare un nuovo luogo.',
  charted_other: 'Sulla mappa di {{ship}} compaiono {{count}} nuovi luoghi.',
  located: '{{ship}} viene a sapere che {{target}} si trova in {{at}}.',
  displaced: '{{ship}} si ritrova in {{at}}.',
  affected: {
    damage: '{{ship}} subisce {{harm}}.',
    drain: '{{ship}} perde {{amount}} di energia.',
    charge: '{{ship}} riceve {{amount}} di energia.',
  },
  itemGained: '{{ship}} imbarca «{{item}}».',
  delivered: '{{ship}} consegna «{{item}}».',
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
