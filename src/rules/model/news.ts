import type { BargainNews } from './bargains.ts';
import type { Fix } from './broadcast.ts';
import type { QuirkType, Reading, SheetColour, Topic, Who } from './contacts.ts';
import type { Post, Role } from './crew.ts';
import type { Action, Drive, Manoeuvre, Part, PartyMode, Upgrades, Weapon } from '../orders/order.ts';
import type { Power } from './power.ts';
import type { OrderRefusal } from './refusals.ts';
import type { Sighting, Surprise } from './seal.ts';
import type { Berth, Cell, Side } from './space.ts';
import type { EndReason, Lead, PauseReason } from './status.ts';
import type { Text } from './text.ts';
import type { Effect, Trigger } from '../story/scenario-events.ts';

export const VERDICTS = ['yes', 'no', 'noReading'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const PARTY_OUTCOMES = ['nothing', 'repelled', 'cargo', 'energy', 'sabotage'] as const;
export type PartyOutcome = (typeof PARTY_OUTCOMES)[number];
export const ENCOUNTER_OUTCOMES = ['nothing', 'damage', 'drain', 'charge'] as const;
export type EncounterOutcome = (typeof ENCOUNTER_OUTCOMES)[number];

export type Volley = Readonly<{ weapon: Weapon; shots: number; hits: number; damage: number; returned: boolean }>;
/** R5, from the shooter's side. */
export type AimFactors = Readonly<{ distance: number; relativeSpeed: number; skill: number; side: Side; aim: number }>;
/** R5, from the target's side. */
export type StopFactors = Readonly<{ shields: number; side: Side; stop: number }>;
export type Haul = Readonly<{ outcome: PartyOutcome; amount: number; cargo: readonly Text[] }>;
/** A crew's name, or its number if it has none; never its id. */
export type PublicName = Text | number;

type GameNews =
  | { type: 'started'; practice: boolean }
  | { type: 'paused'; reason: PauseReason }
  | { type: 'resumed' | 'reset' | 'revealed' | 'playingOn' }
  | { type: 'lastRound'; last: number }
  | { type: 'finished'; crew: PublicName; place: number }
  | { type: 'over'; reason: EndReason; winner: PublicName | null; lead?: Lead }
  | { type: 'undone'; toRound: number }
  /** `was` is null if the crew's ship had no name, or the Master has replaced it. */
  | { type: 'renamed'; number: number; was: Text | null; name: Text }
  /** With `story`, it comes from the scenario and not from the Master. */
  | { type: 'message'; said: Text; story?: true }
  | ({ type: 'joined' | 'seatChanged' | 'seatRevoked' } & Post);

type TurnNews =
  | { type: 'sheet'; colour: SheetColour; at: Cell; contacts: readonly Sighting[] }
  | { type: 'called' | 'readyOrderGiven' | 'masterOrdered' | 'skipped' | 'stoppedAtEdge' }
  /** `unused` was drafted in vain, and `refusal` is why a sealed order was not given. */
  | { type: 'timedOut'; unused?: readonly Part[]; refusal?: OrderRefusal }
  | { type: 'timeAdded' | 'reserveDrawn' | 'clockSet'; seconds: number }
  | { type: 'sealed'; always: boolean }
  | { type: 'unsealed' | 'sealBroken' | 'sealPlayed' }
  | { type: 'surprised'; surprises: readonly Surprise[] }
  | { type: 'moved'; from: Cell; to: Cell; drive: Drive; power: Power; upkeep: number }
  | { type: 'autopilot' | 'paper'; on: boolean }
  /** `unpaid` when a repeated order costs more than the ship has. */
  | { type: 'cloak'; on: boolean; unpaid?: true }
  | { type: 'shed'; power: Power; unpaid?: true }
  | { type: 'moored'; berth: Exclude<Berth, 'space'>; target: Who }
  | { type: 'castOff' }
  | { type: 'hardLanding' | 'debris'; damage: number }
  | { type: 'berthTaken' | 'planetDry'; target: Who }
  /** If not `cloaked`, it is inside a station. */
  | { type: 'hiddenFromGoal'; cloaked: boolean }
  | { type: 'failed'; deed: Manoeuvre['type'] | Action['type'] }
  | { type: 'feePaid' | 'putOut'; fee: number }
  | { type: 'bought'; repair: number; upgrade: Upgrades; cost: number }
  | { type: 'refuelled'; amount: number }
  | { type: 'gave' | 'salvaged'; target: Who; amount: number }
  | { type: 'received'; from: Who | null; amount: number }
  | { type: 'objectiveDone'; done: number; of: number };

type CombatNews =
  /** `target` is null for return fire at an attacker beyond the radar. */
  | ({ type: 'fired'; target: Who | null; from: Cell; at: Cell; factors: AimFactors; cost: number } & Volley)
  | ({ type: 'struck'; by: Who | null; from: Cell | null; at: Cell; factors: StopFactors; cost: number } & Volley)
  | { type: 'targetDestroyed'; target: Who }
  | { type: 'shipLost'; abandoned: boolean; pod: boolean }
  | { type: 'rescued' };

type SignalNews =
  | { type: 'scanned'; target: Who; topic: Topic; reading: Reading }
  | { type: 'contactLost' | 'hailed' | 'noAnswer'; target: Who }
  | { type: 'asked'; target: Who; question: string }
  | { type: 'answered'; target: Who; question: string; verdict: Verdict | null; said: string | null }
  /** `peer` is null when it is the Master in person. */
  | { type: 'go' | 'stop'; channel: string; peer: Who | null }
  | { type: 'said'; channel: string; peer: Who | null; ours: boolean; said: Text }
  | { type: 'distressSent'; said: string | null }
  | { type: 'distressRelayed' | 'distressUnheard' }
  | { type: 'distress'; from: Who; at: Cell; said: string | null };

type AwayNews =
  | { type: 'partyReady'; mode: PartyMode; target: Who; agreed?: true }
  | { type: 'consentSought' | 'partyRefused'; target: Who }
  | { type: 'partyLeft'; target: Who; officers: readonly Role[] }
  | ({ type: 'partyBack'; target: Who; said: string | null } & Haul)
  | { type: 'consentAsked'; from: Who }
  | { type: 'boarded'; from: Who; officers: readonly Role[] }
  | ({ type: 'boardersLeft'; from: Who } & Haul)
  | { type: 'touched'; target: Who }
  | { type: 'encounter'; target: Who; outcome: EncounterOutcome; amount: number; said: Text | null };

/** One of the Master's twists is told by its name, as a beat. */
type Cue = Exclude<Trigger['type'], 'twist'>;

type StoryNews =
  | { type: 'quirk'; quirk: QuirkType; target: Who; amount: number }
  | { type: 'located'; target: Who; at: Cell }
  | { type: 'displaced'; at: Cell }
  | { type: 'affected'; outcome: Exclude<EncounterOutcome, 'nothing'>; amount: number }
  | { type: 'itemGained' | 'delivered'; item: Text }
  | { type: 'itemGiven'; target: Who; item: Text }
  | { type: 'itemReceived'; from: Who | null; item: Text }
  | { type: 'holdFull'; most: number }
  | { type: 'newMission' }
  /** The turns that the mission's stay takes from now on. */
  | { type: 'hastened'; amount: number }
  /** For the Master and the debrief. With `twist`, it is the name of one that the Master has fired. */
  | { type: 'beat'; text: Text; twist?: true }
  /** A scenario's event takes place: what set it off, and the kinds of thing that it does. Format 1 kept neither. */
  | { type: 'twist'; event: number; cue?: Cue; target?: Who; effects?: readonly Effect['type'][] }
  | { type: 'runaway' | 'noRoom'; event: number };

type BroadcastNews =
  | ({ type: 'leader' | 'leaderUpdate'; crew: PublicName } & Fix)
  | ({ type: 'leaderStopped'; crew: PublicName } & Pick<Fix, 'near' | 'carrying'>)
  /** `roundsLeft` counts the round that is beginning. */
  | { type: 'bulletin'; roundsLeft: number; leaders: readonly PublicName[] | null; line: Text | null };

type MasterNews =
  | { type: 'shipEdited' | 'withdrawn' | 'reordered' | 'codeChanged' }
  | { type: 'created' | 'edited' | 'removed' | 'impossible'; target: Who };

export type News = Readonly<
  GameNews | TurnNews | CombatNews | SignalNews | BargainNews | AwayNews | StoryNews | BroadcastNews | MasterNews
>;

/**
 * News as one audience heard it. `to` is a ship's id, or null for the Master, whose copy names the
 * ship that it is `about`.
 */
export type GameEvent = Readonly<{ to: string | null; about: Who | null; round: number; news: News }>;
