import type { Translation } from '../../../phrases.ts';
import type { kit as english } from '../../en/print/kit.ts';

export const kit: Translation<typeof english> = {
  help: {
    print: 'prepara il kit di carta, in PDF',
    out: 'il PDF da scrivere',
    lang: 'la lingua del kit',
    paper: 'il formato della carta',
    for: 'quali pagine: per le stanze con i telefoni o su carta, i cartelli, quelle del Master, o tutte',
    room: 'solo le pagine di questa stanza: il numero dell’equipaggio, o il nome della nave',
  },
  noRoom: 'Non c’è nessuna stanza «{{room}}». Le stanze sono {{rooms}}.',
  noCrews: 'Questo scenario non ha equipaggi di persone: ci sono solo le pagine del Master.',
  written: 'Il kit di «{{title}}» è in {{file}}.',
  unwritable: 'Non si può scrivere {{file}} ({{cause}}).',
  outputCut: 'Non è stato possibile scrivere tutto il risultato ({{cause}}).',
  notPdf: '{{file}} non è il nome di un PDF. Dai a --out un nome che finisca in .pdf.',
  secret: 'Solo per l’equipaggio',
  round: 'Giro',
  cell: 'Casella',
  name: 'Nome',
  kind: 'Tipo',
  notes: 'Note',
  timed: '{{seconds}} secondi',
  untimed: 'tutto il tempo che serve',
  door: {
    keepOut: 'Non si entra senza il Master',
  },
  join: {
    title: 'Salite a bordo',
    keep: 'Tenete questa pagina dentro la stanza: con il codice sale a bordo chiunque.',
    wifi: 'Collegatevi al Wi-Fi',
    open: 'Aprite Plancia',
    orOpen: 'Oppure aprite questo indirizzo',
    anywhere:
      'Inquadrate il codice QR che il Master mostra in «Prova la rete». Questa pagina non contiene indirizzi, perciò vale su qualsiasi rete.',
    onlyHere:
      'Questo codice QR funziona solo sulla rete in cui è stato stampato, finché il portatile ha questo indirizzo. Se non si apre, inquadrate quello che mostra il Master e scrivete il codice qui sotto.',
    code: 'Scrivete il codice della stanza',
    codeIfAsked: 'Se ve lo chiede, scrivete il codice della stanza',
  },
  briefing: {
    title: 'La vostra missione',
    hide: 'Leggetela ad alta voce a porta chiusa. Giratela se qualcuno sale a bordo.',
    none: 'Il Master vi dirà che cosa fare.',
  },
  ship: {
    title: 'Scheda della nave',
    limits:
      'Ogni riquadro dà valore attuale / limite. La somma di Scudi, Velocità, Torri e Radar non può superare i Danni sopportabili.',
    log: 'Diario di bordo',
  },
  costs: {
    title: 'I consumi di energia',
    upkeep: 'Ogni turno',
    upkeepIs: 'Scudi + Torri + Radar + i motori, dalla tabella qui sotto (in warp, la Velocità al quadrato)',
    cloakIs: 'quella somma per {{factor}}, più {{extra}}',
    torpedoIs: '{{cost}} l’uno, anche nel contrattacco; uno per ogni torre armata',
    phaserIs: '{{cost}} a banco; portata {{range}}',
    breach: 'Derubati',
    breachIs: 'chi subisce un abbordaggio forzato e perde il carico subisce anche dei danni: {{breach}}',
    debris: 'Detriti',
    debrisIs:
      '{{chance}}% per ogni casella percorsa oltre il Radar: {{hits}} colpi a prua, che gli Scudi possono fermare',
    attacked: 'Sotto attacco',
    attackedIs: '{{cost}} per ogni punto di Scudi, a ogni attacco',
  },
  chart: {
    title: 'Mappa stellare',
    ours: 'Noi',
    seen: 'Ultimo avvistamento',
    charted: 'Sulle mappe',
  },
  sheet: {
    red: 'Prima della mossa: tocca a voi.',
    white: 'Dopo la mossa: preparate la prossima.',
    reuse:
      'Scrivete a matita, o su una busta di plastica. Voi siete il punto: segnate colonne e righe sul bordo. I numerini sono distanze.',
  },
  slip: {
    title: 'Foglietti degli ordini',
    about:
      'Una mossa e un’azione per turno. La potenza lasciata in bianco resta com’era; la mossa imposta la Velocità.',
    order: 'Ordine',
    sealed: 'Sigillato',
    always: 'In ogni caso',
    to: 'Rotta su',
    orbit: 'Orbita',
    land: 'Atterra',
    dock: 'Attracca',
    facing: 'Prua (a impulso)',
    shots: 'colpi',
    at: 'su #',
    action: 'Altra azione',
    sensors: 'Sensori',
    radio: 'Radio',
  },
  onPhones: {
    commander:
      'Tieni a mente la missione e fai parlare l’equipaggio. Sul telefono vedi l’ordine mentre gli altri lo compongono, e solo tu lo dai. Quando lo schermo diventa rosso hai {{time}}, quindi preparalo mentre giocano gli altri.',
    navigator:
      'Tocca una casella della mappa per tracciare la rotta, e guarda quanto costa. Tieni abbastanza Radar per vedere dove andate, annuncia ciò che compare e avvisa quando la tua parte è pronta.',
    engineer:
      'Dividi la potenza tra Scudi, Velocità, Torri e Radar, e scegli l’azione del turno. I conti li fa il telefono: di’ al Comandante quanti turni di energia restano, e quando fare rifornimento.',
    science:
      'Scegli un contatto sul telefono e interroga i sensori, {{questionsATurn}} volte a turno. Leggi ogni risposta ad alta voce: gli altri guardano i loro strumenti.',
    tactical:
      'Il telefono ti dà le probabilità di ogni colpo. Di’ quando conviene combattere e quando fuggire, e scegli il bersaglio. I phaser arrivano a {{phaserRange}} caselle, i siluri fin dove arriva il radar.',
    strategic:
      'Il telefono conserva la scia di ogni nave avvistata. Indovina dove va e perché, lascia note sulla mappa, e di’ chi conviene chiamare e chi evitare.',
    explorer:
      'Scendi sui pianeti e sali sulle navi abbordate. Cambia stanza solo quando lo dicono il telefono o il Master, là tieni gli occhi aperti, e torna quando ti richiamano.',
  },
  officers: {
    title: 'Gli ufficiali',
    name: 'Nome',
    invented: 'Un incarico a scelta',
    commander:
      'Tieni a mente la missione e fai parlare l’equipaggio. Ascolta Navigatore e Ufficiale Tecnico, poi decidi: l’ultima parola è tua. Dal foglio rosso hai {{time}} per chiudere l’ordine, quindi preparalo mentre giocano gli altri.',
    navigator:
      'Tieni la mappa stellare e proponi la rotta. Solo tu esci dalla stanza: segui il Master con i due fogli, comunica la mossa, aspetta il foglio bianco e torna subito, senza parlare con gli altri equipaggi.',
    engineer:
      'Tieni la scheda della nave. Dividi la potenza tra Scudi, Velocità, Torri e Radar, entro i Danni sopportabili, e calcola il costo di ogni ordine. Di’ al Comandante quanti turni di energia restano.',
    science:
      'Scegli le {{questionsATurn}} domande ai sensori di ogni turno e annota le risposte. Puoi chiedere di tutto su ciò che è sul foglio. Per chiedere prima della mossa, dillo alla consegna del foglio rosso.',
    tactical:
      'Valuta ogni scontro prima che cominci. Avvicinati, segui il moto del bersaglio e tienilo a prua. I phaser arrivano a {{phaserRange}} caselle, i siluri fin dove arriva il radar. Le torri armate rispondono sempre.',
    strategic:
      'Segna sulla mappa ogni nave avvistata, con il giro. Unisci i punti, indovina dove va e che missione ha, e di’ chi conviene chiamare e chi evitare.',
    explorer:
      'Scendi sui pianeti e sali sulle navi abbordate. Cambia stanza solo quando lo dice il Master, là tieni gli occhi aperti, e torna quando ti richiama.',
    other: 'Marconista, cronometrista, medico, cronista: inventa l’incarico che manca alla nave e scrivilo qui.',
  },
};
