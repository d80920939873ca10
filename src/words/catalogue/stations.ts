import type { Phrases } from '../phrases.ts';

/** The chart and the helm. */
export const navigator = {
  title: { en: 'Navigation', it: 'Navigazione' },
  stay: { en: 'Stay', it: 'Resta' },
  places: { en: 'Places', it: 'Mete' },
  placesHint: {
    en: 'You are at {{cell}}, facing {{facing}}. Pick a place to see it on the chart, with the best way there.',
    it: 'Siete in {{cell}}, con la prua a {{facing}}. Scegli una meta per vederla sulla mappa, con la rotta migliore.',
  },
  cell: {
    label: { en: 'A cell, such as H9', it: 'Una casella, come H9' },
    show: { en: 'Show', it: 'Mostra' },
    wrong: { en: 'Type a cell from A1 to {{last}}.', it: 'Scrivi una casella da A1 a {{last}}.' },
  },
  objective: { en: 'Objective', it: 'Obiettivo' },
  gunfire: { en: 'Shots, round {{round}}', it: 'Spari, giro {{round}}' },
  courseTo: { en: 'Fly to {{cell}}', it: 'Vai in {{cell}}' },
  alsoHere: { en: 'Also here', it: 'Anche qui' },
  facingHint: {
    en: 'On impulse the ship can end its move facing any way. Aim and shields are best to the fore.',
    it: 'A impulso la nave può chiudere la mossa con la prua dove vuole. Mira e scudi rendono di più a prua.',
  },
  asCourse: { en: 'As the course', it: 'Come la rotta' },
  route: {
    fastest: { en: 'Fastest route', it: 'Rotta più rapida' },
    cheapest: { en: 'Cheapest route', it: 'Rotta più economica' },
    short: { en: 'Not enough energy', it: 'L’energia non basta' },
    figures_one: { en: '1 turn · {{energy}} energy', it: '1 turno · {{energy}} di energia' },
    figures_other: { en: '{{count}} turns · {{energy}} energy', it: '{{count}} turni · {{energy}} di energia' },
    firstLeg: { en: 'Fly to {{cell}}', it: 'Vai in {{cell}}' },
    none: {
      en: 'No power is left for the engines: lower the shields, turrets or radar.',
      it: 'Non resta potenza per i motori: abbassate scudi, torri o radar.',
    },
  },
  note: {
    add: { en: 'Pin a note', it: 'Aggiungi una nota' },
    on: { en: 'A note on {{cell}}', it: 'Una nota su {{cell}}' },
    text: { en: 'Note', it: 'Nota' },
    pin: { en: 'Pin it', it: 'Appunta' },
    remove: { en: 'Remove note', it: 'Togli la nota' },
  },
} as const satisfies Phrases;

/** Power, the bill and the action. */
export const engineer = {
  title: { en: 'Power', it: 'Potenza' },
  lower: { en: '{{name}}: less', it: '{{name}}: meno' },
  raise: { en: '{{name}}: more', it: '{{name}}: più' },
  initial: {
    shields: { en: 'Sh', it: 'S' },
    speed: { en: 'Sp', it: 'V' },
    turrets: { en: 'T', it: 'T' },
    radar: { en: 'R', it: 'R' },
  },
  used: {
    en: 'The draft uses {{used}} of {{hull}} hull points',
    it: 'Potenza in bozza: {{used}} su {{hull}} (i Danni rimasti)',
  },
  over: {
    en: '{{used}} points asked of {{hull}}: lower something',
    it: 'Chiesti {{used}} punti su {{hull}}: abbassate qualcosa',
  },
  pod: {
    en: 'The pod flies for nothing, and has no shields, weapons or cloak.',
    it: 'L’escape pod non consuma energia e non ha scudi, armi né occultamento.',
  },
  cloaked: {
    en: 'Unseen, but upkeep is × {{factor}} + {{extra}}, with no fighting and no refuelling.',
    it: 'Invisibili, ma il consumo è × {{factor}} + {{extra}}, senza combattere né rifornirsi.',
  },
  willCloak: {
    en: 'Not cloaked until the order is given. Then upkeep is × {{factor}} + {{extra}}, with no fighting and no refuelling.',
    it: 'Non siete occultati finché non date l’ordine. Poi il consumo sarà × {{factor}} + {{extra}}, senza combattere né rifornirsi.',
  },
  willUncloak: { en: 'Still cloaked until the order is given.', it: 'Restate occultati finché non date l’ordine.' },
  bill: {
    title: { en: 'The bill', it: 'Consumi' },
    upkeep: { en: 'Upkeep', it: 'Sistemi e motori' },
    fee: { en: 'Docking fee', it: 'Tassa di posteggio' },
    action: { en: 'Action', it: 'Azione' },
    income: { en: 'From the planet', it: 'Dal pianeta' },
    after: { en: 'Energy afterwards', it: 'Energia dopo la mossa' },
    unknown: { en: 'not known yet', it: 'ancora ignota' },
    steady: { en: 'Never runs out', it: 'Non si esaurisce' },
    lasts_zero: { en: 'Not enough', it: 'Non basta' },
    lasts_one: { en: 'Lasts 1 turn', it: 'Basta per 1 turno' },
    lasts_other: { en: 'Lasts {{count}} turns', it: 'Basta per {{count}} turni' },
  },
  action: {
    none: { en: 'Nothing is within reach to act on.', it: 'Nulla a portata su cui agire.' },
    clear: { en: 'No action', it: 'Nessuna azione' },
    shots: { en: 'Shots', it: 'Colpi' },
    repair: { en: 'Repair', it: 'Riparazioni' },
    prices: {
      en: 'Repair costs {{repairPrice}} a point, equipment {{upgradePrice}}. You get as much as you can pay for.',
      it: 'Riparare costa {{repairPrice}} a punto, potenziare {{upgradePrice}}. Avrete quanto riuscite a pagare.',
    },
    noPrices: {
      en: 'Prices are known on docking, or from a scan. You get as much as you can pay for.',
      it: 'I prezzi si scoprono attraccando o con i sensori. Avrete quanto riuscite a pagare.',
    },
  },
} as const satisfies Phrases;

/** The mission and the last word. */
export const commander = {
  mission: { en: 'Mission', it: 'Missione' },
  progress: { en: '{{done}} of {{of}}', it: '{{done}} su {{of}}' },
  noMission: { en: 'This ship has no mission.', it: 'Questa nave non ha una missione.' },
  hidden: {
    en: 'Hidden until the boarders have left the room.',
    it: 'Nascosta finché gli estranei non lasciano la stanza.',
  },
  ready: { en: 'Who is ready', it: 'Chi è pronto' },
  atTimeout: { en: 'Give it when time runs out', it: 'Esegui a tempo scaduto' },
  willGive: {
    en: 'If time runs out this order is given, unless an officer or an event changes it first.',
    it: 'Se il tempo scade parte quest’ordine, a meno che un ufficiale o un evento non lo cambi.',
  },
  willRepeat: {
    en: 'Otherwise, if time runs out, the ship repeats its last move.',
    it: 'Altrimenti, se il tempo scade, la nave ripete l’ultima mossa.',
  },
  cannotGive: { en: 'This order cannot be given as it stands.', it: 'Così com’è, quest’ordine non si può dare.' },
  parts: { en: 'Who set what', it: 'Chi ha deciso cosa' },
  lock: { en: 'Lock: {{name}}', it: 'Blocca: {{name}}' },
} as const satisfies Phrases;
