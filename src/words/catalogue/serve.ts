import type { Phrases } from '../phrases.ts';

export const serve = {
  ready: {
    en: 'Plancia is running. The host’s page (keep this link to yourself):',
    it: 'Plancia è in funzione. La pagina dell’organizzatore (tieni per te questo link):',
  },
  newLink: { en: 'The host’s link is now {{link}}', it: 'Il link dell’organizzatore ora è {{link}}' },
  phones: { en: 'Phones on this network join at {{url}}', it: 'I telefoni su questa rete entrano da {{url}}' },
  saves: { en: 'Games are saved in {{folder}}', it: 'Le partite sono salvate in {{folder}}' },
  stop: { en: 'Press Ctrl-C to stop.', it: 'Premi Ctrl-C per fermarlo.' },
  noBrowser: {
    en: 'No browser could be opened: open the link above yourself.',
    it: 'Non è stato possibile aprire un browser: apri tu il link qui sopra.',
  },
  portBusy: {
    en: 'Port {{port}} is in use by another program. Close it, or choose another port with --port.',
    it: 'La porta {{port}} è occupata da un altro programma. Chiudilo, o scegli un’altra porta con --port.',
  },
  portForbidden: {
    en: 'This user may not open port {{port}}. Choose one above 1023 with --port.',
    it: 'Questo utente non può aprire la porta {{port}}. Scegline una oltre la 1023 con --port.',
  },
  badHost: {
    en: 'This computer has no address {{host}}. Leave out --host to serve on all its addresses.',
    it: 'Questo computer non ha l’indirizzo {{host}}. Ometti --host per usare tutti i suoi indirizzi.',
  },
  badPort: {
    en: 'The port must be a whole number from 0 to 65535.',
    it: 'La porta deve essere un numero intero da 0 a 65535.',
  },
  folderUnwritable: {
    en: 'The data folder {{folder}} cannot be written ({{cause}}). Choose another with --data.',
    it: 'Non si può scrivere nella cartella dei dati {{folder}} ({{cause}}). Scegline un’altra con --data.',
  },
  folderInUse: {
    en: 'Plancia is already running on the data folder {{folder}}. Use that one, stop it, or choose another folder with --data.',
    it: 'Plancia è già in funzione sulla cartella dei dati {{folder}}. Usa quello, fermalo, o scegli un’altra cartella con --data.',
  },
  help: {
    plancia: {
      en: 'Runs a live starship game for rival crews and a Master.',
      it: 'Conduce una partita dal vivo di astronavi, per equipaggi rivali e un Master.',
    },
    serve: { en: 'serve the game and open the host’s page', it: 'avvia il gioco e apre la pagina dell’organizzatore' },
    port: {
      en: 'the port; 0 takes any free one (default: the last one used, at first {{port}})',
      it: 'la porta; 0 ne prende una libera (di norma l’ultima usata, all’inizio {{port}})',
    },
    host: { en: 'the address to listen on', it: 'l’indirizzo su cui ascoltare' },
    data: { en: 'the folder of saved games', it: 'la cartella delle partite salvate' },
    noOpen: { en: 'do not open a browser', it: 'non aprire il browser' },
    json: { en: 'print the result as one line of JSON', it: 'stampa il risultato in una riga di JSON' },
    check: { en: 'check a scenario file', it: 'controlla il file di uno scenario' },
  },
} as const satisfies Phrases;
