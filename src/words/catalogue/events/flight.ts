import type { Phrases } from '../../phrases.ts';

/** Moving, mooring and energy. */
export const flight = {
  moved: {
    en: '{{ship}} flies from {{from}} to {{to}} at {{drive}} {{speed}}, for {{upkeep}} energy.',
    it: '{{ship}} va da {{from}} a {{to}} a {{drive}} {{speed}}, spendendo {{upkeep}} di energia.',
  },
  stayed: {
    en: '{{ship}} stays at {{to}}, for {{upkeep}} energy.',
    it: '{{ship}} resta in {{to}}, spendendo {{upkeep}} di energia.',
  },
  cloak: {
    on: { en: '{{ship}} cloaks.', it: '{{ship}} si occulta.' },
    off: { en: '{{ship}} drops its cloak.', it: '{{ship}} esce dall’occultamento.' },
    unpaid: {
      en: '{{ship}} cannot pay for its cloak, and drops it.',
      it: '{{ship}} non ha energia per l’occultamento e lo toglie.',
    },
  },
  shed: {
    en: '{{ship}} sheds power: shields {{shields}}, speed {{speed}}, turrets {{turrets}}, radar {{radar}}.',
    it: '{{ship}} perde potenza: Scudi {{shields}}, Velocità {{speed}}, Torri {{turrets}}, Radar {{radar}}.',
  },
  shedUnpaid: {
    en: '{{ship}} cannot pay its upkeep, and sheds power: shields {{shields}}, speed {{speed}}, turrets {{turrets}}, radar {{radar}}.',
    it: '{{ship}} non ha energia per i consumi e perde potenza: Scudi {{shields}}, Velocità {{speed}}, Torri {{turrets}}, Radar {{radar}}.',
  },
  moored: {
    orbit: { en: '{{ship}} enters orbit around {{target}}.', it: '{{ship}} entra in orbita attorno a {{target}}.' },
    landed: { en: '{{ship}} lands on {{target}}.', it: '{{ship}} atterra su {{target}}.' },
    docked: {
      en: '{{ship}} docks inside {{target}}, out of every radar’s sight.',
      it: '{{ship}} entra in {{target}}, invisibile a ogni radar.',
    },
    alongside: { en: '{{ship}} comes alongside {{target}}.', it: '{{ship}} si aggancia a {{target}}.' },
  },
  castOff: {
    en: '{{ship}} is in open space again: what it was moored to has gone.',
    it: '{{ship}} è di nuovo nello spazio aperto: l’ormeggio non c’è più.',
  },
  hardLanding: {
    en: 'The landing costs {{ship}} {{damage}} hull.',
    it: 'L’atterraggio toglie {{damage}} ai Danni di {{ship}}.',
  },
  failed: {
    manoeuvre: {
      en: '{{ship}} arrives, and finds nothing there to moor to.',
      it: '{{ship}} arriva, ma non trova nulla a cui ormeggiarsi.',
    },
    action: {
      en: '{{ship}} cannot carry out its action, which costs nothing.',
      it: '{{ship}} non riesce a compiere l’azione, che non costa nulla.',
    },
  },
  feePaid: { en: '{{ship}} pays a docking fee of {{fee}}.', it: '{{ship}} paga {{fee}} di tassa di posteggio.' },
  putOut: {
    en: '{{ship}} cannot pay the docking fee of {{fee}}, and is put out.',
    it: '{{ship}} non può pagare {{fee}} di tassa di posteggio e deve uscire.',
  },
  bought: {
    en: '{{ship}} buys {{goods}}, for {{cost}} energy.',
    it: '{{ship}} compra {{goods}}, per {{cost}} di energia.',
  },
  boughtNothing: {
    en: '{{ship}} buys nothing: it needs nothing, or cannot pay.',
    it: '{{ship}} non compra nulla: non serve, o non può pagare.',
  },
  refuelled: {
    en: '{{ship}} takes {{amount}} energy from the planet.',
    it: '{{ship}} ricava {{amount}} di energia dal pianeta.',
  },
  gave: {
    en: '{{ship}} gives {{amount}} energy to {{target}}.',
    it: '{{ship}} cede {{amount}} di energia a {{target}}.',
  },
  received: {
    en: '{{ship}} receives {{amount}} energy from {{from}}.',
    it: '{{ship}} riceve {{amount}} di energia da {{from}}.',
  },
  salvaged: {
    en: '{{ship}} salvages {{amount}} energy from {{target}}.',
    it: '{{ship}} recupera {{amount}} di energia da {{target}}.',
  },
} as const satisfies Phrases;
