import type { Phrases } from '../../phrases.ts';

/** A radar sheet, as lines to copy. */
export const sheet = {
  place: { en: 'At {{cell}}, facing {{way}}', it: 'In {{cell}}, prua a {{way}}' },
  pod_one: { en: 'Escape pod, 1 turn to the rescue', it: 'Escape pod, 1 turno al soccorso' },
  pod_other: { en: 'Escape pod, {{count}} turns to the rescue', it: 'Escape pod, {{count}} turni al soccorso' },
  landing: { en: 'landing: hull −{{damage}}', it: 'atterraggio: Danni −{{damage}}' },
  cloud: { en: 'a cloud of radius {{radius}}', it: 'nube di raggio {{radius}}' },
  progress: { en: 'Objectives done: {{done}} of {{of}}. Now:', it: 'Obiettivi raggiunti: {{done}} su {{of}}. Ora:' },
  charted: { en: 'For the chart: {{list}}.', it: 'Per la mappa: {{list}}.' },
  practice: { en: 'Practice: nothing on this sheet counts.', it: 'Giro di prova: niente di questo foglio conta.' },
  contacts: { en: 'On the radar', it: 'Sul radar' },
  empty: { en: 'Nothing', it: 'Niente' },
  news: { en: 'News', it: 'Notizie' },
  mission: { en: 'Mission', it: 'Missione' },
} as const satisfies Phrases;

export const desk = {
  title: { en: 'The navigator’s desk', it: 'Il tavolo del Navigatore' },
  neutral: {
    en: 'Nothing on this screen is secret. Let one navigator leave before the next looks.',
    it: 'In questa schermata non c’è nulla di segreto. Lascia uscire un Navigatore prima che guardi il prossimo.',
  },
  practice: { en: 'Practice', it: 'Prova' },
  next: { en: '{{ship}}’s turn', it: 'Tocca a {{ship}}' },
  nobody: {
    en: 'No paper crew is on turn. The console shows what play is waiting for.',
    it: 'Nessun equipaggio su carta è di turno. La console mostra che cosa sta aspettando la partita.',
  },
  notStarted: {
    en: 'The game has not begun. Start it from the console.',
    it: 'La partita non è cominciata. Avviala dalla console.',
  },
  offTurn: { en: 'News, sensors or radio, off turn', it: 'Notizie, sensori o radio, fuori turno' },
  enter: { en: 'Enter', it: 'Invio' },
  console: { en: 'Console', it: 'Console' },
  leave: { en: 'Cover', it: 'Copri' },
  print: { en: 'Print', it: 'Stampa' },
  tap: { en: 'Tap it in', it: 'Plancia' },
  type: { en: 'Back to the sheet', it: 'Torna al foglio' },
  line: { en: 'The navigator says', it: 'Il Navigatore dice' },
  completions: { en: 'Ways to go on (Tab takes the first)', it: 'Modi per continuare (Tab prende il primo)' },
  go: {
    resume: { en: 'Resume the game', it: 'Riprendi la partita' },
    call: { en: 'Handed over: start the clock', it: 'Consegnato: avvia il tempo' },
    collect: { en: 'Move in hand: stop the clock', it: 'Mossa ritirata: ferma il tempo' },
    order: { en: 'Give the order', it: 'Dai l’ordine' },
    signal: { en: 'Send', it: 'Invia' },
    done: { en: 'Copied: move on', it: 'Copiato: avanti' },
  },
  hint: {
    call: {
      en: 'Copy or print the red sheet and take it to the room. The clock waits for you.',
      it: 'Copia o stampa il foglio rosso e portalo nella stanza. Il tempo aspetta te.',
    },
    collect: {
      en: 'The crew is deciding. Typing its move also stops the clock.',
      it: 'L’equipaggio sta decidendo. Anche scrivere la mossa ferma il tempo.',
    },
    order: {
      en: 'Such as “h9 shields 3 radar 4”, “orbit 2” or “stay”. What you leave out stays as it was.',
      it: 'Per esempio «h9 scudi 3 radar 4», «orbita 2» o «resta». Ciò che non scrivi resta com’era.',
    },
    done: {
      en: 'Copy this sheet for the navigator. Sensors and radio still work: “scan 2 hull”, “hail 2”.',
      it: 'Copia questo foglio per il Navigatore. Sensori e radio funzionano ancora: «sensori 2 danni», «chiama 2».',
    },
  },
  errand: {
    repeat: { en: 'Repeat the last move', it: 'Ripeti l’ultima mossa' },
    scan: { en: 'Scan {{target}}: {{topic}}', it: 'Sensori su {{target}}: {{topic}}' },
    ask: { en: 'Ask about {{target}}: “{{text}}”', it: 'Domanda su {{target}}: «{{text}}»' },
    hail: { en: 'Hail {{target}}', it: 'Chiama {{target}}' },
    distress: { en: 'Send a distress call', it: 'Lancia una richiesta di soccorso' },
  },
  bill: { en: 'Costs {{cost}}, leaves {{left}} energy.', it: 'Costa {{cost}}, resta {{left}} di energia.' },
  landing: { en: 'The landing costs {{damage}} hull.', it: 'L’atterraggio toglie {{damage}} ai Danni.' },
  fatal: { en: 'This destroys the ship.', it: 'Così la nave va distrutta.' },
  questionsLeft: { en: 'Sensor questions left: {{left}}', it: 'Domande ai sensori rimaste: {{left}}' },
  words: { en: 'The words of the line', it: 'Le parole della riga' },
  crib: {
    move: {
      en: 'h9 · stay · orbit 2 · land 2 · dock 3 · warp · impulse 3 · facing NE · repeat',
      it: 'h9 · resta · orbita 2 · atterra 2 · attracca 3 · warp · impulso 3 · prua NE · ripeti',
    },
    power: {
      en: 'shields 3 · speed 4 · turrets 2 · radar 5 · s 3 · v 4 · t 2 · r 5 · cloak · uncloak',
      it: 'scudi 3 · velocità 4 · torri 2 · radar 5 · s 3 · v 4 · t 2 · r 5 · occulta · visibile',
    },
    action: {
      en: 'torpedoes 3 #1 · phasers #1 · give 50 #1 · deliver #1 · salvage 4 · board 1 · beam 2 · repair 3 · upgrade radar · abandon',
      it: 'siluri 3 #1 · phaser #1 · cedi 50 #1 · consegna #1 · recupera 4 · abborda 1 · teletrasporta 2 · ripara 3 · potenzia radar · abbandona',
    },
    signals: {
      en: 'scan 1 shields · ? 1 hull · ask 1 is it armed? · hail 1 · sos',
      it: 'sensori 1 scudi · ? 1 danni · chiedi 1 è armata? · chiama 1 · sos',
    },
  },
  cribNote: {
    en: 'Name a contact by its number or its name. Any word may be cut short, in either language.',
    it: 'Indica un contatto per numero o per nome. Ogni parola si può abbreviare, in entrambe le lingue.',
  },
} as const satisfies Phrases;

