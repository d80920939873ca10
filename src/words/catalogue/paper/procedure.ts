import type { Phrases } from '../../phrases.ts';

/** What the computer does, for a Master who has to do it by hand. Every figure is the game's own. */
export const procedure = {
  title: { en: 'Running a turn by hand', it: 'Condurre un turno a mano' },
  turn: {
    title: { en: 'The turn', it: 'Il turno' },
    text: {
      en: '1. Copy onto the red sheet what the radar shows, hand it over, and allow {{time}}.\n2. Check the order: each setting within its limit, their sum within the hull, its contacts on the red sheet, the move on the map, energy enough for upkeep and shots. If it fails, refuse it whole. If only a hidden fact is in its way, accept it and let that part fail.\n3. Set power, drive and cloak, and take the upkeep.\n4. Move, and take any docking fee.\n5. Resolve one action.\n6. Add a planet’s yield.\n7. Fill in the white sheet and the ledger, and check the missions and events.\nYour own ships play last, unseen.',
      it: '1. Copia sul foglio rosso ciò che mostra il radar, consegnalo e concedi {{time}}.\n2. Controlla l’ordine: ogni parametro entro il limite, la somma entro i Danni, i contatti sul foglio rosso, la mossa dentro la mappa, energia sufficiente per consumo e colpi. Se non va, rifiutalo tutto. Se lo ostacola solo un fatto nascosto, accettalo e fai fallire quella parte.\n3. Imposta potenza, motori e occultamento, e togli il consumo.\n4. Muovi, e togli l’eventuale tassa di posteggio.\n5. Risolvi un’azione.\n6. Aggiungi la resa del pianeta.\n7. Compila foglio bianco e registro, e controlla missioni ed eventi.\nLe tue navi giocano per ultime, non viste.',
    },
  },
  timeout: {
    title: { en: 'When time runs out', it: 'Se scade il tempo' },
    text: {
      en: 'The ship repeats its power and displacement, with no action. Moored, it stays; at the edge, it stops. If it cannot pay, it drops the cloak, then sheds power.',
      it: 'La nave ripete potenza e spostamento, senza azione. Se è ormeggiata resta lì; al bordo si ferma. Se non può pagare toglie l’occultamento, poi perde potenza.',
    },
  },
  moving: {
    title: { en: 'Moving', it: 'Movimento' },
    text: {
      en: 'Warp: up to the speed, and the ship faces the way it went. Impulse: one cell, any facing; each point of speed past the first is weaving. To orbit, land or dock, the speed must cover the distance, may rise to the radar’s limit, and ends at 0. Any other speed above 0 casts off. A landing costs the planet’s damage once.',
      it: 'Warp: fino alla Velocità, con la prua nel verso del moto. Impulso: una casella, prua a scelta; ogni punto di Velocità oltre il primo è schivata. Per orbitare, atterrare o attraccare la Velocità deve coprire la distanza, può salire al limite del Radar e finisce a 0. Ogni altra Velocità sopra 0 molla l’ormeggio. L’atterraggio costa una volta i Danni del pianeta.',
    },
  },
  radar: {
    title: { en: 'Radar and cloak', it: 'Radar e occultamento' },
    text: {
      en: 'A sheet has the kind, name, cell and facing of all within the radar, but no ship that is cloaked or in a station. Radar 0 sees nothing. An unknown object has no name until scanned or touched. A cloaked ship cannot fire, board or gain energy.',
      it: 'Il foglio dà tipo, nome, casella e prua di tutto ciò che è entro il Radar, tranne le navi occultate o in stazione. Radar 0 non vede nulla. Un oggetto sconosciuto non ha nome finché non è analizzato o toccato. Una nave occultata non spara, non abborda e non si rifornisce.',
    },
  },
  energy: {
    title: { en: 'Energy', it: 'Energia' },
    text: {
      en: 'A planet yields at each turn in orbit or on the ground, arrival included. Giving, salvaging and handing over an item are actions, within {{reach}}. Energy never goes below 0 or above the tank.',
      it: 'Un pianeta rende a ogni turno in orbita o a terra, arrivo compreso. Cedere, recuperare e consegnare un oggetto sono azioni, entro {{reach}}. L’energia non scende sotto 0 né supera il serbatoio.',
    },
  },
  stations: {
    title: { en: 'Stations', it: 'Stazioni' },
    text: {
      en: 'A ship inside neither attacks nor is attacked. It pays the fee each turn, arrival included, or is put out. As its action it buys what it can pay for: repairs, then equipment, at most {{station.mostUpgrades}} points on each system in a game.',
      it: 'Una nave in stazione non attacca e non è attaccata. Paga la tassa a ogni turno, arrivo compreso, oppure esce. Come azione compra ciò che può pagare: riparazioni, poi equipaggiamento, al massimo {{station.mostUpgrades}} punti per sistema in tutta la partita.',
    },
  },
  damage: {
    title: { en: 'Damage and the pod', it: 'Danni ed escape pod' },
    text: {
      en: 'While power exceeds the hull, take a point from the highest setting; in a tie speed, then turrets, radar, shields. At hull 0 the ship is a wreck with its energy and cargo (no energy, if abandoned). Its crew has a pod: speed {{pod.limits.speed}} and radar {{pod.limits.radar}} for free, the nearest station on its chart, no action, no objectives, and it cannot be fired on. On docking at a station, or after {{pod.turns}} turns, it gets the rescue ship. Your ships leave no pod.',
      it: 'Finché la potenza supera i Danni, togli un punto al parametro più alto; a parità Velocità, poi Torri, Radar, Scudi. A Danni 0 la nave è un relitto con energia e carico (senza energia, se abbandonata). L’equipaggio ha una pod: Velocità {{pod.limits.speed}} e Radar {{pod.limits.radar}} gratis, la stazione più vicina sulla mappa, niente azioni né obiettivi, e non si può colpire. Entrando in stazione, o dopo {{pod.turns}} turni, riceve la nave di soccorso. Le tue navi non lasciano pod.',
    },
  },
  sensors: {
    title: { en: 'Sensors and radio', it: 'Sensori e radio' },
    text: {
      en: 'Answer {{questionsATurn}} questions truthfully between two red sheets, about contacts on the latest sheet. One that has left the radar is “lost”, at no cost. A hail also needs a contact on the sheet: name both ships for Go and for Stop. A hail that fails is only “no answer”.',
      it: 'Rispondi il vero a {{questionsATurn}} domande tra due fogli rossi, sui contatti dell’ultimo foglio. Uno uscito dal radar è «perso», e non costa la domanda. Anche la chiamata vuole un contatto sul foglio: fai i due nomi al Via e allo Stop. Una chiamata fallita è solo «nessuna risposta».',
    },
  },
  boarding: {
    title: { en: 'Boarding', it: 'Abbordaggio' },
    text: {
      en: 'It needs the same cell, and a wreck, a pod, or a ship that agrees, has shields 0 or has hull {{boardableHull}} or less. Beaming needs a mooring. Loose cargo is simply collected. Otherwise name who goes, and rule: repelled, cargo taken, energy taken (usually {{ruling.energy}}) or sabotage (usually {{ruling.hull}} hull).',
      it: 'Serve la stessa casella, e un relitto, una pod o una nave che acconsente, ha Scudi 0 o ha Danni {{boardableHull}} o meno. Il teletrasporto vuole un ormeggio. Il carico incustodito si raccoglie e basta. Altrimenti di’ chi va, e decidi: respinti, carico preso, energia presa (di norma {{ruling.energy}}) o sabotaggio (di norma {{ruling.hull}} Danni).',
    },
  },
  ending: {
    title: { en: 'The end', it: 'La fine' },
    text: {
      en: 'The first mission completed wins; if one order completes two, the crew on turn does. After round {{lastRound}}, rank by the share of objectives done, then hull, then energy. With nothing done, or a dead heat, nobody wins.',
      it: 'Vince la prima missione compiuta; se un ordine ne compie due, vince chi è di turno. Dopo il giro {{lastRound}} conta la quota di obiettivi raggiunti, poi i Danni, poi l’energia. Senza obiettivi, o a pari merito, non vince nessuno.',
    },
  },
} as const satisfies Phrases;
