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
  unreadable: {
    damaged: {
      en: '{{file}} is too damaged to open. It has been left as it is.',
      it: '{{file}} è troppo danneggiato per essere aperto. È stato lasciato com’è.',
    },
    newer: {
      en: '{{file}} was saved by a newer Plancia, and has been left as it is. Update to open it.',
      it: '{{file}} è stato salvato da un Plancia più recente, ed è rimasto com’era. Aggiorna per aprirlo.',
    },
    other: {
      en: '{{file}} could not be opened: {{cause}}. It has been left as it is, and will be tried again at the next start.',
      it: 'Non è stato possibile aprire {{file}}: {{cause}}. È rimasto com’era, e Plancia riproverà al prossimo avvio.',
    },
  },
  unsaved: {
    en: 'Nothing can be saved to {{file}}: {{cause}}. You can read this game, see its debrief and export it. Play can go on as soon as that is put right.',
    it: 'Non si può salvare in {{file}}: {{cause}}. Puoi consultare la partita, vederne il resoconto ed esportarla. Si potrà giocare appena il problema sarà risolto.',
  },
  cause: {
    damaged: { en: 'the file is damaged', it: 'il file è danneggiato' },
    newer: { en: 'it comes from a newer Plancia', it: 'viene da un Plancia più recente' },
    noPermission: {
      en: 'the file or its folder is read-only, or closed to this user',
      it: 'il file o la sua cartella sono di sola lettura, o vietati a questo utente',
    },
    diskFull: { en: 'the disk is full', it: 'il disco è pieno' },
    diskError: { en: 'the disk reports an error', it: 'il disco segnala un errore' },
    inUse: { en: 'another program is using it', it: 'lo sta usando un altro programma' },
    fault: { en: 'Plancia has run into a fault of its own', it: 'Plancia ha incontrato un errore interno' },
  },
  rewritten: {
    en: '{{file}} was removed or replaced while Plancia was running. It has been written again, and no move was lost. If a program syncs or cleans that folder, have it leave the folder alone.',
    it: '{{file}} è stato rimosso o sostituito mentre Plancia era in funzione. È stato riscritto, e nessuna mossa è andata persa. Se un programma sincronizza o ripulisce quella cartella, escludila.',
  },
  olderCopy: {
    en: 'An older copy of the game has been left as it is: {{file}}. The newest has been opened: {{newest}}.',
    it: 'Una copia più vecchia della partita è rimasta com’era: {{file}}. È stata aperta la più recente: {{newest}}.',
  },
} as const satisfies Phrases;
