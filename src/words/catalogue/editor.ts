import type { Phrases } from '../phrases.ts';
import { editorForms } from './editor/forms.ts';
import { editorVariants } from './editor/variants.ts';

/** The scenario editor. */
export const editor = {
  ...editorForms,
  ...editorVariants,
  name: { en: 'Scenario editor', it: 'Editor di scenari' },
  untitled: { en: 'My scenario', it: 'Il mio scenario' },
  home: { en: 'Back to the host’s page', it: 'Torna alla pagina di chi ospita' },
  undo: { en: 'Undo', it: 'Annulla' },
  redo: { en: 'Redo', it: 'Ripeti' },
  save: { en: 'Save', it: 'Salva' },
  solo: { en: 'Try it alone', it: 'Prova da solo' },
  play: { en: 'Play', it: 'Gioca' },
  contents: { en: 'What the scenario holds', it: 'Contenuto dello scenario' },
  panes: { en: 'Map or file', it: 'Mappa o file' },
  source: { en: 'YAML file', it: 'File YAML' },
  unkept: {
    en: 'This browser will not keep your draft. Press Save before you leave the page.',
    it: 'Questo browser non riesce a conservare la bozza. Premi Salva prima di lasciare la pagina.',
  },
  entrance: {
    lead: {
      en: 'Place ships on a map and give each a secret mission. It takes no programming.',
      it: 'Disponi le navi sulla mappa e dai a ognuna una missione segreta. Non serve saper programmare.',
    },
    write: { en: 'Write your own', it: 'Scrivine uno tu' },
    copy: { en: 'Edit a copy', it: 'Modifica una copia' },
    resume: { en: 'Back to “{{title}}”', it: 'Riprendi «{{title}}»' },
  },
  page: {
    scenario: { en: 'Title and map', it: 'Titolo e mappa' },
    table: { en: 'How it is run', it: 'Conduzione' },
    rules: { en: 'House rules', it: 'Regole della casa' },
  },
  list: {
    ships: { en: 'Ships, in turn order', it: 'Navi, in ordine di turno' },
    things: { en: 'In space', it: 'Nello spazio' },
    events: { en: 'Events', it: 'Eventi' },
    none: { en: 'Nothing yet.', it: 'Ancora niente.' },
    addEvent: { en: 'Add an event', it: 'Aggiungi un evento' },
  },
  map: {
    name: { en: 'Map', it: 'Mappa' },
    palette: { en: 'Place on the map', it: 'Da mettere sulla mappa' },
    empty: {
      en: 'Choose “Crew”, then tap a cell to place the first ship.',
      it: 'Scegli «Equipaggio», poi tocca una casella per mettere la prima nave.',
    },
    hint: {
      en: 'Choose what to add, then tap a cell. Drag to move, tap to edit.',
      it: 'Scegli che cosa aggiungere e tocca una casella. Trascina per spostare, tocca per modificare.',
    },
    placing: { en: '{{what}}: tap the cell where it goes.', it: '{{what}}: tocca la casella in cui va.' },
    pickingCell: { en: '{{label}}: tap a cell.', it: '{{label}}: tocca una casella.' },
    pickingPlace: {
      en: '{{label}}: tap a cell, a ship or a thing.',
      it: '{{label}}: tocca una casella, una nave o un oggetto.',
    },
    faulty: { en: 'to mend', it: 'da correggere' },
    later: { en: 'comes later', it: 'arriva dopo' },
  },
  form: {
    name: { en: 'Details', it: 'Dettagli' },
    more: { en: 'More', it: 'Altro' },
    needed: { en: 'This needs filling in.', it: 'Da compilare.' },
    choose: { en: 'Choose…', it: 'Scegli…' },
    nothingFits: { en: 'There is none yet', it: 'Non ce n’è ancora' },
    theCell: { en: 'Cell {{cell}}', it: 'Casella {{cell}}' },
    seconds: { en: '{{seconds}} seconds', it: '{{seconds}} secondi' },
    pick: { en: 'Pick on the map: {{label}}', it: 'Scegli sulla mappa: {{label}}' },
    both: { en: 'In both languages: {{label}}', it: 'In entrambe le lingue: {{label}}' },
    taken: { en: 'That id is taken.', it: 'Questo id è già in uso.' },
    cell: { en: 'That would read as a cell.', it: 'Si confonderebbe con una casella.' },
    raise: { en: 'Move up: {{label}}', it: 'Sposta su: {{label}}' },
    sooner: { en: 'Earlier in the turn order', it: 'Anticipa nell’ordine di turno' },
    copy: { en: 'Duplicate: {{label}}', it: 'Duplica: {{label}}' },
    remove: { en: 'Remove: {{label}}', it: 'Rimuovi: {{label}}' },
    removed: {
      en: 'Removed: {{label}}. Undo brings it back.',
      it: 'Hai rimosso {{label}}. Con Annulla torna al suo posto.',
    },
    locked: {
      en: 'The forms come back once the YAML file can be read. Mend it, or undo.',
      it: 'I moduli tornano appena il file YAML si può leggere. Correggilo, oppure annulla.',
    },
  },
  faults: {
    name: { en: 'Faults', it: 'Errori' },
    none: { en: 'Ready to play', it: 'Pronto da giocare' },
    count_one: { en: '1 thing to mend', it: '1 cosa da correggere' },
    count_other: { en: '{{count}} things to mend', it: '{{count}} cose da correggere' },
    line: { en: 'line {{line}}', it: 'riga {{line}}' },
    empty: { en: '“{{label}}” needs filling in.', it: '«{{label}}» è da compilare.' },
    noCrew: { en: 'Place at least one crew on the map.', it: 'Metti sulla mappa almeno un equipaggio.' },
    aimless: { en: 'No goal yet for {{ships}}.', it: 'Ancora nessun obiettivo per {{ships}}.' },
    first: { en: 'First mend what is listed under the map.', it: 'Prima correggi quel che è elencato sotto la mappa.' },
  },
  open: {
    button: { en: 'Open', it: 'Apri' },
    title: { en: 'Open a scenario', it: 'Apri uno scenario' },
    blank: { en: 'Start afresh', it: 'Parti da zero' },
    file: { en: 'Open a file', it: 'Apri un file' },
    drafts: { en: 'Your drafts', it: 'Le tue bozze' },
    shipped: { en: 'Copy one of Plancia’s', it: 'Copia uno di quelli inclusi' },
    current: { en: 'Open now', it: 'Aperta ora' },
    safe: {
      en: 'This browser keeps every draft, whatever you open. Save makes a file to keep or share.',
      it: 'Questo browser conserva ogni bozza, qualunque cosa tu apra. Salva ne fa un file da tenere o da condividere.',
    },
    discard: { en: 'Delete the draft “{{title}}”?', it: 'Eliminare la bozza «{{title}}»?' },
    discarded: {
      en: 'It cannot be brought back. Files that you saved are not touched.',
      it: 'Non si potrà recuperare. I file che hai salvato restano dove sono.',
    },
    confirm: { en: 'Delete it', it: 'Elimina' },
  },
  job: {
    stop: { en: 'Stop', it: 'Interrompi' },
    failed: {
      en: 'That could not be finished. Check that Plancia is running, and try again.',
      it: 'Non è stato possibile finire. Controlla che Plancia sia avviato e riprova.',
    },
  },
  generate: {
    button: { en: 'Generate', it: 'Genera' },
    title: { en: 'Generate a scenario', it: 'Genera uno scenario' },
    lead: {
      en: 'A fresh map with interlocking secret missions, checked by computer crews. Play it as it is, or make it your own.',
      it: 'Una mappa nuova con missioni segrete intrecciate, verificata da equipaggi del computer. Giocala così com’è, o falla tua.',
    },
    minutes: { en: 'Minutes', it: 'Minuti' },
    running: { en: 'Drawing and checking…', it: 'Disegno e verifico…' },
    doubtful: {
      en: 'This is the best of several tries, and it missed a check. Simulate it, or generate another.',
      it: 'È il migliore di vari tentativi, ma non ha superato una verifica. Simulalo, o generane un altro.',
    },
  },
  simulate: {
    button: { en: 'Simulate', it: 'Simula' },
    title: { en: 'Simulation', it: 'Simulazione' },
    lead: {
      en: 'Computer crews play your scenario over and over, to show who wins and how long it takes.',
      it: 'Equipaggi del computer giocano il tuo scenario più e più volte, per mostrare chi vince e quanto dura.',
    },
    games: { en: 'Games', it: 'Partite' },
    strength: { en: 'Crews', it: 'Equipaggi' },
    running: { en: 'The crews are flying…', it: 'Gli equipaggi sono in volo…' },
    fair: { en: 'Fair.', it: 'Equo.' },
    unfair: { en: 'Not fair yet.', it: 'Non ancora equo.' },
    advice: {
      en: 'Move a ship nearer its goal or farther, add or drop an objective, and say where to look for whatever is not charted.',
      it: 'Avvicina o allontana una nave dalla sua meta, aggiungi o togli un obiettivo, e indica dove cercare ciò che non è sulla mappa.',
    },
    report: { en: 'The report, with its plots', it: 'Il rapporto, con i grafici' },
  },
} as const satisfies Phrases;
