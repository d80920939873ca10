import type { Translation } from '../../../phrases.ts';
import type { desk as english } from '../../en/desk/desk.ts';

export const desk: Translation<typeof english> = {
  title: 'Il tavolo del Navigatore',
  neutral: 'In questa schermata non c’è nulla di segreto. Lascia uscire un Navigatore prima che guardi il prossimo.',
  practice: 'Prova',
  next: 'Tocca a {{ship}}',
  nobody: 'Nessun equipaggio su carta è di turno. La console mostra che cosa sta aspettando la partita.',
  notStarted: 'La partita non è cominciata. Avviala dalla console.',
  offTurn: 'Notizie, sensori o radio, fuori turno',
  enter: 'Invio',
  console: 'Console',
  leave: 'Copri',
  print: 'Stampa',
  tap: 'Plancia',
  type: 'Torna al foglio',
  line: 'Il Navigatore dice',
  completions: 'Modi per continuare (Tab prende il primo)',
  go: {
    resume: 'Riprendi la partita',
    call: 'Consegnato: avvia il tempo',
    collect: 'Mossa ritirata: ferma il tempo',
    order: 'Dai l’ordine',
    signal: 'Invia',
    done: 'Copiato: avanti',
  },
  hint: {
    call: 'Copia o stampa il foglio rosso e portalo nella stanza. Il tempo aspetta te.',
    collect: 'L’equipaggio sta decidendo. Anche scrivere la mossa ferma il tempo.',
    order: 'Per esempio «h9 scudi 3 radar 4», «orbita 2» o «resta». Ciò che non scrivi resta com’era.',
    done: 'Copia questo foglio per il Navigatore. Sensori e radio funzionano ancora: «sensori 2 danni», «chiama 2».',
  },
  errand: {
    repeat: 'Ripeti l’ultima mossa',
    scan: 'Sensori su {{target}}: {{topic}}',
    ask: 'Domanda su {{target}}: «{{text}}»',
    hail: 'Chiama {{target}}',
    distress: 'Lancia una richiesta di soccorso',
  },
  bill: 'Costa {{cost}}, resta {{left}} di energia.',
  landing: 'L’atterraggio toglie {{damage}} ai Danni.',
  fatal: 'Così la nave va distrutta.',
  questionsLeft: 'Domande ai sensori rimaste: {{left}}',
  words: 'Le parole della riga',
  crib: {
    move: 'h9 · resta · orbita 2 · atterra 2 · attracca 3 · warp · impulso 3 · prua NE · ripeti',
    power: 'scudi 3 · velocità 4 · torri 2 · radar 5 · s 3 · v 4 · t 2 · r 5 · occulta · visibile',
    action:
      'siluri 3 #1 · phaser #1 · cedi 50 #1 · consegna #1 · recupera 4 · abborda 1 · teletrasporta 2 · ripara 3 · potenzia radar · abbandona',
    signals: 'sensori 1 scudi · ? 1 danni · chiedi 1 è armata? · chiama 1 · sos',
  },
  cribNote: 'Indica un contatto per numero o per nome. Ogni parola si può abbreviare, in entrambe le lingue.',
};
