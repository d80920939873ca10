import type { Translation } from '../../../phrases.ts';
import type { debrief as english } from '../../en/debrief/debrief.ts';

export const debrief: Translation<typeof english> = {
  name: 'Resoconto',
  loading: 'Leggo i diari di bordo…',
  opensByItself: 'Il resoconto si aprirà qui da solo.',
  retry: 'Riprova',
  save: 'Salva copia',
  saved: 'La copia è tra i download. Si apre in un browser, anche senza connessione.',
  viewpoint: 'Punto di vista',
  truth: 'La verità',
  believed: 'Quello che credeva {{ship}}',
  unaware: '{{ship}} non sa nulla di questo turno.',
  seenIn: 'giro {{round}}',
  cloaked: 'occultata',
  replay: 'Riproduzione',
  play: 'Avvia',
  pause: 'Pausa',
  back: 'Turno precedente',
  leave: 'Indietro',
  forward: 'Turno successivo',
  speed: 'Velocità {{speed}}×',
  scrubber: 'Momento della partita',
  turn: 'Questo turno',
  opening: 'La partenza',
  invitation: 'Premete Avvia per vedere com’è andata davvero, o scegliete un momento.',
  keys: 'Spazio avvia e ferma, le frecce cambiano turno, Pag giù salta al prossimo momento, i tasti da 0 a 9 cambiano il punto di vista.',
  crews: 'Equipaggi',
  objectives: 'Obiettivi: {{done}} su {{of}}',
  tab: {
    highlights: 'Momenti',
    missions: 'Missioni',
    objects: 'Misteri',
    radio: 'Radio',
    standings: 'Classifica',
  },
  objects: {
    was: {
      mine: 'Aspettava la prima nave che le si fermasse vicino.',
      wormhole: 'Portava in un’altra parte del settore.',
      nebula: 'Accecava i radar, da dentro e da fuori.',
      derelict: 'Non c’era più nessuno a bordo, e si poteva saccheggiare.',
      artefact: 'Si poteva portare a bordo.',
      beacon: 'Trasmetteva le carte dello spazio vicino.',
      creature: 'Si nutriva dell’energia delle navi.',
    },
    untold: 'Che cosa fosse lo sa solo il Master.',
    metBy: 'La scoperta è di {{ship}}.',
    unmet: 'Nessuno l’ha mai saputo.',
  },
  noHighlights: 'Un viaggio tranquillo: nulla da segnalare.',
  noMissions: 'Nessun equipaggio aveva una missione.',
  newOrders: 'Nuovi ordini, dal giro {{round}}',
  cameWithin: 'Arrivata a {{cells}}',
  wasThere: 'Era proprio lì',
  radioSilence: 'Silenzio radio dall’inizio alla fine.',
  between: '{{ship}} e {{other}}',
  nothingTyped: 'Nessun messaggio scritto. Ciò che si dice a voce non viene registrato.',
  unsettled: 'Alla fine restava ancora qualcosa da dare.',
  wins: 'Vince {{ship}}',
  nobodyWins: 'Non vince nessuno',
  unfinished: 'La partita non è ancora finita',
  figures: 'Danni sopportabili {{hull}} · Energia {{energy}} · Colpi inflitti {{damage}}',
  sameCell: 'nella stessa casella',
  cellsAway: 'a {{cells}} di distanza',
  finale: 'Il finale',
  finaleHint: 'Com’è finita, e un premio per ogni equipaggio.',
  awards: 'Premi',
  rank: { most: 'Più di ogni altro equipaggio.', only: 'Nessun altro può dirlo.' },
  turns_one: 'un turno',
  turns_other: '{{count}} turni',
  award: {
    tricksters: {
      title: 'Le lingue biforcute',
      deed_one: 'Una bugia, o una promessa mancata.',
      deed_other: '{{count}} tra bugie e promesse mancate.',
    },
    pirates: {
      title: 'I pirati',
      deed_one: 'Una stiva svuotata all’arrembaggio.',
      deed_other: '{{count}} arrembaggi con bottino.',
    },
    hunters: {
      title: 'I cacciatori',
      deed_one: 'Una nave distrutta.',
      deed_other: '{{count}} navi distrutte.',
    },
    frontRunners: {
      title: 'Le lepri',
      deed_one: 'Un turno in testa.',
      deed_other: '{{count}} turni in testa.',
    },
    ghosts: {
      title: 'I fantasmi',
      deed_one: 'Un turno sotto occultamento.',
      deed_other: '{{count}} turni sotto occultamento.',
    },
    gunners: {
      title: 'I cannonieri',
      deed_one: 'Un colpo a segno.',
      deed_other: '{{count}} colpi a segno.',
    },
    traders: {
      title: 'I mercanti',
      deed_one: 'Un accordo concluso.',
      deed_other: '{{count}} accordi conclusi.',
    },
    benefactors: {
      title: 'I generosi',
      deed: '{{count}} di energia ceduta.',
    },
    ironsides: {
      title: 'Gli inaffondabili',
      deed_one: 'Un colpo incassato senza perdere la nave.',
      deed_other: '{{count}} colpi incassati senza perdere la nave.',
    },
    phoenixes: {
      title: 'Le fenici',
      deed_one: 'Nave persa, e di nuovo in volo.',
      deed_other: 'Nave persa e di nuovo in volo, per {{count}} volte.',
    },
    doves: { title: 'Le colombe', deed: 'Mai un attacco, dall’inizio alla fine.' },
    traitors: {
      title: 'I traditori',
      deed_one: 'Un attacco a una nave che aveva motivo di fidarsi.',
      deed_other: 'Attacchi a {{count}} navi che avevano motivo di fidarsi.',
    },
    talkers: {
      title: 'Le voci del settore',
      deed_one: 'Un messaggio via radio.',
      deed_other: '{{count}} messaggi via radio.',
    },
    explorers: {
      title: 'Gli esploratori',
      deed_one: 'Un luogo nuovo sulla mappa.',
      deed_other: '{{count}} luoghi nuovi sulla mappa.',
    },
    scientists: {
      title: 'I curiosi',
      deed_one: 'Una lettura dei sensori.',
      deed_other: '{{count}} letture dei sensori.',
    },
    prospectors: {
      title: 'I minatori',
      deed: '{{count}} di energia raccolta.',
    },
    voyagers: {
      title: 'I giramondo',
      deed_one: 'Una casella percorsa.',
      deed_other: '{{count}} caselle percorse.',
    },
    sentries: {
      title: 'Le sentinelle',
      deed: 'Di guardia fino alla fine.',
    },
  },
  highlight: {
    firstContact: {
      title: 'Primo contatto',
      story: '{{ship}} avvista {{other}}, {{cells}}.',
    },
    nearMiss: {
      title: 'L’incontro mancato',
      story: '{{ship}} incrocia {{other}}, {{cells}}, e nessuno dei due equipaggi se ne accorge.',
    },
    decisiveShot: {
      title: 'Il colpo decisivo',
      story: '{{ship}} distrugge {{other}}.',
    },
    heaviestVolley: {
      title: 'La bordata più dura',
      story: '{{ship}} manda {{figure}} colpi oltre gli scudi di {{other}}, che resiste.',
    },
    longestCloak: {
      title: 'L’occultamento più lungo',
      story: '{{ship}} sparisce per {{figure}} turni.',
    },
    closestCall: {
      title: 'Per un soffio',
      story: '{{ship}} arriva a un passo dall’esplosione (Danni sopportabili: {{figure}}), e se la cava.',
    },
    runningDry: {
      title: 'In riserva',
      story: '{{ship}} resta con {{figure}} di energia.',
    },
    longestTalk: {
      title: 'La trattativa più lunga',
      story: '{{ship}} e {{other}} si scambiano {{figure}} messaggi.',
    },
    falsePlace: {
      title: 'La falsa pista',
      story: '{{ship}} trasmette a {{other}} una posizione falsa.',
    },
    brokenPromise: {
      title: 'La parola mancata',
      story: '{{ship}} non dà a {{other}} quello che aveva promesso.',
    },
    beat: {
      title: 'Un episodio della storia',
      story: '{{text}}',
    },
    twist: {
      title: 'Colpo di scena',
      story: '{{text}}',
    },
    unseen: {
      title: 'Sotto il naso',
      story: '{{ship}} spia {{other}} sotto occultamento, {{cells}}.',
    },
    firstBlood: {
      title: 'Il primo colpo',
      story: '{{ship}} colpisce {{other}}: è il primo attacco fra equipaggi che lascia il segno.',
    },
    ambush: {
      title: 'L’agguato',
      story: '{{ship}} esce dall’occultamento e colpisce {{other}}.',
    },
    robbery: {
      title: 'La rapina',
      story: '{{ship}} abborda {{other}} e si porta via «{{text}}».',
    },
    kill: {
      title: 'Una nave in meno',
      story: '{{ship}} distrugge {{other}}.',
    },
    wrecked: {
      title: 'Il naufragio',
      story: '{{ship}} va in pezzi, e l’equipaggio si salva nell’escape pod.',
    },
    holed: {
      title: 'Una falla di troppo',
      story: '{{ship}} non regge all’abbordaggio di {{other}}, e l’equipaggio si salva nell’escape pod.',
    },
    scuttled: {
      title: 'Abbandonare la nave',
      story: 'L’equipaggio di {{ship}} fa saltare la propria nave.',
    },
    deal: {
      title: 'Affare fatto',
      story: '{{ship}} promette a {{other}} {{give}}; {{other}}, in cambio, {{get}}.',
    },
    favour: {
      title: 'Senza contropartita',
      story: '{{ship}} promette a {{other}} {{give}}, senza nulla in cambio.',
    },
    handover: { title: 'Di mano in mano', story: '{{ship}} consegna «{{text}}» a {{other}}.' },
    betrayal: {
      title: 'Il tradimento',
      story: '{{ship}} attacca {{other}}, con cui aveva da poco stretto un accordo.',
    },
    turncoat: {
      title: 'Cade la maschera',
      story: '{{ship}} attacca {{other}}, proprio la nave che doveva proteggere.',
    },
    takesLead: {
      title: 'Lo dice la radio',
      story: '{{ship}} è a un passo dalla meta, e ora lo sanno tutti.',
    },
    takesPrize: {
      title: 'In testa',
      story: '{{ship}} ha a bordo «{{text}}», e la radio lo dice a tutti.',
    },
    snatch: {
      title: 'Cambio al comando',
      story: '{{ship}} abborda {{other}} e si prende «{{text}}».',
    },
    stopped: {
      title: 'Fine della fuga',
      story: '{{ship}} ferma {{other}}, che guidava la corsa.',
    },
    stoppedAtLast: {
      title: 'A un turno dalla meta',
      story: 'A {{other}} manca un solo turno, ma arriva {{ship}}.',
    },
    overtakes: {
      title: 'Il sorpasso',
      story: '{{ship}} supera {{other}}: nessuno è più avanti nella missione.',
    },
    cellsShort: {
      title: 'Mancava poco',
      story: '{{ship}} chiude con l’ultimo obiettivo {{cells}}.',
    },
    turnsShort: {
      title: 'Mancava poco',
      story: '{{ship}} è già sul posto: ancora {{turns}} e ce l’avrebbe fatta.',
    },
    winningMove: {
      title: 'La mossa vincente',
      story: '{{ship}} compie la sua missione.',
    },
  },
};
