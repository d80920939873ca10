import type { Translation } from '../../../phrases.ts';
import type { solo as english } from '../../en/common/solo.ts';

export const solo: Translation<typeof english> = {
  title: 'Partita',
  pause: 'Pausa',
  resume: 'Riprendi',
  paused: 'Un Comandante ha messo in pausa la partita.',
  ended: 'Un Comandante ha chiuso la partita.',
  saved: 'Ogni mossa è salvata: potete uscire e riprendere un altro giorno.',
  commanderOnly: 'Solo un Comandante regola il tempo, mette in pausa o chiude la partita.',
  back: 'Torna agli scenari',
  distress: 'Le altre navi sapranno dove siete.',
  parties: 'L’esito lo decidono i dadi.',
  clock: {
    label: 'Tempo per turno',
    none: 'Libero',
    seconds: '{{seconds}} s',
  },
  pace: {
    label: 'Ritmo',
    classic: 'Classico',
    brisk: 'Serrato',
    about: {
      classic: 'Il tempo di un equipaggio parte alla chiamata, come nel regolamento.',
      brisk: 'Il tempo di un equipaggio parte appena finisce il suo turno: tutti pensano insieme e si aspetta meno.',
    },
  },
  invite: {
    title: 'Invita gli amici',
    where: 'Su quale nave',
    ours: 'Con voi',
    pick: 'Scegliete una nave per mostrarne il codice. Chi ha un codice vede i segreti di quella nave.',
    taken: '{{ship}} ha il suo equipaggio, che può invitare altri dalla propria plancia.',
    lent: 'Il computer guida {{ship}} per conto del suo equipaggio, che può riprenderla.',
    crewmate: 'Un amico su questa rete Wi-Fi inquadra il codice e sale con voi su {{ship}}.',
    rival:
      'Un amico su questa rete Wi-Fi inquadra il codice, prende {{ship}} al posto del computer e gioca contro di voi.',
  },
  awaited: {
    present: 'Si aspetta l’ordine di {{ship}}.',
    gone: 'Sono andati via?',
    noCommander: 'Si aspetta {{ship}}, che non ha un Comandante collegato.',
    offline: 'Si aspetta {{ship}}, dove nessuno è collegato.',
    empty: 'Si aspetta {{ship}}, che non ha nessuno a bordo.',
  },
  handBack: {
    open: 'Affida al computer',
    question: 'Affidare {{ship}} al computer?',
    consequence:
      'Da ora i suoi turni li gioca il computer. L’equipaggio resta ai suoi posti e può riprendere la nave in ogni momento.',
    confirm: 'Affidala',
    done: 'Il computer è al timone di {{ship}}.',
  },
  again: {
    open: 'Invita di nuovo',
    question: 'Invitare di nuovo qualcuno su {{ship}}?',
    consequence:
      'Tutti i dispositivi a bordo perdono il posto e ricevete un nuovo codice da mostrare. Nave, mappa e diario restano come sono.',
    confirm: 'Crea un nuovo codice',
  },
  ownCode: {
    open: 'Un rivale ha visto questo codice?',
    question: 'Cambiare il codice di {{ship}}?',
    consequence:
      'Il vecchio codice non varrà più, e ogni dispositivo entrato con un codice, tranne questo, perde il posto.',
  },
  strength: {
    label: 'Bravura del computer',
    ofRivals: 'Rivali del computer',
    cadet: 'Cadetto',
    officer: 'Ufficiale',
    veteran: 'Veterano',
  },
  suggest: {
    ask: 'Suggerisci un ordine',
    done: 'L’ordine è pronto. Cambiate ciò che volete, poi datelo.',
  },
  autopilot: {
    leaving: 'L’equipaggio deve andare via?',
    consequence:
      'Il computer porta avanti la missione, sapendo solo ciò che sa l’equipaggio. Il timone si può riprendere in ogni momento.',
    on: 'Affida la nave al computer',
    off: 'Riprendi la nave',
    flying: 'Il computer è al timone di questa nave.',
  },
};