/** Paper, on the Master's console. */
export const paper = {
  title: { en: 'Paper', it: 'Carta' },
  crews: { en: 'Crews on paper', it: 'Equipaggi su carta' },
  all: { en: 'Every crew', it: 'Tutti gli equipaggi' },
  about: {
    en: 'A paper crew needs no phone: its navigator brings the move to your desk. Switch at any time.',
    it: 'Un equipaggio su carta non usa telefoni: il Navigatore porta la mossa al tuo tavolo. Puoi cambiare quando vuoi.',
  },
  desk: { en: 'Open the desk', it: 'Apri il tavolo' },
  size: { en: 'Paper size', it: 'Formato' },
  a4: { en: 'A4', it: 'A4' },
  letter: { en: 'Letter', it: 'Letter' },
  kit: { en: 'Print the kit', it: 'Stampa il kit' },
  position: { en: 'Print the position', it: 'Stampa la posizione' },
  aboutPrinting: {
    en: 'The kit has every room’s pages and yours. The position has yours alone: all that you need to finish by hand.',
    it: 'Il kit ha le pagine di ogni stanza e le tue. La posizione ha solo le tue: tutto ciò che serve per finire a mano.',
  },
  making: { en: 'Making the PDF…', it: 'Preparo il PDF…' },
  made: { en: 'The PDF is in your downloads.', it: 'Il PDF è tra i file scaricati.' },
  display: { en: 'Room display', it: 'Schermo della stanza' },
  aboutDisplay: {
    en: 'Any spare screen in the room of {{ship}} can show its call and countdown, and nothing else.',
    it: 'Uno schermo qualsiasi nella stanza di {{ship}} può mostrare la chiamata e il conto alla rovescia, e nient’altro.',
  },
} as const satisfies Phrases;
