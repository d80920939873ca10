import type { Phrases } from '../phrases.ts';

/** A game with no Master, and the computer at the helm. */
export const solo = {
  title: { en: 'Game', it: 'Partita' },
  pause: { en: 'Pause', it: 'Pausa' },
  resume: { en: 'Resume', it: 'Riprendi' },
  paused: { en: 'A commander has paused the game.', it: 'Un Comandante ha messo in pausa la partita.' },
  ended: { en: 'A commander has ended the game.', it: 'Un Comandante ha chiuso la partita.' },
  saved: {
    en: 'Every move is saved: you can leave, and resume another day.',
    it: 'Ogni mossa è salvata: puoi uscire e riprendere un altro giorno.',
  },
  commanderOnly: {
    en: 'Only a commander sets the clock, pauses or ends the game.',
    it: 'Solo un Comandante regola il tempo, mette in pausa o chiude la partita.',
  },
  back: { en: 'Back to the scenarios', it: 'Torna agli scenari' },
  distress: { en: 'The other ships will learn where you are.', it: 'Le altre navi sapranno dove siete.' },
  parties: { en: 'The dice decide how it goes.', it: 'L’esito lo decidono i dadi.' },
  clock: {
    label: { en: 'Time for a turn', it: 'Tempo per turno' },
    none: { en: 'No clock', it: 'Libero' },
    seconds: { en: '{{seconds}} s', it: '{{seconds}} s' },
  },
  invite: {
    title: { en: 'Invite friends', it: 'Invita gli amici' },
    where: { en: 'Aboard which ship', it: 'Su quale nave' },
    ours: { en: 'This crew', it: 'Con noi' },
    pick: {
      en: 'Pick a ship to show its code. Whoever has a code can see that ship’s secrets.',
      it: 'Scegli una nave per mostrarne il codice. Chi ha un codice vede i segreti di quella nave.',
    },
    taken: {
      en: '{{ship}} has its own crew, who can invite others from their bridge.',
      it: '{{ship}} ha il suo equipaggio, che può invitare altri dalla propria plancia.',
    },
    lent: {
      en: 'The computer is flying {{ship}} for its crew, who can take it back.',
      it: 'Il computer guida {{ship}} per conto del suo equipaggio, che può riprenderla.',
    },
    crewmate: {
      en: 'A friend on this Wi-Fi scans the code, and joins you aboard {{ship}}.',
      it: 'Un amico su questa rete Wi-Fi inquadra il codice e sale con te su {{ship}}.',
    },
    rival: {
      en: 'A friend on this Wi-Fi scans the code, takes {{ship}} over from the computer, and plays against you.',
      it: 'Un amico su questa rete Wi-Fi inquadra il codice, prende {{ship}} al posto del computer e gioca contro di te.',
    },
  },
  awaited: {
    present: { en: 'Waiting for the order of {{ship}}.', it: 'Si aspetta l’ordine di {{ship}}.' },
    gone: { en: 'Have they left?', it: 'Sono andati via?' },
    noCommander: {
      en: 'Waiting for {{ship}}, which has no commander connected.',
      it: 'Si aspetta {{ship}}, che non ha un Comandante collegato.',
    },
    offline: {
      en: 'Waiting for {{ship}}, where nobody is connected.',
      it: 'Si aspetta {{ship}}, dove nessuno è collegato.',
    },
    empty: {
      en: 'Waiting for {{ship}}, which has nobody aboard.',
      it: 'Si aspetta {{ship}}, che non ha nessuno a bordo.',
    },
  },
  handBack: {
    open: { en: 'Hand to the computer', it: 'Affida al computer' },
    question: { en: 'Hand {{ship}} to the computer?', it: 'Affidare {{ship}} al computer?' },
    consequence: {
      en: 'The computer plays its turns from now on. Its crew keeps its seats, and can take the ship back at any time.',
      it: 'Da ora i suoi turni li gioca il computer. L’equipaggio resta ai suoi posti e può riprendere la nave in ogni momento.',
    },
    confirm: { en: 'Hand it over', it: 'Affidala' },
    done: { en: 'The computer is flying {{ship}}.', it: 'Il computer è al timone di {{ship}}.' },
  },
  again: {
    open: { en: 'Invite again', it: 'Invita di nuovo' },
    question: { en: 'Invite somebody to {{ship}} again?', it: 'Invitare di nuovo qualcuno su {{ship}}?' },
    consequence: {
      en: 'Every device now aboard it loses its seat, and you get a new code to show. The ship, its chart and its log stay as they are.',
      it: 'Tutti i dispositivi a bordo perdono il posto e ricevi un nuovo codice da mostrare. Nave, mappa e diario restano come sono.',
    },
    confirm: { en: 'Make a new code', it: 'Crea un nuovo codice' },
  },
  ownCode: {
    open: { en: 'Has a rival seen this code?', it: 'Un rivale ha visto questo codice?' },
    question: { en: 'Change the code for {{ship}}?', it: 'Cambiare il codice di {{ship}}?' },
    consequence: {
      en: 'The old code stops working, and every device that joined with a code, except this one, loses its seat.',
      it: 'Il vecchio codice non varrà più, e ogni dispositivo entrato con un codice, tranne questo, perde il posto.',
    },
  },
  strength: {
    label: { en: 'The computer’s strength', it: 'Bravura del computer' },
    ofRivals: { en: 'Computer rivals', it: 'Rivali del computer' },
    cadet: { en: 'Cadet', it: 'Cadetto' },
    officer: { en: 'Officer', it: 'Ufficiale' },
    veteran: { en: 'Veteran', it: 'Veterano' },
  },
  suggest: {
    ask: { en: 'Suggest an order', it: 'Suggerisci un ordine' },
    done: {
      en: 'The order is drafted. Change what you like, then give it.',
      it: 'L’ordine è pronto. Cambia ciò che vuoi, poi dallo.',
    },
  },
  autopilot: {
    leaving: { en: 'Does the crew have to leave?', it: 'L’equipaggio deve andare via?' },
    consequence: {
      en: 'The computer carries on with the mission, knowing only what the crew knows. The helm can be taken back at any time.',
      it: 'Il computer porta avanti la missione, sapendo solo ciò che sa l’equipaggio. Il timone si può riprendere in ogni momento.',
    },
    on: { en: 'Let the computer fly', it: 'Affida la nave al computer' },
    off: { en: 'Take the ship back', it: 'Riprendi la nave' },
    flying: { en: 'The computer is flying this ship.', it: 'Il computer è al timone di questa nave.' },
  },
} as const satisfies Phrases;
