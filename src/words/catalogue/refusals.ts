import type { Phrases } from '../phrases.ts';

export const refusals = {
  overLimit: {
    en: '{{system}} {{value}} is above this ship’s limit of {{limit}}.',
    it: '{{system}} {{value}} supera il limite della nave, che è {{limit}}.',
  },
  overHull: {
    en: 'The power adds up to {{total}}, but the hull can carry only {{hull}}.',
    it: 'La potenza totale è {{total}}, ma i Danni rimasti ne reggono solo {{hull}}.',
  },
  tooSlow: {
    en: 'That move needs speed {{distance}}, and speed is set to {{speed}}.',
    it: 'Per questa rotta serve Velocità {{distance}}, ma è impostata a {{speed}}.',
  },
  tooFarForImpulse: {
    en: 'Impulse moves one cell at most, and that is {{distance}} away.',
    it: 'A impulso si fa al massimo una casella, e la meta ne dista {{distance}}.',
  },
  notEnoughEnergy: {
    en: 'The order costs {{cost}} energy, and the ship has {{energy}}.',
    it: 'L’ordine costa {{cost}} di energia, e la nave ne ha {{energy}}.',
  },
  beyondRadar: {
    en: 'After the move the target is at distance {{distance}}, and radar {{radar}} does not see it.',
    it: 'Dopo la mossa il bersaglio è a distanza {{distance}}, e con Radar {{radar}} non si vede.',
  },
  outOfRange: {
    en: 'After the move the target is at distance {{distance}}; it must be within {{range}}.',
    it: 'Dopo la mossa il bersaglio è a distanza {{distance}}; deve essere entro {{range}}.',
  },
  tooManyTorpedoes: {
    en: 'Each torpedo needs an armed turret, and turrets are set to {{most}}.',
    it: 'Per ogni siluro serve una torre armata, e le Torri sono a {{most}}.',
  },
  tooManyPhasers: {
    en: 'That is more phaser banks than the ship has ({{most}}).',
    it: 'La nave non ha tanti banchi phaser (ne ha {{most}}).',
  },
  tooManyUpgrades: {
    en: '{{system}} can be improved by {{most}} points at most, in all.',
    it: '{{system}}: si possono comprare al massimo {{most}} punti in tutto.',
  },
  tooManyNotes: {
    en: 'The chart holds {{most}} notes at most. Remove one first.',
    it: 'La mappa può avere al massimo {{most}} note. Prima togline una.',
  },
  tooManyThings: {
    en: 'A game holds no more than {{most}} of these.',
    it: 'Una partita non può averne più di {{most}}.',
  },
  notYourPart: { en: '{{part}} is another officer’s to set.', it: '{{part}}: spetta a un altro ufficiale.' },
  partLocked: { en: '{{part}} is locked by the commander.', it: '{{part}}: c’è il blocco del Comandante.' },
  offMap: { en: 'That cell is off the map.', it: 'Quella casella è fuori dalla mappa.' },
  unknownContact: { en: 'That contact is not on the radar sheet.', it: 'Quel contatto non è sul foglio radar.' },
  facingNeedsImpulse: {
    en: 'Only impulse lets a ship choose which way it ends facing.',
    it: 'Solo a impulso si può scegliere dove puntare la prua.',
  },
  podCannot: {
    en: 'An escape pod can only fly, scan and use the radio.',
    it: 'Una escape pod può solo volare e usare sensori e radio.',
  },
  cloakedCannotAttack: {
    en: 'A cloaked ship cannot fire or board. Drop the cloak first.',
    it: 'Una nave occultata non può far fuoco né abbordare. Togli l’occultamento.',
  },
  cloakedGainsNothing: {
    en: 'A cloaked ship cannot take in energy. Drop the cloak first.',
    it: 'Una nave occultata non può rifornirsi. Togli l’occultamento.',
  },
  insideStation: {
    en: 'A ship cannot fire or board from inside a station.',
    it: 'Dall’interno di una stazione non si può far fuoco né abbordare.',
  },
  notInStation: {
    en: 'Repairs and equipment are sold only inside a station.',
    it: 'Riparazioni ed equipaggiamento si comprano solo dentro una stazione.',
  },
  notInHold: { en: 'There is no such item in the hold.', it: 'Nella stiva non c’è quell’oggetto.' },
  notSameCell: {
    en: 'To board, the ship must end its move in the target’s cell.',
    it: 'Per abbordare, la nave deve finire la mossa nella casella del bersaglio.',
  },
  notMooredThere: {
    en: 'To beam a party there, the ship must orbit it, land on it or be alongside.',
    it: 'Per teletrasportare una squadra bisogna essere in orbita, a terra o agganciati.',
  },
  partyAlreadyOut: {
    en: 'A party is already out, or waiting to go.',
    it: 'Una squadra è già fuori, o aspetta di partire.',
  },
  noQuestionsLeft: {
    en: 'No sensor questions are left until the next red sheet.',
    it: 'Le domande ai sensori sono finite, fino al prossimo foglio rosso.',
  },
  noMasterToAsk: {
    en: 'This game has no Master to answer a free question.',
    it: 'In questa partita non c’è un Master che risponda alle domande libere.',
  },
  alreadyInTouch: {
    en: 'A hail or a channel with that ship is already open.',
    it: 'Con quella nave c’è già una chiamata o un canale aperto.',
  },
  unknownChannel: { en: 'That channel is not open.', it: 'Quel canale non è aperto.' },
  distressAlreadySent: {
    en: 'A distress call has already gone out. Another can follow next round, once the Master has dealt with it.',
    it: 'La richiesta di soccorso è già partita. Se ne può fare un’altra al prossimo giro, dopo la risposta del Master.',
  },
  nobodyAtTheHatch: {
    en: 'That ship is not asking to come aboard.',
    it: 'Quella nave non sta chiedendo di salire a bordo.',
  },
  unknownNote: { en: 'That note is no longer on the chart.', it: 'Quella nota non è più sulla mappa.' },
  commanderOnly: { en: 'Only the commander can do that.', it: 'Può farlo solo il Comandante.' },
  notStarted: { en: 'The game has not started yet.', it: 'La partita non è ancora cominciata.' },
  alreadyStarted: { en: 'The game has already started.', it: 'La partita è già cominciata.' },
  gamePaused: { en: 'The game is paused.', it: 'La partita è in pausa.' },
  notPaused: { en: 'The game is not paused.', it: 'La partita non è in pausa.' },
  gameOver: { en: 'The game is over.', it: 'La partita è finita.' },
  notOver: {
    en: 'Nothing can be revealed until the game is over.',
    it: 'Non si può svelare nulla finché la partita non è finita.',
  },
  tooLate: {
    en: 'That arrived after the game had moved on, so it was not done. Do it again if you still want it.',
    it: 'Il comando è arrivato quando la partita era già andata avanti, e non è stato eseguito. Se serve ancora, va ripetuto.',
  },
  notYourTurn: { en: 'It is not this ship’s turn.', it: 'Non è il turno di questa nave.' },
  staleTurn: { en: 'That turn has already passed.', it: 'Quel turno è già passato.' },
  turnNotCalled: { en: 'The turn has not been called yet.', it: 'Il turno non è ancora stato chiamato.' },
  alreadyCalled: { en: 'The turn has already been called.', it: 'Il turno è già stato chiamato.' },
  noClock: { en: 'This turn has no clock.', it: 'Questo turno non è a tempo.' },
  withdrawn: { en: 'This ship has been taken out of the game.', it: 'Questa nave è stata ritirata dalla partita.' },
  unknownRequest: { en: 'That request has already been settled.', it: 'Quella richiesta è già stata evasa.' },
  wrongAnswer: {
    en: 'That is not an answer to this kind of request.',
    it: 'Non è una risposta adatta a questa richiesta.',
  },
  unknownThing: {
    en: 'There is no such ship or object in this game.',
    it: 'In questa partita non c’è quella nave o quell’oggetto.',
  },
  unknownObjective: { en: 'That mission has no such objective.', it: 'Quella missione non ha quell’obiettivo.' },
  notEditable: {
    en: 'That kind of thing has no such figure to change.',
    it: 'Questo tipo di oggetto non ha quel valore da cambiare.',
  },
  notTheCrews: {
    en: 'The turn order must name every crew once.',
    it: 'L’ordine dei turni deve nominare ogni equipaggio una volta.',
  },
  roundAlreadyPast: { en: 'That round has already been played.', it: 'Quel giro è già stato giocato.' },
  finishAlreadyPast: {
    en: 'The finishing time has already passed. Set a later one, or clear it.',
    it: 'L’ora di fine è già passata. Scegline una più avanti, oppure toglila.',
  },
  lastCrew: {
    en: 'The last crew cannot be taken out. End the game instead.',
    it: 'Non si può ritirare l’ultimo equipaggio. Chiudi piuttosto la partita.',
  },
  nothingToUndo: { en: 'There is no turn to take back.', it: 'Non c’è nessun turno da annullare.' },
  nothingToPlayFor: { en: 'There is no place or round left to play for.', it: 'Non restano posti né giri da giocare.' },
  notPractising: { en: 'This is not a practice round.', it: 'Questo non è un giro di prova.' },
  unknownSeat: { en: 'That room has no such seat.', it: 'In quella stanza non c’è quel posto.' },
} as const satisfies Phrases;
