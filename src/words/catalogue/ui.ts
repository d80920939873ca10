import type { Phrases } from '../phrases.ts';

/** What every page shares. */
export const ui = {
  openDebrief: { en: 'Open the debrief', it: 'Apri il resoconto' },
  language: { en: 'English', it: 'Italiano' },
  close: { en: 'Close', it: 'Chiudi' },
  cancel: { en: 'Cancel', it: 'Lascia stare' },
  done: { en: 'Done', it: 'Fatto' },
  mute: { en: 'Turn the sound off', it: 'Disattiva i suoni' },
  unmute: { en: 'Turn the sound on', it: 'Attiva i suoni' },
  timeLeft: { en: 'Time left', it: 'Tempo rimasto' },
  countsAs: {
    en: 'From {{min}} to {{max}}: this counts as {{value}}.',
    it: 'Da {{min}} a {{max}}: così vale {{value}}.',
  },
  connecting: { en: 'Connecting…', it: 'Collegamento in corso…' },
  reconnecting: { en: 'Link lost. Reconnecting…', it: 'Collegamento perso. Riprovo…' },
  offline: {
    en: 'The host’s laptop does not answer. Check that Plancia is running and that you are on the same Wi-Fi.',
    it: 'Il portatile che ospita la partita non risponde. Controlla che Plancia sia avviato e di essere sulla stessa rete Wi-Fi.',
  },
  retrying: {
    en: 'No link just now. Trying again…',
    it: 'Manca il collegamento. Nuovo tentativo in corso…',
  },
  gaveUp: {
    en: 'The laptop did not answer, and this will not be sent again. Once the link is back, check whether it was done.',
    it: 'Il portatile non ha risposto, e il comando non verrà rimandato. Quando torna il collegamento, controlla se è stato eseguito.',
  },
  earlierRefused: {
    en: 'An earlier command did not go through. Check the console when nobody is looking.',
    it: 'Un comando precedente non è andato a buon fine. Controlla la console quando nessuno guarda.',
  },
  noInternet: {
    en: 'If a phone says that this Wi-Fi has no internet, choose to stay connected. If the page still will not open, turn mobile data off.',
    it: 'Se il telefono avvisa che questa rete Wi-Fi non ha internet, scegli di restare connesso. Se la pagina non si apre lo stesso, disattiva i dati mobili.',
  },
  entriesLost_one: {
    en: 'This save was damaged. It opens at its last good point, without its last entry.',
    it: 'Questo salvataggio era danneggiato. Riparte dall’ultimo punto integro, senza l’ultima registrazione.',
  },
  entriesLost_other: {
    en: 'This save was damaged. It opens at its last good point, without its last {{count}} entries.',
    it: 'Questo salvataggio era danneggiato. Riparte dall’ultimo punto integro, senza le ultime {{count}} registrazioni.',
  },
  log: {
    title: { en: 'Log', it: 'Diario di bordo' },
    empty: { en: 'Nothing has happened yet.', it: 'Non è ancora successo nulla.' },
    before: { en: 'Before the start', it: 'Prima della partenza' },
    undone: { en: '(undone)', it: '(annullato)' },
    earlier: { en: 'Show earlier lines', it: 'Mostra le righe precedenti' },
  },
  goal: {
    state: {
      done: { en: 'done', it: 'fatto' },
      due: { en: 'to do', it: 'da fare' },
      later: { en: 'later', it: 'più avanti' },
    },
  },
} as const satisfies Phrases;
