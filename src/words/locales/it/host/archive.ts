import type { Translation } from '../../../phrases.ts';
import type { archive as english } from '../../en/host/archive.ts';

export const archive: Translation<typeof english> = {
  export: 'Esporta',
  import: 'Importa una partita salvata',
  imported: 'La partita è qui. Ogni stanza entra con il codice che aveva.',
  delete: 'Elimina',
  question: 'Eliminare «{{title}}»?',
  consequence:
    'La partita e il suo resoconto spariscono per sempre, e chi sta giocando viene scollegato. Per tenerne una copia, prima esportala.',
  confirm: 'Elimina la partita',
  unreadable: {
    damaged: '{{file}} è troppo danneggiato per essere aperto. È stato lasciato com’è.',
    newer: '{{file}} è stato salvato da un Plancia più recente, ed è rimasto com’era. Aggiorna per aprirlo.',
    other:
      'Non è stato possibile aprire {{file}}: {{cause}}. È rimasto com’era, e Plancia riproverà al prossimo avvio.',
  },
  unsaved:
    'Non si può salvare in {{file}}: {{cause}}. Puoi consultare la partita, vederne il resoconto ed esportarla. Si potrà giocare appena il problema sarà risolto.',
  cause: {
    damaged: 'il file è danneggiato',
    newer: 'viene da un Plancia più recente',
    noPermission: 'il file o la sua cartella sono di sola lettura, o vietati a questo utente',
    diskFull: 'il disco è pieno',
    diskError: 'il disco segnala un errore',
    inUse: 'lo sta usando un altro programma',
    fault: 'Plancia ha incontrato un errore interno',
  },
  rewritten:
    '{{file}} è stato rimosso o sostituito mentre Plancia era in funzione. È stato riscritto, e nessuna mossa è andata persa. Se un programma sincronizza o ripulisce quella cartella, escludila.',
  olderCopy:
    'Una copia più vecchia della partita è rimasta com’era: {{file}}. È stata aperta la più recente: {{newest}}.',
};
