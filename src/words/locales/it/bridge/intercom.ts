import type { Translation } from '../../../phrases.ts';
import type { intercom as english } from '../../en/bridge/intercom.ts';

export const intercom: Translation<typeof english> = {
  title: 'Interfono',
  about: 'Tra il «Via» e lo «Stop», tenete premuto il tasto e l’altra stanza vi sente. Nulla viene registrato.',
  turnOn: 'Attiva la voce',
  hold: 'Premi e parla',
  holdFor: 'Premi e parla: {{name}}',
  wait: 'Un attimo…',
  speak: 'Parlate pure',
  busy: 'Occupato',
  talking: 'Parla: {{name}}',
  muted: 'Qui i suoni sono spenti.',
  locked: 'Toccate lo schermo per sentire.',
  unplayable: 'Questo dispositivo non riesce a riprodurre la voce. Ricarica la pagina. Puoi comunque scrivere.',
  overheard: 'Il Master ascolta il vostro canale con la {{name}}',
  addressed: 'Il Master a tutte le stanze',
  listen: 'Ascolta',
  stopListening: 'Non ascoltare più',
  seen: 'Le due stanze vedono che stai ascoltando.',
  address: 'Parla a tutte le stanze',
  allRooms: 'Tutte le stanze',
  stop: 'Stop',
  certificate: {
    why: 'Il browser concede il microfono solo a una pagina sicura. Plancia ne crea una da sé, senza internet: il browser non la conosce e ti avviserà che la connessione non è privata. Qui è normale.',
    android: 'Android, o Chrome',
    androidSteps: 'Tocca «Avanzate», poi «Procedi».',
    iphone: 'iPhone, o Safari',
    iphoneSteps: 'Tocca «Mostra dettagli», poi «visita questo sito web», e conferma.',
    after: 'Tornerai a questa pagina, al tuo posto. Per ascoltare e scrivere non serve nulla di tutto ciò.',
    go: 'Continua',
  },
  microphone: {
    last: 'Ultimo passo: consenti il microfono quando il browser lo chiede. Ti si sente solo mentre premi il tasto.',
    try: 'Prova il microfono',
    ready: 'Il microfono è pronto.',
    denied:
      'Il browser ha bloccato il microfono. Consentilo dall’icona accanto all’indirizzo e riprova. Puoi sempre scrivere.',
    missing: 'Questo dispositivo non ha un microfono. Puoi sempre scrivere.',
    failed: 'Il microfono non si avvia. Chiudi le chiamate che lo stanno usando e riprova.',
  },
  portMoved:
    'La porta {{port}} è occupata, quindi l’interfono si è spostato. Chi usava la voce deve inquadrare di nuovo il codice.',
};
