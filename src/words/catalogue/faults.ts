import type { Phrases } from '../phrases.ts';

/** What can be wrong with a scenario, and what `plancia check` says. */
export const faults = {
  cause: {
    tooLarge: { en: 'A scenario may be 1 MB at most.', it: 'Uno scenario può occupare al massimo 1 MB.' },
    tooDeep: {
      en: 'Lists and keys are nested too deeply here, or an alias (*) contains itself.',
      it: 'Qui elenchi e chiavi sono annidati troppo a fondo, oppure un alias (*) contiene sé stesso.',
    },
    tooComplex: {
      en: 'The scenario holds too many lines or values, counting those that its aliases (*) repeat.',
      it: 'Lo scenario contiene troppe righe o troppi valori, contando quelli ripetuti dagli alias (*).',
    },
    encoding: {
      en: 'A character here cannot be read, most likely an accent. Save the file with the UTF-8 encoding, and retype it if it still looks wrong.',
      it: 'Qui c’è un carattere illeggibile, forse un accento. Salva il file con la codifica UTF-8 e, se resta sbagliato, riscrivilo.',
    },
    notText: {
      en: 'This is not plain text in a known encoding. Save it as plain text, with the UTF-8 encoding.',
      it: 'Non è testo semplice in una codifica nota. Salvalo come testo semplice, con la codifica UTF-8.',
    },
    notScenario: {
      en: 'There is no scenario here. One begins with “format: 1”, and has a title, a map and ships.',
      it: 'Qui non c’è uno scenario. Deve iniziare con “format: 1” e avere title, map e ships.',
    },
    secondDocument: {
      en: 'A second document begins here. A file holds one scenario: remove the “---” line.',
      it: 'Qui inizia un secondo documento. Un file contiene un solo scenario: togli la riga “---”.',
    },
    tab: {
      en: 'This line is indented with a tab. Use spaces.',
      it: 'Questa riga è rientrata con una tabulazione. Usa gli spazi.',
    },
    oddSpace: {
      en: 'There is a special space here, as there often is in pasted text. Retype this line’s spaces.',
      it: 'Qui c’è uno spazio speciale, come capita nei testi incollati. Riscrivi gli spazi di questa riga.',
    },
    fence: {
      en: 'This line of ``` came with pasted text. Remove it.',
      it: 'Questa riga con ``` è rimasta da un testo incollato. Toglila.',
    },
    indent: {
      en: 'The indentation is wrong. Keys that belong together must start in the same column.',
      it: 'Il rientro è sbagliato. Le chiavi dello stesso gruppo devono iniziare nella stessa colonna.',
    },
    colonInText: {
      en: 'There is a colon too many. Put a text that has a colon in "quotes", and give each key its own line or comma.',
      it: 'Ci sono due punti di troppo. Metti tra "virgolette" un testo che li contiene, e separa le chiavi andando a capo o con una virgola.',
    },
    noColon: {
      en: 'A key needs a colon and a space after it, as in “at: C4”.',
      it: 'Dopo una chiave servono i due punti e uno spazio, come in “at: C4”.',
    },
    needsQuotes: {
      en: 'This value begins with a sign that YAML reserves. If it is a text, put it in "quotes".',
      it: 'Questo valore inizia con un segno riservato in YAML. Se è un testo, mettilo tra "virgolette".',
    },
    unclosed: {
      en: 'The {{mark}} that opens here is not closed, or the lines that continue it are not indented.',
      it: 'Il segno {{mark}} aperto qui non viene chiuso, oppure le righe che lo continuano non sono rientrate.',
    },
    syntax: {
      en: 'This is not valid YAML. Check the indentation, colons, commas and quotes here.',
      it: 'Questo non è YAML valido. Controlla qui rientro, due punti, virgole e virgolette.',
    },
    newerFormat: {
      en: 'This scenario is in format {{format}}, which needs a newer Plancia. This one reads format 1.',
      it: 'Questo scenario è nel formato {{format}}, che richiede un Plancia più recente. Questo legge il formato 1.',
    },
    repeatedKey: { en: '“{{key}}” is given twice. Keep one.', it: '“{{key}}” compare due volte. Tienine una.' },
    missingKey: { en: '“{{key}}” is missing here.', it: 'Qui manca “{{key}}”.' },
    noValue: { en: '“{{key}}” has an empty value.', it: '“{{key}}” ha un valore vuoto.' },
    emptyList: { en: '“{{key}}” needs at least one entry.', it: '“{{key}}” richiede almeno una voce.' },
    unknownKey: {
      en: 'Unknown key “{{key}}”. The nearest known here is “{{nearest}}”.',
      it: 'Chiave sconosciuta “{{key}}”. La più simile ammessa qui è “{{nearest}}”.',
    },
    strayWords: {
      en: 'Unknown key “{{key}}”. The nearest known here is “{{nearest}}”. Between { }, a text with a comma needs "quotes", and a colon needs a space after it.',
      it: 'Chiave sconosciuta “{{key}}”. La più simile ammessa qui è “{{nearest}}”. Tra { }, un testo con una virgola va tra "virgolette", e dopo i due punti serve uno spazio.',
    },
    wrongType: { en: '“{{key}}” takes {{expected}}.', it: '“{{key}}” richiede {{expected}}.' },
    unknownChoice: {
      en: '“{{key}}” cannot be “{{value}}”. Choose from: {{choices}}.',
      it: '“{{key}}” non può essere “{{value}}”. Scegli tra: {{choices}}.',
    },
    tooLow: { en: '“{{key}}” must be at least {{limit}}.', it: '“{{key}}” deve valere almeno {{limit}}.' },
    tooHigh: { en: '“{{key}}” may be {{limit}} at most.', it: '“{{key}}” può valere al massimo {{limit}}.' },
    tooLong: {
      en: 'The text of “{{key}}” may have {{limit}} characters at most.',
      it: 'Il testo di “{{key}}” può avere al massimo {{limit}} caratteri.',
    },
    tooMany: {
      en: '“{{key}}” may list {{limit}} items at most.',
      it: '“{{key}}” può elencare al massimo {{limit}} voci.',
    },
    badCell: {
      en: '“{{value}}” is not a cell. Write the column’s letter, then the row’s number, as in C4.',
      it: '“{{value}}” non è una casella. Scrivi la lettera della colonna e poi il numero della riga, come in C4.',
    },
    offMap: {
      en: '{{cell}} is off the map, which runs from A1 to {{last}}.',
      it: '{{cell}} è fuori dalla mappa, che va da A1 a {{last}}.',
    },
    repeatedId: {
      en: 'The id “{{id}}” is already used on line {{firstLine}}. Each ship and thing needs its own.',
      it: 'L’id “{{id}}” è già usato alla riga {{firstLine}}. Ogni nave e ogni oggetto deve avere il suo.',
    },
    oneGoal: {
      en: 'A goal takes exactly one of these keys: {{choices}}. For several goals, list them under all, any or sequence.',
      it: 'Un obiettivo vuole una sola di queste chiavi: {{choices}}. Se gli obiettivi sono più d’uno, elencali sotto all, any o sequence.',
    },
    oneCue: {
      en: '“when” takes exactly one of these keys: {{choices}}. For several, write an event for each.',
      it: '“when” vuole una sola di queste chiavi: {{choices}}. Se ne servono di più, scrivi un evento per ciascuna.',
    },
    oneEffect: {
      en: 'An effect takes exactly one of these keys: {{choices}}. For several effects, begin each with “- ”.',
      it: 'Un effetto vuole una sola di queste chiavi: {{choices}}. Se gli effetti sono più d’uno, inizia ciascuno con “- ”.',
    },
    oneOrder: {
      en: '“orders” takes exactly one of these keys: {{choices}}.',
      it: '“orders” vuole una sola di queste chiavi: {{choices}}.',
    },
    unknownPlace: {
      en: '“{{id}}” is neither a cell, such as C4, nor the id of a ship or thing.',
      it: '“{{id}}” non è una casella, come C4, né l’id di una nave o di un oggetto.',
    },
    unknownItem: {
      en: 'Nothing holds or gives “{{value}}”. Put it in some “cargo”, name an artefact so, or give it with an event’s “item”.',
      it: 'Niente contiene o consegna “{{value}}”. Mettilo in un “cargo”, dai questo nome a un artefact, o consegnalo con “item” in un evento.',
    },
    unknownObjective: {
      en: 'No objective has the id “{{value}}”. Add “id: {{value}}” to the one that you mean.',
      it: 'Nessun obiettivo ha l’id “{{value}}”. Aggiungi “id: {{value}}” a quello che intendi.',
    },
    wrongKind: {
      en: '“{{id}}” is {{kind}}, and this needs {{kinds}}.',
      it: '“{{id}}” è {{kind}}, mentre qui serve {{kinds}}.',
    },
    tooFewGoals: {
      en: '“atLeast” asks for {{need}} goals, and “of” lists only {{listed}}.',
      it: '“atLeast” chiede {{need}} obiettivi, ma “of” ne elenca solo {{listed}}.',
    },
    notMasters: {
      en: 'Only the Master’s ships follow “orders”, and “{{id}}” does not have “control: master”.',
      it: 'Solo le navi del Master seguono “orders”, e “{{id}}” non ha “control: master”.',
    },
    shippedName: {
      en: '“{{id}}” already comes with Plancia. Give yours another id.',
      it: '“{{id}}” è già incluso in Plancia. Scegli un altro id.',
    },
    byNobody: {
      en: 'No ship sets off a “{{key}}” event, so it takes no “by”. To aim an effect at one ship, give that effect a “to”.',
      it: 'Un evento “{{key}}” non è provocato da una nave, quindi non ammette “by”. Per rivolgere un effetto a una sola nave, aggiungigli “to”.',
    },
    nobodyToMove: {
      en: 'No ship sets this event off, so say what to move, as in { move: ID, to: C4 }.',
      it: 'Questo evento non è provocato da una nave, quindi indica che cosa spostare, come in { move: ID, to: C4 }.',
    },
    bareOrder: {
      en: '“{{key}}” needs to know where, as in { guard: C4 } or { patrol: [C4, K9] }.',
      it: 'A “{{key}}” serve un luogo, come in { guard: C4 } o { patrol: [C4, K9] }.',
    },
    cellMoved: {
      en: 'With “to”, “move” takes the id of what moves, not a cell.',
      it: 'Insieme a “to”, “move” vuole l’id di ciò che si sposta, non una casella.',
    },
    unknownTarget: {
      en: 'No ship or thing has the id “{{id}}”.',
      it: 'Nessuna nave e nessun oggetto ha l’id “{{id}}”.',
    },
    cannotOrbit: {
      en: '“{{id}}” is {{kind}}, and only a planet can be orbited. Use dock.',
      it: '“{{id}}” è {{kind}}, e si orbita solo attorno a un pianeta. Usa dock.',
    },
    cannotDock: {
      en: '“{{id}}” is {{kind}}, where a ship cannot dock. Use orbit.',
      it: '“{{id}}” è {{kind}}, dove non si può attraccare. Usa orbit.',
    },
    cannotDestroy: {
      en: '“{{id}}” is {{kind}}, and only a ship can be destroyed.',
      it: '“{{id}}” è {{kind}}, e si può distruggere solo una nave.',
    },
    ownTarget: {
      en: '“{{id}}” is the ship that has this mission. Name something else.',
      it: '“{{id}}” è la nave che ha questa missione. Indica qualcos’altro.',
    },
    aboveLimit: {
      en: '“{{key}}” is {{value}}, above this ship’s limit of {{limit}}. Lower it, or add “limits: { {{key}}: {{value}} }”.',
      it: '“{{key}}” vale {{value}}, oltre il limite di {{limit}} di questa nave. Abbassalo, o aggiungi “limits: { {{key}}: {{value}} }”.',
    },
    powerAboveHull: {
      en: '“power” adds up to {{total}}, and may not exceed the ship’s hull of {{hull}}.',
      it: 'Il totale di “power” è {{total}}, e non può superare i Danni della nave (hull), che sono {{hull}}.',
    },
    noCrew: {
      en: '“ships” needs at least one ship whose control is crew or computer.',
      it: 'In “ships” serve almeno una nave con control: crew oppure computer.',
    },
    tooManyCrews: {
      en: 'A game takes {{limit}} crews at most, computer rivals included.',
      it: 'Una partita ammette al massimo {{limit}} equipaggi, compresi i rivali del computer.',
    },
    moreFaults: {
      en: 'More faults follow. Mend these first {{limit}}, then check again.',
      it: 'Seguono altri errori. Correggi questi primi {{limit}}, poi ricontrolla.',
    },
  },
  nearest: { en: 'The nearest is “{{nearest}}”.', it: 'Il più simile è “{{nearest}}”.' },
  or: { en: ' or ', it: ' o ' },
  expected: {
    number: { en: 'a whole number, in digits only', it: 'un numero intero, di sole cifre' },
    boolean: { en: 'true or false', it: 'true o false' },
    text: {
      en: 'a text; one that begins with [ or { needs "quotes"',
      it: 'un testo; se inizia con [ o { va tra "virgolette"',
    },
    cell: { en: 'a cell, such as C4', it: 'una casella, come C4' },
    list: {
      en: 'a list: [a, b], or lines that begin with “- ”',
      it: 'un elenco: [a, b], o righe che iniziano con “- ”',
    },
    keys: {
      en: 'keys with their values, as in { key: value }',
      it: 'chiavi con i loro valori, come in { chiave: valore }',
    },
  },
  file: {
    missing: {
      en: 'There is no such file, and no shipped scenario has this name ({{names}}).',
      it: 'Il file non esiste, e nessuno scenario incluso ha questo nome ({{names}}).',
    },
    folder: {
      en: 'This is a folder. Name a scenario file.',
      it: 'Questa è una cartella. Indica il file di uno scenario.',
    },
    forbidden: { en: 'You have no permission to read this file.', it: 'Non hai il permesso di leggere questo file.' },
    unreadable: { en: 'This file cannot be read.', it: 'Non si riesce a leggere questo file.' },
  },
  check: {
    sound: { en: '“{{title}}” is ready to play.', it: '“{{title}}” è pronto per essere giocato.' },
    contents: {
      en: 'Map: {{width}} × {{height}}. Crews: {{crews}}. Computer rivals: {{rivals}}. Master’s ships: {{fleet}}. Other things: {{things}}.',
      it: 'Mappa: {{width}} × {{height}}. Equipaggi: {{crews}}. Rivali del computer: {{rivals}}. Navi del Master: {{fleet}}. Altri oggetti: {{things}}.',
    },
  },
} as const satisfies Phrases;
