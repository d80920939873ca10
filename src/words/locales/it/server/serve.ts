import type { Translation } from '../../../phrases.ts';
import type { serve as english } from '../../en/server/serve.ts';

export const serve: Translation<typeof english> = {
  ready: 'Plancia è in funzione. La pagina di chi ospita (tieni per te questo link):',
  newLink: 'Il link di chi ospita ora è {{link}}',
  phones: 'I telefoni su questa rete entrano da {{url}}',
  saves: 'Le partite sono salvate in {{folder}}',
  stop: 'Premi Ctrl-C per fermarlo.',
  noBrowser: 'Non è stato possibile aprire un browser: apri tu il link qui sopra.',
  portBusy: 'La porta {{port}} è occupata da un altro programma. Chiudilo, o scegli un’altra porta con --port.',
  portForbidden: 'Questo utente non può aprire la porta {{port}}. Scegline una oltre la 1023 con --port.',
  badHost: 'Questo computer non ha l’indirizzo {{host}}. Ometti --host per usare tutti i suoi indirizzi.',
  badPort: 'La porta deve essere un numero intero da 0 a 65535.',
  folderUnwritable: 'Non si può scrivere nella cartella dei dati {{folder}} ({{cause}}). Scegline un’altra con --data.',
  folderInUse:
    'Plancia è già in funzione sulla cartella dei dati {{folder}}. Usa quello, fermalo, o scegli un’altra cartella con --data.',
  help: {
    plancia: 'Conduce una partita dal vivo di astronavi, per equipaggi rivali e un Master.',
    serve: 'avvia il gioco e apre la pagina di chi ospita',
    port: 'la porta; 0 ne prende una libera (di norma l’ultima usata, all’inizio {{port}})',
    host: 'l’indirizzo su cui ascoltare',
    data: 'la cartella delle partite salvate',
    noOpen: 'non aprire il browser',
    json: 'stampa il risultato in una riga di JSON',
    check: 'controlla il file di uno scenario',
  },
};
