import type { Phrases } from '../phrases.ts';

export const intercom = {
  title: { en: 'Intercom', it: 'Interfono' },
  about: {
    en: 'Between “Go” and “Stop”, hold the button and the other room hears you. Nothing is recorded.',
    it: 'Tra il «Via» e lo «Stop», tieni premuto il tasto e l’altra stanza ti sente. Nulla viene registrato.',
  },
  turnOn: { en: 'Turn on voice', it: 'Attiva la voce' },
  hold: { en: 'Hold to talk', it: 'Premi e parla' },
  holdFor: { en: 'Hold to talk: {{name}}', it: 'Premi e parla: {{name}}' },
  wait: { en: 'One moment…', it: 'Un attimo…' },
  speak: { en: 'Speak now', it: 'Parla pure' },
  busy: { en: 'Line busy', it: 'Occupato' },
  talking: { en: 'Talking: {{name}}', it: 'Parla: {{name}}' },
  muted: { en: 'This device’s sound is off.', it: 'Qui i suoni sono spenti.' },
  locked: { en: 'Tap anywhere to hear.', it: 'Tocca lo schermo per sentire.' },
  overheard: {
    en: 'The Master is listening to your channel with {{name}}',
    it: 'Il Master ascolta il vostro canale con {{name}}',
  },
  addressed: { en: 'The Master, to all rooms', it: 'Il Master a tutte le stanze' },
  listen: { en: 'Listen in', it: 'Ascolta' },
  stopListening: { en: 'Stop listening', it: 'Non ascoltare più' },
  seen: { en: 'Both rooms can see that you are listening.', it: 'Le due stanze vedono che stai ascoltando.' },
  address: { en: 'Speak to all rooms', it: 'Parla a tutte le stanze' },
  allRooms: { en: 'All rooms', it: 'Tutte le stanze' },
  stop: { en: 'Stop', it: 'Stop' },
  certificate: {
    why: {
      en: 'A browser lends its microphone only to a secure page. Plancia makes one by itself, with no internet, so your browser does not know it and will warn you that the connection is not private. Here that is expected.',
      it: 'Il browser concede il microfono solo a una pagina sicura. Plancia ne crea una da sé, senza internet: il browser non la conosce e ti avviserà che la connessione non è privata. Qui è normale.',
    },
    android: { en: 'Android, or Chrome', it: 'Android, o Chrome' },
    androidSteps: { en: 'Tap “Advanced”, then “Proceed”.', it: 'Tocca «Avanzate», poi «Procedi».' },
    iphone: { en: 'iPhone, or Safari', it: 'iPhone, o Safari' },
    iphoneSteps: {
      en: 'Tap “Show Details”, then “visit this website”, and confirm.',
      it: 'Tocca «Mostra dettagli», poi «visita questo sito web», e conferma.',
    },
    after: {
      en: 'You come back to this page, in the same seat. You can listen and type without any of this.',
      it: 'Tornerai a questa pagina, al tuo posto. Per ascoltare e scrivere non serve nulla di tutto ciò.',
    },
    go: { en: 'Continue', it: 'Continua' },
  },
  microphone: {
    last: {
      en: 'One last step: allow the microphone when the browser asks. It is heard only while you hold the button.',
      it: 'Ultimo passo: consenti il microfono quando il browser lo chiede. Ti si sente solo mentre premi il tasto.',
    },
    try: { en: 'Check the microphone', it: 'Prova il microfono' },
    ready: { en: 'The microphone is ready.', it: 'Il microfono è pronto.' },
    denied: {
      en: 'The browser has blocked the microphone. Allow it from the icon beside the address, then try again. You can still type.',
      it: 'Il browser ha bloccato il microfono. Consentilo dall’icona accanto all’indirizzo e riprova. Puoi sempre scrivere.',
    },
    missing: {
      en: 'This device has no microphone. You can still type.',
      it: 'Questo dispositivo non ha un microfono. Puoi sempre scrivere.',
    },
    failed: {
      en: 'The microphone would not start. Close any call that is using it, then try again.',
      it: 'Il microfono non si avvia. Chiudi le chiamate che lo stanno usando e riprova.',
    },
  },
  portMoved: {
    en: 'Port {{port}} is taken, so the intercom has moved. Devices that used voice must scan their code again.',
    it: 'La porta {{port}} è occupata, quindi l’interfono si è spostato. Chi usava la voce deve inquadrare di nuovo il codice.',
  },
} as const satisfies Phrases;
