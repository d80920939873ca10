import type { Translation } from '../../../phrases.ts';
import type { serve as english } from '../../en/server/serve.ts';

export const serve: Translation<typeof english> = {
  ready: 'Plancia è in funzione. La pagina di chi ospita (tieni per te questo link):',
  newLink: 'Il link di chi ospita ora è {{link}}',
  phones: 'I telefoni su questa rete entrano da {{url}}',
  saves: 'Le partite sono salvate in {{folder}}',
  stop: 'Premi Ctrl-C per fermarlo.',
  keepOpen: 'Tieni aperta questa finestra mentre si gioca. Puoi ridurla a icona.',
  closeToStop: 'Per fermare Plancia, chiudi questa finestra. Ogni partita è già salvata.',
  alreadyRunning: 'Plancia è già in funzione, in un’altra finestra. La pagina di chi ospita:',
  otherVersion:
    'Plancia {{running}} è ancora in funzione. Chiudi la sua finestra, poi riavvia questa versione ({{version}}).',
  portMoved:
    'Un altro programma occupa la porta {{port}}, quindi Plancia ha un nuovo indirizzo. I telefoni devono inquadrare di nuovo il codice.',
  maySleep:
    'Plancia non riesce a tenere sveglio il portatile. Per stasera disattiva la sospensione nelle impostazioni di alimentazione.',
  noBrowser: 'Non è stato possibile aprire un browser: apri tu il link qui sopra.',
  portBusy: 'La porta {{port}} è occupata da un altro programma. Chiudilo, o scegli un’altra porta con --port.',
  portForbidden: 'Questo utente non può aprire la porta {{port}}. Scegline una oltre la 1023 con --port.',
  badHost: 'Questo computer non ha l’indirizzo {{host}}. Ometti --host per usare tutti i suoi indirizzi.',
  badPort: 'La porta deve essere un numero intero da 0 a 65535.',
  folderUnwritable: 'Non si può scrivere nella cartella dei dati {{folder}} ({{cause}}). Scegline un’altra con --data.',
  folderInUse:
    'Plancia è già in funzione sulla cartella dei dati {{folder}}. Usa quello, fermalo, o scegli un’altra cartella con --data.',
  database: {
    failed:
      'Plancia non può partire, perché il componente che salva le partite non si carica. Le partite salvate sono intatte.',
    windowsOnArm:
      'Quel componente non esiste per Windows su ARM. Usa il pacchetto di Plancia per Windows, che Windows 11 esegue anche su ARM, oppure installa la versione x64 di Node.js, elimina node_modules e riavvia.',
    unsupported: 'Quel componente non esiste per questo sistema. A Plancia serve Windows, macOS o Linux a 64 bit.',
    missing:
      'Manca quello per questo sistema: questa copia è fatta per un altro tipo di computer, o un antivirus ha tolto un file. Estrai da capo il pacchetto per questo computer. In un clone, elimina node_modules e riavvia.',
    visualCpp:
      'A Windows manca VCRUNTIME140.dll. Installa “Microsoft Visual C++ Redistributable” (x64), gratuito sul sito di Microsoft, poi riavvia Plancia.',
    oldLinux: 'Questo Linux è troppo vecchio. Aggiorna il sistema, o usa un altro portatile.',
    macBlocked:
      'macOS lo ha bloccato. Apri Impostazioni di Sistema, Privacy e sicurezza, premi “Consenti comunque” accanto a “index.node”, poi riavvia Plancia.',
    blocked:
      'Il suo file è danneggiato, o un antivirus lo ha bloccato. Estrai da capo il pacchetto, e consenti “index.node” nell’antivirus. In un clone, elimina node_modules e riavvia.',
    detail: 'Per chi ti aiuta ({{system}}): {{detail}}',
  },
  help: {
    plancia: 'Conduce una partita dal vivo di astronavi, per equipaggi rivali e un Master.',
    serve: 'avvia il gioco e apre la pagina di chi ospita',
    launch: 'ciò che fa un doppio clic: avvia il gioco, o apre quello già in funzione',
    port: 'la porta; 0 ne prende una libera (di norma l’ultima usata, all’inizio {{port}})',
    host: 'l’indirizzo su cui ascoltare',
    data: 'la cartella delle partite salvate',
    noOpen: 'non aprire il browser',
    json: 'stampa il risultato in una riga di JSON',
    check: 'controlla il file di uno scenario',
  },
};
