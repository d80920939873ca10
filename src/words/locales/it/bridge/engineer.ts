import type { Translation } from '../../../phrases.ts';
import type { engineer as english } from '../../en/bridge/engineer.ts';

export const engineer: Translation<typeof english> = {
  title: 'Potenza',
  lower: '{{name}}: meno',
  raise: '{{name}}: più',
  initial: {
    shields: 'S',
    speed: 'V',
    turrets: 'T',
    radar: 'R',
  },
  used: 'Potenza in bozza: {{used}} su {{hull}} (i Danni sopportabili)',
  over: 'Chiesti {{used}} punti su {{hull}}: abbassate qualcosa',
  pod: 'L’escape pod non consuma energia e non ha scudi, armi né occultamento.',
  cloaked: 'Invisibili, ma il consumo è × {{factor}} + {{extra}}, senza combattere né rifornirsi.',
  willCloak:
    'Non siete occultati finché non date l’ordine. Poi il consumo sarà × {{factor}} + {{extra}}, senza combattere né rifornirsi.',
  willUncloak: 'Restate occultati finché non date l’ordine.',
  bill: {
    title: 'Consumi',
    upkeep: 'Sistemi e motori',
    fee: 'Tassa di posteggio',
    action: 'Azione',
    income: 'Dal pianeta',
    after: 'Energia dopo la mossa',
    unknown: 'ancora ignota',
    steady: 'Non si esaurisce',
    lasts_zero: 'Non basta',
    lasts_one: 'Basta per 1 turno',
    lasts_other: 'Basta per {{count}} turni',
  },
  action: {
    none: 'Nulla a portata su cui agire.',
    clear: 'Nessuna azione',
    shots: 'Colpi',
    repair: 'Riparazioni',
    prices: 'Riparare costa {{repairPrice}} a punto, potenziare {{upgradePrice}}. Avrete quanto riuscite a pagare.',
    noPrices: 'I prezzi si scoprono attraccando o con i sensori. Avrete quanto riuscite a pagare.',
  },
};
