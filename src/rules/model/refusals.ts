import type { Kind } from './contacts.ts';
import type { AimedType, Manoeuvre, Part } from '../orders/order.ts';
import type { Equipment } from './power.ts';

/** Why an order cannot be given. The log keeps these, so they are part of the saved format. */
export type OrderRefusal = Readonly<
  | { code: 'overLimit'; system: Equipment | 'hull' | 'energy'; value: number; limit: number }
  | { code: 'overHull'; total: number; hull: number }
  | { code: 'tooSlow'; distance: number; speed: number }
  | { code: 'tooFarForImpulse'; distance: number }
  | { code: 'notEnoughEnergy'; cost: number; energy: number }
  | { code: 'beyondRadar'; distance: number; radar: number }
  | { code: 'outOfRange'; distance: number; range: number }
  | { code: 'tooManyTorpedoes' | 'tooManyPhasers'; most: number }
  | { code: 'tooManyUpgrades'; system: Equipment; most: number }
  | { code: 'wrongKind'; deed: Deed; kind: Kind }
  | { code: PlainOrderRefusal }
>;

/** Why the rules say no. A refusal sent to a crew holds only what that crew knows. */
export type Refusal = Readonly<
  | OrderRefusal
  | { code: 'tooManyNotes' | 'tooManyDeals' | 'tooManyThings'; most: number }
  | { code: 'clockTooShort'; least: number }
  | { code: 'notYourPart' | 'partLocked'; part: Part }
  | { code: PlainRefusal }
>;

/** What a crew can try on a contact. */
export type Deed = Manoeuvre['type'] | AimedType | 'hail';

type PlainOrderRefusal =
  | 'offMap'
  | 'unknownContact'
  | 'facingNeedsImpulse'
  | 'podCannot'
  | 'cloakedCannotAttack'
  | 'cloakedGainsNothing'
  | 'cloakedSendsNothing'
  | 'insideStation'
  | 'notInStation'
  | 'notInHold'
  | 'notSameCell'
  | 'notMooredThere'
  | 'partyAlreadyOut';

type PlainRefusal =
  | 'noQuestionsLeft'
  | 'noMasterToAsk'
  | 'alreadyInTouch'
  | 'masterGivesStop'
  | 'unknownChannel'
  | 'noBargains'
  | 'noShipToBargainWith'
  | 'placeOffMap'
  | 'emptyOffer'
  | 'alreadyOffered'
  | 'offerGone'
  | 'ownOffer'
  | 'placeAsked'
  | 'distressAlreadySent'
  | 'nobodyAtTheHatch'
  | 'unknownNote'
  | 'nameUnsayable'
  | 'nameTaken'
  | 'nameLocked'
  | 'namingClosed'
  | 'liveryTaken'
  | 'commanderOnly'
  | 'proposalGone'
  | 'notStarted'
  | 'alreadyStarted'
  | 'gamePaused'
  | 'notPaused'
  | 'gameOver'
  | 'notOver'
  | 'tooLate'
  | 'notYourTurn'
  | 'staleTurn'
  | 'turnNotCalled'
  | 'alreadyCalled'
  | 'noClock'
  | 'noSeals'
  | 'notSealed'
  | 'onTurn'
  | 'noReserve'
  | 'reserveSpent'
  | 'withdrawn'
  | 'unknownRequest'
  | 'wrongAnswer'
  | 'unknownThing'
  | 'unknownObjective'
  | 'noSuchTwist'
  | 'notEditable'
  | 'notTheCrews'
  | 'roundAlreadyPast'
  | 'finishAlreadyPast'
  | 'lastCrew'
  | 'nothingToUndo'
  | 'nothingToPlayFor'
  | 'notPractising'
  | 'unknownSeat';
