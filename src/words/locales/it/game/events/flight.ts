import type { Translation } from '../../../../phrases.ts';
import type { flight as english } from '../../../en/game/events/flight.ts';

export const flight: Translation<typeof english> = {
  moved: '{{ship}} va da {{from}} a {{to}} a {{drive}} {{speed}}, spendendo {{upkeep}} di energia.',
  stayed: '{{ship}} resta in {{to}}, spendendo {{upkeep}} di energia.',
  cloak: {
    on: '{{ship}} si occulta.',
    off: '{{ship}} esce dall’occultamento.',
    unpaid: '{{ship}} non ha energia per l’occultamento e lo toglie.',
  },
  shed: '{{ship}} perde potenza: Scudi {{shields}}, Velocità {{speed}}, Torri {{turrets}}, Radar {{radar}}.',
  shedUnpaid:
    '{{ship}} non ha energia per i consumi e perde potenza: Scudi {{shields}}, Velocità {{speed}}, Torri {{turrets}}, Radar {{radar}}.',
  moored: {
    orbit: '{{ship}} entra in orbita attorno a {{target}}.',
    landed: '{{ship}} atterra su {{target}}.',
    docked: '{{ship}} entra in {{target}}, invisibile a ogni radar.',
    alongside: '{{ship}} si aggancia a {{target}}.',
  },
  castOff: '{{ship}} è di nuovo nello spazio aperto: l’ormeggio non c’è più.',
  hardLanding: 'Atterrando, {{ship}} subisce {{harm}}.',
  failed: {
    manoeuvre: '{{ship}} arriva, ma non trova nulla a cui ormeggiarsi.',
    action: '{{ship}} non riesce a compiere l’azione, che non costa nulla.',
  },
  feePaid: '{{ship}} paga {{fee}} di tassa di posteggio.',
  putOut: '{{ship}} non può pagare {{fee}} di tassa di posteggio e deve uscire.',
  bought: '{{ship}} compra {{goods}}, per {{cost}} di energia.',
  boughtNothing: '{{ship}} non compra nulla: non serve, o non può pagare.',
  refuelled: '{{ship}} ricava {{amount}} di energia dal pianeta.',
  gave: '{{ship}} cede {{amount}} di energia a {{target}}.',
  received: '{{ship}} riceve {{amount}} di energia da {{from}}.',
  salvaged_zero: '{{ship}} non recupera energia da {{target}}.',
  salvaged: '{{ship}} recupera {{amount}} di energia da {{target}}.',
};
