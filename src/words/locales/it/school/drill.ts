import type { Translation } from '../../../phrases.ts';
import type { drill as english } from '../../en/school/drill.ts';

export const drill: Translation<typeof english> = {
  caption: 'Prova · {{officer}}',
  hide: 'Fai a meno dell’istruttore',
  done: 'Fatto',
  afresh: 'Rifallo da capo',
  mission: {
    why: 'Guidi tu l’equipaggio. Qui nulla conta, e non c’è fretta.',
    how: 'Leggi ad alta voce la missione, in Comando.',
  },
  answer: { why: 'Un ufficiale propone qualcosa che spetta a te.', how: 'Accetta o respingi, in basso.' },
  course: { why: 'Scegli tu dove va la nave.', how: 'Sulla mappa tocca {{cell}}.' },
  orbit: {
    why: 'In orbita, un pianeta vi rifornisce a ogni turno.',
    how: 'Sulla mappa tocca {{name}}, poi «{{deed}}».',
  },
  radar: { why: 'Si può puntare solo su ciò che il radar vede.', how: 'Porta il Radar a {{value}}.' },
  shields: {
    why: 'Distribuisci tu la potenza della nave.',
    how: 'In Potenza tocca + per portare gli Scudi a {{value}}.',
  },
  bill: {
    why: 'Tutto ciò che è acceso consuma energia a ogni turno.',
    how: 'Di’ agli altri quanto costa quest’ordine: {{cost}}.',
  },
  scan: {
    why: 'I sensori rispondono subito, anche fuori turno.',
    how: 'Fai una domanda su {{name}} e riferisci la risposta.',
  },
  fire: {
    why: 'La mira la prendi tu. Questi colpi non lasciano il segno.',
    how: 'In Tattica leggi le probabilità e scegli «Fuoco».',
  },
  tracks: {
    why: 'Tieni d’occhio tu le altre navi.',
    how: 'In Strategia guarda qual è la più vicina, e dillo agli altri.',
  },
  beam: {
    why: 'Guidi tu gli sbarchi, quando il Master dà il permesso.',
    how: 'In Sbarchi scegli «{{deed}}» per {{name}}.',
  },
  pick: { why: 'Il tuo incarico l’avete inventato voi.', how: 'Scegli uno o due strumenti, poi «Usa questi».' },
  propose: {
    why: 'I comandi tratteggiati sono di altri: se li tocchi, proponi.',
    how: 'In Incarico proponi un punto di Radar in più.',
  },
  report: {
    why: 'Leggi i tuoi strumenti per tutti. Coi comandi tratteggiati proponi.',
    how: 'Guarda in Incarico, e di’ agli altri una cosa che vedi.',
  },
  ready: { why: 'In basso c’è l’ordine, uguale per tutti voi.', how: 'Se ti va bene, premi «{{button}}».' },
  collect: { why: 'Solo tu puoi dare l’ordine. Prima senti gli altri.', how: 'Manca il «Pronto» di: {{officers}}.' },
  give: { why: 'Tocca a voi. In basso leggi l’ordine e il suo costo.', how: 'Premi «{{button}}».' },
  seal: { why: 'Non serve aspettare: un ordine sigillato parte da solo, salvo sorprese.', how: 'Premi «{{button}}».' },
  illegal: { why: 'Quest’ordine non va. Niente di grave.', how: 'Correggilo, o rifallo da capo.' },
  standBy: { why: 'Gli altri stanno preparando l’ordine.', how: 'Intanto prendi confidenza con i tuoi strumenti.' },
  wait: {
    why: 'La tua parte è fatta. Le navi giocano una alla volta.',
    how: 'Quando tocca a voi, lo schermo diventa rosso.',
  },
  pod: { why: 'La nave è persa, ma presto ne avrete un’altra.', how: 'Il Comandante lascia passare i turni.' },
  stranded: {
    why: 'La nave è troppo malconcia per finire la missione. Poco male.',
    how: 'Provate quel che volete, e continuate a dare ordini.',
  },
  passed: {
    why: 'Missione compiuta! Provate quel che volete, finché il Master non chiude la prova.',
    how: 'Continuate a dare ordini, così giocano anche gli altri.',
  },
};
