import type { Phrases } from '../../phrases.ts';

/** A crew's printed pages, and `plancia print`. */
export const kit = {
  help: {
    print: { en: 'make the paper kit, as a PDF', it: 'prepara il kit di carta, in PDF' },
    out: { en: 'the PDF to write', it: 'il PDF da scrivere' },
    lang: { en: 'the kit’s language', it: 'la lingua del kit' },
    paper: { en: 'the paper size', it: 'il formato della carta' },
  },
  written: { en: 'The kit for “{{title}}” is in {{file}}.', it: 'Il kit di «{{title}}» è in {{file}}.' },
  unwritable: { en: '{{file}} cannot be written ({{cause}}).', it: 'Non si può scrivere {{file}} ({{cause}}).' },
  outputCut: {
    en: 'The output could not be written whole ({{cause}}).',
    it: 'Non è stato possibile scrivere tutto il risultato ({{cause}}).',
  },
  notPdf: {
    en: '{{file}} is not a PDF’s name. Give --out a name that ends in .pdf.',
    it: '{{file}} non è il nome di un PDF. Dai a --out un nome che finisca in .pdf.',
  },
  secret: { en: 'For this crew alone', it: 'Solo per l’equipaggio' },
  round: { en: 'Round', it: 'Giro' },
  cell: { en: 'Cell', it: 'Casella' },
  name: { en: 'Name', it: 'Nome' },
  kind: { en: 'Kind', it: 'Tipo' },
  notes: { en: 'Notes', it: 'Note' },
  timed: { en: '{{seconds}} seconds', it: '{{seconds}} secondi' },
  untimed: { en: 'all the time it takes', it: 'tutto il tempo che serve' },
  door: {
    keepOut: { en: 'No entry without the Master', it: 'Non si entra senza il Master' },
  },
  join: {
    title: { en: 'Come aboard', it: 'Salite a bordo' },
    keep: {
      en: 'Keep this page inside the room: the code lets anyone aboard.',
      it: 'Tenete questa pagina dentro la stanza: con il codice sale a bordo chiunque.',
    },
    open: { en: 'Scan the square, or open', it: 'Inquadra il quadrato, oppure apri' },
    code: { en: 'And type the code', it: 'E scrivi il codice' },
  },
  briefing: {
    title: { en: 'Your mission', it: 'La vostra missione' },
    hide: {
      en: 'Read it aloud with the door shut. Turn it over if anyone comes aboard.',
      it: 'Leggetela ad alta voce a porta chiusa. Giratela se qualcuno sale a bordo.',
    },
    none: { en: 'The Master will tell you what to do.', it: 'Il Master vi dirà che cosa fare.' },
  },
  ship: {
    title: { en: 'Ship card', it: 'Scheda della nave' },
    limits: {
      en: 'Each box reads now / limit. Shields, speed, turrets and radar together may not exceed the hull left.',
      it: 'Ogni riquadro dà valore attuale / limite. La somma di Scudi, Velocità, Torri e Radar non può superare i Danni rimasti.',
    },
    log: { en: 'Ship’s log', it: 'Diario di bordo' },
  },
  costs: {
    title: { en: 'What energy goes on', it: 'I consumi di energia' },
    upkeep: { en: 'Every turn', it: 'Ogni turno' },
    upkeepIs: {
      en: 'shields + turrets + radar + the engines, from the table below (speed squared, at warp)',
      it: 'Scudi + Torri + Radar + i motori, dalla tabella qui sotto (in warp, la Velocità al quadrato)',
    },
    cloakIs: { en: 'that sum times {{factor}}, plus {{extra}}', it: 'quella somma per {{factor}}, più {{extra}}' },
    torpedoIs: {
      en: '{{cost}} each, return fire included; one for each armed turret',
      it: '{{cost}} l’uno, anche nel contrattacco; uno per ogni torre armata',
    },
    phaserIs: { en: '{{cost}} a bank; range {{range}}', it: '{{cost}} a banco; portata {{range}}' },
    attacked: { en: 'Under attack', it: 'Sotto attacco' },
    attackedIs: {
      en: '{{cost}} for each point of shields, at each attack',
      it: '{{cost}} per ogni punto di Scudi, a ogni attacco',
    },
  },
  chart: {
    title: { en: 'Star chart', it: 'Mappa stellare' },
    ours: { en: 'Us', it: 'Noi' },
    seen: { en: 'Last seen', it: 'Ultimo avvistamento' },
    charted: { en: 'On the charts', it: 'Sulle mappe' },
  },
  sheet: {
    red: { en: 'Before the move: it is your turn.', it: 'Prima della mossa: tocca a voi.' },
    white: { en: 'After the move: plan the next.', it: 'Dopo la mossa: preparate la prossima.' },
    reuse: {
      en: 'Write in pencil, or on a plastic sleeve. You are the dot: put the columns and rows in the rim. Small figures are distances.',
      it: 'Scrivete a matita, o su una busta di plastica. Voi siete il punto: segnate colonne e righe sul bordo. I numerini sono distanze.',
    },
  },
  slip: {
    title: { en: 'Order slips', it: 'Foglietti degli ordini' },
    about: {
      en: 'One move and one action a turn. Power left blank stays as it was; the move sets the speed.',
      it: 'Una mossa e un’azione per turno. La potenza lasciata in bianco resta com’era; la mossa imposta la Velocità.',
    },
    order: { en: 'Order', it: 'Ordine' },
    to: { en: 'Course to', it: 'Rotta su' },
    orbit: { en: 'Orbit', it: 'Orbita' },
    land: { en: 'Land', it: 'Atterra' },
    dock: { en: 'Dock', it: 'Attracca' },
    facing: { en: 'Facing (on impulse)', it: 'Prua (a impulso)' },
    shots: { en: 'shots', it: 'colpi' },
    at: { en: 'at #', it: 'su #' },
    action: { en: 'Other action', it: 'Altra azione' },
    sensors: { en: 'Sensors', it: 'Sensori' },
    radio: { en: 'Hail', it: 'Radio' },
  },
  officers: {
    title: { en: 'The officers', it: 'Gli ufficiali' },
    name: { en: 'Name', it: 'Nome' },
    invented: { en: 'A job of your own', it: 'Un incarico a scelta' },
    commander: {
      en: 'Keep the mission in mind and the crew talking. Hear the navigator and the engineer, then decide: the last word is yours. From the red sheet you have {{time}} to finish the slip, so plan while the others play.',
      it: 'Tieni a mente la missione e fai parlare l’equipaggio. Ascolta Navigatore e Ufficiale Tecnico, poi decidi: l’ultima parola è tua. Dal foglio rosso hai {{time}} per chiudere l’ordine, quindi preparalo mentre giocano gli altri.',
    },
    navigator: {
      en: 'Keep the star chart and propose the course. You alone leave the room: follow the Master with both sheets, state the move, wait for the white sheet and come straight back, without a word to other crews.',
      it: 'Tieni la mappa stellare e proponi la rotta. Solo tu esci dalla stanza: segui il Master con i due fogli, comunica la mossa, aspetta il foglio bianco e torna subito, senza parlare con gli altri equipaggi.',
    },
    engineer: {
      en: 'Keep the ship card. Share the power among shields, speed, turrets and radar, within the hull left, and price each order before it goes. Tell the commander how many turns of energy remain.',
      it: 'Tieni la scheda della nave. Dividi la potenza tra Scudi, Velocità, Torri e Radar, entro i Danni rimasti, e calcola il costo di ogni ordine. Di’ al Comandante quanti turni di energia restano.',
    },
    science: {
      en: 'Choose the {{questionsATurn}} sensor questions of each turn, and write down the answers. Ask anything about what is on the sheet. To ask before the move, say so as the red sheet is handed over.',
      it: 'Scegli le {{questionsATurn}} domande ai sensori di ogni turno e annota le risposte. Puoi chiedere di tutto su ciò che è sul foglio. Per chiedere prima della mossa, dillo alla consegna del foglio rosso.',
    },
    tactical: {
      en: 'Judge each fight before it starts. Get close, match the target’s motion and keep it ahead of you. Phasers reach {{phaserRange}} cells, torpedoes as far as the radar. Armed turrets always fire back.',
      it: 'Valuta ogni scontro prima che cominci. Avvicinati, segui il moto del bersaglio e tienilo a prua. I phaser arrivano a {{phaserRange}} caselle, i siluri fin dove arriva il radar. Le torri armate rispondono sempre.',
    },
    strategic: {
      en: 'Mark every ship that you sight on the chart, with the round. Join the marks, guess where each is bound and what its mission is, and say whom to hail and whom to avoid.',
      it: 'Segna sulla mappa ogni nave avvistata, con il giro. Unisci i punti, indovina dove va e che missione ha, e di’ chi conviene chiamare e chi evitare.',
    },
    explorer: {
      en: 'You beam down to planets and board other ships. Change room only when the Master says so, keep your eyes open there, and come back when you are called.',
      it: 'Scendi sui pianeti e sali sulle navi abbordate. Cambia stanza solo quando lo dice il Master, là tieni gli occhi aperti, e torna quando ti richiama.',
    },
    other: {
      en: 'Radio operator, timekeeper, doctor, chronicler: invent the post that your ship lacks, and write it here.',
      it: 'Marconista, cronometrista, medico, cronista: inventa l’incarico che manca alla nave e scrivilo qui.',
    },
  },
} as const satisfies Phrases;
