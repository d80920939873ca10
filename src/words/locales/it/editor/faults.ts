import type { Translation } from '../../../phrases.ts';
import type { faults as english } from '../../en/editor/faults.ts';

export const faults: Translation<typeof english> = {
  cause: {
    tooLarge: 'Uno scenario può occupare al massimo 1 MB.',
    tooDeep: 'Qui elenchi e chiavi sono annidati troppo a fondo, oppure un alias (*) contiene sé stesso.',
    tooComplex: 'Lo scenario contiene troppe righe o troppi valori, contando quelli ripetuti dagli alias (*).',
    encoding:
      'Qui c’è un carattere illeggibile, forse un accento. Salva il file con la codifica UTF-8 e, se resta sbagliato, riscrivilo.',
    notText: 'Non è testo semplice in una codifica nota. Salvalo come testo semplice, con la codifica UTF-8.',
    notScenario: 'Qui non c’è uno scenario. Deve iniziare con “format: 1” e avere title, map e ships.',
    secondDocument: 'Qui inizia un secondo documento. Un file contiene un solo scenario: togli la riga “---”.',
    tab: 'Questa riga è rientrata con una tabulazione. Usa gli spazi.',
    oddSpace: 'Qui c’è uno spazio speciale, come capita nei testi incollati. Riscrivi gli spazi di questa riga.',
    fence: 'Questa riga con ``` è rimasta da un testo incollato. Toglila.',
    indent: 'Il rientro è sbagliato. Le chiavi dello stesso gruppo devono iniziare nella stessa colonna.',
    colonInText:
      'Ci sono due punti di troppo. Metti tra "virgolette" un testo che li contiene, e separa le chiavi andando a capo o con una virgola.',
    noColon: 'Dopo una chiave servono i due punti e uno spazio, come in “at: C4”.',
    needsQuotes: 'Questo valore inizia con un segno riservato in YAML. Se è un testo, mettilo tra "virgolette".',
    unclosed: 'Il segno {{mark}} aperto qui non viene chiuso, oppure le righe che lo continuano non sono rientrate.',
    syntax: 'Questo non è YAML valido. Controlla qui rientro, due punti, virgole e virgolette.',
    newerFormat:
      'Questo scenario è nel formato {{format}}, che richiede un Plancia più recente. Questo legge il formato 1.',
    repeatedKey: '“{{key}}” compare due volte. Tienine una.',
    missingKey: 'Qui manca “{{key}}”.',
    noValue: '“{{key}}” ha un valore vuoto.',
    emptyList: '“{{key}}” richiede almeno una voce.',
    unknownKey: 'Chiave sconosciuta “{{key}}”. La più simile ammessa qui è “{{nearest}}”.',
    strayWords:
      'Chiave sconosciuta “{{key}}”. La più simile ammessa qui è “{{nearest}}”. Tra { }, un testo con una virgola va tra "virgolette", e dopo i due punti serve uno spazio.',
    wrongType: '“{{key}}” richiede {{expected}}.',
    unknownChoice: '“{{key}}” non può essere “{{value}}”. Scegli tra: {{choices}}.',
    tooLow: '“{{key}}” deve valere almeno {{limit}}.',
    tooHigh: '“{{key}}” può valere al massimo {{limit}}.',
    tooLong: 'Il testo di “{{key}}” può avere al massimo {{limit}} caratteri.',
    tooMany: '“{{key}}” può elencare al massimo {{limit}} voci.',
    badCell: '“{{value}}” non è una casella. Scrivi la lettera della colonna e poi il numero della riga, come in C4.',
    offMap: '{{cell}} è fuori dalla mappa, che va da A1 a {{last}}.',
    repeatedId: 'L’id “{{id}}” è già usato alla riga {{firstLine}}. Ogni nave e ogni oggetto deve avere il suo.',
    oneGoal:
      'Un obiettivo vuole una sola di queste chiavi: {{choices}}. Se gli obiettivi sono più d’uno, elencali sotto all, any o sequence.',
    oneCue: '“when” vuole una sola di queste chiavi: {{choices}}. Se ne servono di più, scrivi un evento per ciascuna.',
    oneEffect:
      'Un effetto vuole una sola di queste chiavi: {{choices}}. Se gli effetti sono più d’uno, inizia ciascuno con “- ”.',
    oneOrder: '“orders” vuole una sola di queste chiavi: {{choices}}.',
    unknownPlace: '“{{id}}” non è una casella, come C4, né l’id di una nave o di un oggetto.',
    unknownItem:
      'Niente contiene o consegna “{{value}}”. Mettilo in un “cargo”, dai questo nome a un artefact, o consegnalo con “item” in un evento.',
    unknownBeat: 'Nessun episodio ha l’id “{{value}}”. Aggiungi “id: {{value}}” a quello che intendi.',
    cannotWin:
      '“{{id}}” è una nave del Master, e non può vincere. Indica la nave di un equipaggio, un rivale del computer o un ruolo.',
    neverTold: 'Questo brano non verrebbe mai letto: le sue condizioni si contraddicono.',
    lateTwist:
      'Questo colpo di scena sarebbe disponibile dal giro {{from}}, ma la partita finisce dopo il giro {{lastRound}}. Abbassa “from”, o alza “lastRound”.',
    unknownObjective: 'Nessun obiettivo ha l’id “{{value}}”. Aggiungi “id: {{value}}” a quello che intendi.',
    wrongKind: '“{{id}}” è {{kind}}, mentre qui serve {{kinds}}.',
    tooFewGoals: '“atLeast” chiede {{need}} obiettivi, ma “of” ne elenca solo {{listed}}.',
    notMasters: 'Solo le navi del Master seguono “orders”, e “{{id}}” non ha “control: master”.',
    shippedName: '“{{id}}” è già incluso in Plancia. Scegli un altro id.',
    byNobody:
      'Un evento “{{key}}” non è provocato da una nave, quindi non ammette “by”. Per rivolgere un effetto a una sola nave, aggiungigli “to”.',
    nobodyToMove:
      'Questo evento non è provocato da una nave, quindi indica che cosa spostare, come in { move: ID, to: C4 }.',
    bareOrder: 'A “{{key}}” serve un luogo, come in { guard: C4 } o { patrol: [C4, K9] }.',
    cellMoved: 'Insieme a “to”, “move” vuole l’id di ciò che si sposta, non una casella.',
    unknownTarget: 'Nessuna nave e nessun oggetto ha l’id “{{id}}”.',
    cannotOrbit: '“{{id}}” è {{kind}}, e si orbita solo attorno a un pianeta. Usa dock.',
    cannotDock: '“{{id}}” è {{kind}}, dove non si può attraccare. Usa orbit.',
    cannotDestroy: '“{{id}}” è {{kind}}, e si può distruggere solo una nave.',
    ownTarget: '“{{id}}” è la nave che ha questa missione. Indica qualcos’altro.',
    aboveLimit:
      '“{{key}}” vale {{value}}, oltre il limite di {{limit}} di questa nave. Abbassalo, o aggiungi “limits: { {{key}}: {{value}} }”.',
    powerAboveHull:
      'Il totale di “power” è {{total}}, e non può superare i Danni sopportabili (hull), che sono {{hull}}.',
    noCrew: 'In “ships” serve almeno una nave con control: crew oppure computer.',
    tooManyCrews: 'Una partita ammette al massimo {{limit}} equipaggi, compresi i rivali del computer.',
    oneDraw: 'Un sorteggio vuole esattamente una di queste chiavi: {{choices}}.',
    crewsOutside: 'Questo scenario si gioca con un numero di equipaggi da {{min}} a {{max}}, non con {{crews}}.',
    crewsFixed: 'Questo scenario ha un numero fisso di equipaggi: {{min}}, non {{crews}}.',
    crewsListed:
      '“max” vale {{max}}, ma le navi per equipaggi in “ships” sono {{listed}}. I due numeri devono coincidere.',
    crewOnly:
      'La nave di un equipaggio non vuole “only”: con meno equipaggi restano fuori le ultime dell’elenco. Indica il minimo in “crews”.',
    absent: '“{{id}}” non è in partita. Aggiungi “only: { with: {{id}} }” a ciò che lo nomina, o indica qualcos’altro.',
    noGoalLeft: 'Di questo traguardo non resta nulla. Lascia almeno un obiettivo in ogni partita.',
    inNoGame:
      'Questo non entra in nessuna partita: il suo “only” non vale mai, o è un ruolo per cui non avanza un equipaggio.',
    circular: 'Questo dipende da sé stesso, direttamente o attraverso altro, oppure da una catena troppo lunga.',
    drawnTooLong: 'Con i sorteggi al loro posto, il testo diventa troppo lungo.',
    nothingToDraw: '“{{id}}” non ha nulla da dare. Gli serve una voce, o un caso, per ogni partita in cui è usato.',
    nameless: 'Questo testo nomina “{{id}}”, che non ha un nome da mostrare. Dagli un “name”.',
    secretInPublic:
      'Tutti leggono “title” e “summary” prima della partita, e “${{name}}” svelerebbe un ruolo o un sorteggio. Spostalo in un “briefing”, o in “notes”.',
    unsigned: '“{{id}}” è un sorteggio. Per il suo risultato scrivi “${{id}}”.',
    cellOfThing: '“{{id}}” non è una casella. Per la casella da cui parte scrivi “${{id}}.at”.',
    bracedSign: 'Dopo il “$” non vanno le graffe. Scrivi “${{name}}”.',
    bareCrews:
      '“crews” richiede il numero minimo di equipaggi, come in { min: 2 }. Il massimo è il numero delle navi elencate per gli equipaggi.',
    unknownPresence: '“{{id}}” non è l’id di una nave, di un oggetto o di un ruolo, né una parola di un “oneOf”.',
    unknownSign:
      '“${{name}}” non indica alcun sorteggio, ruolo, nave o oggetto. Per un semplice segno del dollaro davanti a una parola scrivi “$$”.',
    noOwnShip: '“${{name}}” si può usare solo dentro la nave di un equipaggio o dentro un ruolo.',
    noSuchPart:
      '“${{sign}}” non significa nulla. Un numero segue solo uno “shuffle”, e “.at” solo una nave o un oggetto.',
    pastTheList: '“${{sign}}” non è nell’elenco, i cui posti vanno da 1 a {{count}}.',
    tooManyGames:
      'I sorteggi si combinano in troppi modi per controllarli: bisognerebbe provare più di {{limit}} partite. Usane meno negli “only”, nelle cifre, nei carichi e per scegliere navi.',
    moreFaults: 'Seguono altri errori. Correggi questi primi {{limit}}, poi ricontrolla.',
  },
  nearest: 'Il più simile è “{{nearest}}”.',
  occasion: {
    some: 'Succede {{games}}.',
    rare: 'Succede solo in alcune partite dello scenario.',
    crews_one: 'con {{numbers}} equipaggio',
    crews_other: 'con {{numbers}} equipaggi',
    drawn: 'quando il sorteggio dà {{drawn}}',
  },
  or: ' o ',
  expected: {
    number: 'un numero intero, di sole cifre',
    boolean: 'true o false',
    text: 'un testo; se inizia con [ o { va tra "virgolette"',
    cell: 'una casella, come C4',
    list: 'un elenco: [a, b], o righe che iniziano con “- ”',
    keys: 'chiavi con i loro valori, come in { chiave: valore }',
  },
  file: {
    missing: 'Il file non esiste, e nessuno scenario incluso ha questo nome ({{names}}).',
    folder: 'Questa è una cartella. Indica il file di uno scenario.',
    forbidden: 'Non hai il permesso di leggere questo file.',
    unreadable: 'Non si riesce a leggere questo file.',
  },
  check: {
    sound: '“{{title}}” è pronto per essere giocato.',
    range: 'Equipaggi: da {{min}} a {{max}}. Le cifre qui sotto valgono per {{usual}}.',
    drawn: 'Viene sorteggiato di nuovo a ogni partita, e ogni sorteggio è valido.',
    seed: 'È stato sorteggiato con --seed {{seed}}. Non farlo sapere agli equipaggi.',
    contents:
      'Mappa: {{width}} × {{height}}. Equipaggi: {{crews}}. Rivali del computer: {{rivals}}. Navi del Master: {{fleet}}. Altri oggetti: {{things}}.',
  },
};
