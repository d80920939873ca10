import type { Translation } from '../../../phrases.ts';
import type { ui as english } from '../../en/common/ui.ts';

export const ui: Translation<typeof english> = {
  openDebrief: 'Apri il resoconto',
  close: 'Chiudi',
  cancel: 'Lascia stare',
  done: 'Fatto',
  mute: 'Disattiva i suoni',
  unmute: 'Attiva i suoni',
  timeLeft: 'Tempo rimasto',
  countsAs: 'Da {{min}} a {{max}}: così vale {{value}}.',
  connecting: 'Collegamento in corso…',
  reconnecting: 'Collegamento perso. Riprovo…',
  offline:
    'Il portatile che ospita la partita non risponde. Controlla che Plancia sia avviato e di essere sulla stessa rete Wi-Fi.',
  retrying: 'Manca il collegamento. Nuovo tentativo in corso…',
  gaveUp:
    'Il portatile non ha risposto, e il comando non verrà rimandato. Quando torna il collegamento, controlla se è stato eseguito.',
  earlierRefused: 'Un comando precedente non è andato a buon fine. Controlla la console quando nessuno guarda.',
  noInternet:
    'Se il telefono avvisa che questa rete Wi-Fi non ha internet, scegli di restare connesso. Se la pagina non si apre lo stesso, disattiva i dati mobili.',
  entriesLost_one:
    'Questo salvataggio era danneggiato. Riparte dall’ultimo punto integro, senza l’ultima registrazione.',
  entriesLost_other:
    'Questo salvataggio era danneggiato. Riparte dall’ultimo punto integro, senza le ultime {{count}} registrazioni.',
  log: {
    title: 'Diario di bordo',
    empty: 'Non è ancora successo nulla.',
    before: 'Prima della partenza',
    undone: '(annullato)',
    earlier: 'Mostra le righe precedenti',
  },
  goal: {
    state: {
      done: 'fatto',
      due: 'da fare',
      later: 'più avanti',
      spare: 'non serve più',
    },
  },
};
