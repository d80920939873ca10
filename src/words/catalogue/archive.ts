import type { Phrases } from '../phrases.ts';

export const archive = {
  export: { en: 'Export', it: 'Esporta' },
  import: { en: 'Import a saved game', it: 'Importa una partita salvata' },
  imported: {
    en: 'The game is here. Each room joins it with the code that it had.',
    it: 'La partita è qui. Ogni stanza entra con il codice che aveva.',
  },
  delete: { en: 'Delete', it: 'Elimina' },
  question: { en: 'Delete “{{title}}”?', it: 'Eliminare «{{title}}»?' },
  consequence: {
    en: 'The game and its debrief go for good, and anyone playing it is cut off. Export it first to keep a copy.',
    it: 'La partita e il suo resoconto spariscono per sempre, e chi sta giocando viene scollegato. Per tenerne una copia, prima esportala.',
  },
  confirm: { en: 'Delete the game', it: 'Elimina la partita' },
} as const satisfies Phrases;
