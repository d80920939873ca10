import type { Translation } from '../../../phrases.ts';
import type { procedure as english } from '../../en/print/procedure.ts';

export const procedure: Translation<typeof english> = {
  title: 'Condurre un turno a mano',
  turn: {
    title: 'Il turno',
    text: '1. Copia sul foglio rosso ciò che mostra il radar, consegnalo e concedi {{time}}.\n2. Controlla l’ordine: ogni parametro entro il limite, la somma entro i Danni sopportabili, i contatti sul foglio rosso, la mossa dentro la mappa, energia sufficiente per consumo e colpi. Se non va, rifiutalo tutto. Se lo ostacola solo un fatto nascosto, accettalo e fai fallire quella parte.\n3. Imposta potenza, motori e occultamento, e togli il consumo.\n4. Muovi, e togli l’eventuale tassa di posteggio.\n5. Risolvi un’azione.\n6. Aggiungi la resa del pianeta.\n7. Compila foglio bianco e registro, e controlla missioni ed eventi.\nLe tue navi giocano per ultime, non viste.',
  },
  timeout: {
    title: 'Se scade il tempo',
    text: 'La nave ripete potenza e spostamento, senza azione. Se è ormeggiata resta lì; al bordo si ferma. Se non può pagare toglie l’occultamento, poi perde potenza.',
  },
  seals: {
    title: 'Ordini sigillati',
    text: 'Eseguilo alla chiamata e porta il foglio bianco. Se un contatto è comparso, sparito o si è mosso, se all’equipaggio è successo qualcosa o l’ordine non è valido, concedi invece il turno; a tempo scaduto eseguilo, se valido. «In ogni caso» si ferma solo se non è valido.',
  },
  moving: {
    title: 'Movimento',
    text: 'Warp: fino alla Velocità, con la prua nel verso del moto. Impulso: una casella, prua a scelta; ogni punto di Velocità oltre il primo è schivata. Per orbitare, atterrare o attraccare la Velocità deve coprire la distanza, può salire al limite del Radar e finisce a 0. Ogni altra Velocità sopra 0 molla l’ormeggio. L’atterraggio costa una volta i danni del pianeta.',
  },
  radar: {
    title: 'Radar e occultamento',
    text: 'Il foglio dà tipo, nome, casella e prua di tutto ciò che è entro il Radar, tranne le navi occultate o in stazione. Radar 0 non vede nulla. Un oggetto sconosciuto non ha nome finché non è analizzato o toccato. Una nave occultata non spara, non abborda, non teletrasporta, non consegna e non si rifornisce.',
  },
  energy: {
    title: 'Energia',
    text: 'Un pianeta rende a ogni turno in orbita o a terra, arrivo compreso. Cedere, recuperare e consegnare un oggetto sono azioni, entro {{reach}}. L’energia non scende sotto 0 né supera il serbatoio.',
  },
  stations: {
    title: 'Stazioni',
    text: 'Una nave in stazione non attacca e non è attaccata. Paga la tassa a ogni turno, arrivo compreso, oppure esce. Come azione compra ciò che può pagare: riparazioni, poi equipaggiamento, al massimo {{station.mostUpgrades}} punti per sistema in tutta la partita.',
  },
  damage: {
    title: 'Danni ed escape pod',
    text: 'Finché la potenza supera i Danni sopportabili, togli un punto al parametro più alto; a parità Velocità, poi Torri, Radar, Scudi. Con 0 Danni sopportabili la nave è un relitto con energia e carico (senza energia, se abbandonata). L’equipaggio ha una pod: Velocità {{pod.limits.speed}} e Radar {{pod.limits.radar}} gratis, la stazione più vicina sulla mappa, niente azioni né obiettivi, e non si può colpire. Entrando in stazione, o dopo {{pod.turns}} turni, riceve la nave di soccorso, in spazio aperto, con {{pod.tank.lost}}% di energia ({{pod.tank.scuttled}}% se ha abbandonato la nave). Le tue navi non lasciano pod.',
  },
  sensors: {
    title: 'Sensori e radio',
    text: 'Rispondi il vero a {{questionsATurn}} domande tra due fogli rossi, sui contatti dell’ultimo foglio. Uno uscito dal radar è «perso», e non costa la domanda. Anche la chiamata vuole un contatto sul foglio: fai i due nomi al Via e allo Stop. Una chiamata fallita è solo «nessuna risposta».',
  },
  boarding: {
    title: 'Abbordaggio',
    text: 'Serve la stessa casella, e un relitto, una pod o una nave che acconsente, ha Scudi 0 o regge al massimo {{boardableHull}} danni. Il teletrasporto vuole un ormeggio. Il carico incustodito si raccoglie e basta. Altrimenti di’ chi va, e decidi: respinti, carico preso, energia presa (di norma {{ruling.energy}}) o sabotaggio (di norma {{ruling.hull}} danni).',
  },
  ending: {
    title: 'La fine',
    text: 'Vince la prima missione compiuta; se un ordine ne compie due, vince chi è di turno. Dopo il giro {{lastRound}} conta la quota di obiettivi raggiunti, poi i Danni sopportabili, poi l’energia. Senza obiettivi, o a pari merito, non vince nessuno.',
  },
};
