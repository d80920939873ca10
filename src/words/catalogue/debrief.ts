import type { Phrases } from '../phrases.ts';

export const debrief = {
  name: { en: 'Debrief', it: 'Resoconto' },
  loading: { en: 'Reading the logs…', it: 'Leggo i diari di bordo…' },
  opensByItself: { en: 'The debrief will open here by itself.', it: 'Il resoconto si aprirà qui da solo.' },
  retry: { en: 'Try again', it: 'Riprova' },
  save: { en: 'Save a copy', it: 'Salva copia' },
  saved: {
    en: 'The copy is among your downloads. It opens in a browser, with no connection.',
    it: 'La copia è tra i download. Si apre in un browser, anche senza connessione.',
  },
  viewpoint: { en: 'Point of view', it: 'Punto di vista' },
  truth: { en: 'The truth', it: 'La verità' },
  believed: { en: 'What {{ship}} believed', it: 'Quello che credeva {{ship}}' },
  unaware: { en: '{{ship}} learns nothing of this turn.', it: '{{ship}} non sa nulla di questo turno.' },
  seenIn: { en: 'round {{round}}', it: 'giro {{round}}' },
  cloaked: { en: 'cloaked', it: 'occultata' },
  replay: { en: 'Replay', it: 'Riproduzione' },
  play: { en: 'Play', it: 'Avvia' },
  pause: { en: 'Pause', it: 'Pausa' },
  back: { en: 'Previous turn', it: 'Turno precedente' },
  leave: { en: 'Back', it: 'Indietro' },
  forward: { en: 'Next turn', it: 'Turno successivo' },
  speed: { en: 'Speed {{speed}}×', it: 'Velocità {{speed}}×' },
  scrubber: { en: 'Moment of the game', it: 'Momento della partita' },
  turn: { en: 'This turn', it: 'Questo turno' },
  opening: { en: 'The start', it: 'La partenza' },
  invitation: {
    en: 'Press Play to see what really happened, or pick a highlight.',
    it: 'Premi Avvia per vedere com’è andata davvero, o scegli un momento.',
  },
  keys: {
    en: 'Space plays and pauses, the arrows step, Page Down goes to the next highlight, and 0 to 9 change the point of view.',
    it: 'Spazio avvia e ferma, le frecce cambiano turno, Pag giù salta al prossimo momento, i tasti da 0 a 9 cambiano il punto di vista.',
  },
  crews: { en: 'Crews', it: 'Equipaggi' },
  objectives: { en: 'Objectives: {{done}} of {{of}}', it: 'Obiettivi: {{done}} su {{of}}' },
  tab: {
    highlights: { en: 'Highlights', it: 'Momenti' },
    missions: { en: 'Missions', it: 'Missioni' },
    radio: { en: 'Radio', it: 'Radio' },
    standings: { en: 'Standings', it: 'Classifica' },
  },
  noHighlights: { en: 'A quiet voyage: nothing stands out.', it: 'Un viaggio tranquillo: nulla da segnalare.' },
  noMissions: { en: 'No crew had a mission.', it: 'Nessun equipaggio aveva una missione.' },
  newOrders: { en: 'New orders, from round {{round}}', it: 'Nuovi ordini, dal giro {{round}}' },
  cameWithin: { en: 'Came within {{cells}}', it: 'Arrivata a {{cells}}' },
  wasThere: { en: 'Was right there', it: 'Era proprio lì' },
  radioSilence: { en: 'Radio silence, from start to finish.', it: 'Silenzio radio dall’inizio alla fine.' },
  between: { en: '{{ship}} and {{other}}', it: '{{ship}} e {{other}}' },
  nothingTyped: {
    en: 'Nothing was typed. What is said aloud is not recorded.',
    it: 'Nessun messaggio scritto. Ciò che si dice a voce non viene registrato.',
  },
  wins: { en: '{{ship}} wins', it: 'Vince {{ship}}' },
  nobodyWins: { en: 'Nobody wins', it: 'Non vince nessuno' },
  unfinished: { en: 'The game is not over yet', it: 'La partita non è ancora finita' },
  figures: {
    en: 'Hull {{hull}} · Energy {{energy}} · Damage dealt {{damage}}',
    it: 'Danni rimasti {{hull}} · Energia {{energy}} · Colpi inflitti {{damage}}',
  },
  sameCell: { en: 'in the very same cell', it: 'nella stessa casella' },
  cellsAway: { en: '{{cells}} away', it: 'a {{cells}} di distanza' },
  highlight: {
    firstContact: {
      title: { en: 'First contact', it: 'Primo contatto' },
      story: { en: '{{ship}} sights {{other}}, {{cells}}.', it: '{{ship}} avvista {{other}}, {{cells}}.' },
    },
    nearMiss: {
      title: { en: 'The near miss', it: 'L’incontro mancato' },
      story: {
        en: '{{ship}} passes {{other}}, {{cells}}, and neither sees the other.',
        it: '{{ship}} incrocia {{other}} {{cells}}, e nessuno dei due equipaggi se ne accorge.',
      },
    },
    decisiveShot: {
      title: { en: 'The decisive shot', it: 'Il colpo decisivo' },
      story: { en: '{{ship}} destroys {{other}}.', it: '{{ship}} distrugge {{other}}.' },
    },
    heaviestVolley: {
      title: { en: 'The hardest blow survived', it: 'La bordata più dura' },
      story: {
        en: '{{ship}} puts {{figure}} hits through the shields of {{other}}.',
        it: '{{ship}} manda {{figure}} colpi oltre gli scudi di {{other}}, che resiste.',
      },
    },
    longestCloak: {
      title: { en: 'The longest cloak', it: 'L’occultamento più lungo' },
      story: { en: '{{ship}} vanishes for {{figure}} turns.', it: '{{ship}} sparisce per {{figure}} turni.' },
    },
    closestCall: {
      title: { en: 'The closest call', it: 'Per un soffio' },
      story: {
        en: '{{ship}} is down to hull {{figure}}, and lives.',
        it: '{{ship}} scende a Danni {{figure}}, e se la cava.',
      },
    },
    runningDry: {
      title: { en: 'Running dry', it: 'In riserva' },
      story: { en: '{{ship}} is down to {{figure}} energy.', it: '{{ship}} resta con {{figure}} di energia.' },
    },
    longestTalk: {
      title: { en: 'The longest parley', it: 'La trattativa più lunga' },
      story: {
        en: '{{ship}} and {{other}} trade {{figure}} messages.',
        it: '{{ship}} e {{other}} si scambiano {{figure}} messaggi.',
      },
    },
    winningMove: {
      title: { en: 'The winning move', it: 'La mossa vincente' },
      story: { en: '{{ship}} completes its mission.', it: '{{ship}} compie la sua missione.' },
    },
  },
} as const satisfies Phrases;
