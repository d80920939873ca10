import type { News } from './events.ts';
import type { Mission } from './goals.ts';
import type { TwistState } from './twists.ts';
import type { Contact, Prices, QuirkType, Who } from './contacts.ts';
import type { Role } from './crew.ts';
import type { Drive } from './order.ts';
import type { Equipment, Limits, Power } from './power.ts';
import type { Cell, Facing, MapSize } from './space.ts';
import type { Text } from './text.ts';
import type { ClassName, Tuning } from './tuning.ts';

type Placed = Readonly<{
  id: string;
  name: Text | null;
  at: Cell;
  /** What the sensors say that it is, and that lives there. */
  nature: Text | null;
  life: Text | null;
  cargo: readonly Text[];
}>;

type Planet = Placed & Readonly<{ kind: 'planet'; charted: boolean; richness: number; landingDamage: number }>;
export type Station = Placed & Prices & Readonly<{ kind: 'station'; charted: boolean }>;
export type Wreck = Placed & Readonly<{ kind: 'wreck'; energy: number }>;

/** R9: what a ready-made unknown object does. Without one, the scenario's events or the Master say. */
export type Quirk = Readonly<
  | { type: 'mine'; damage: number; radius: number }
  | { type: 'wormhole'; exit: Cell }
  | { type: 'nebula' | 'beacon'; radius: number }
  | { type: 'derelict'; energy: number }
  | { type: 'artefact'; item: Text }
  | { type: 'creature'; drain: number; radius: number; speed: number }
> &
  Readonly<{ type: QuirkType }>;
export type UnknownObject = Placed & Readonly<{ kind: 'unknown'; quirk: Quirk | null }>;
/** Whatever takes no turn. */
export type Body = Planet | Station | Wreck | UnknownObject;

export type SheetColour = 'red' | 'white';
export type Note = Readonly<{ id: string; at: Cell; text: string }>;

/** All that a ship has been told of the space around it. */
export type Knowledge = Readonly<{
  /** True ids, in the order met: the first is contact 1. */
  met: readonly string[];
  contacts: readonly Contact[];
  sheet: Readonly<{ colour: SheetColour; round: number; contacts: readonly string[] }>;
  /** Where the latest shots from beyond the radar came from. */
  gunfire: Readonly<{ at: Cell; round: number }> | null;
}>;

export type Berth = 'space' | 'orbit' | 'landed' | 'docked' | 'alongside';
/** `turns` counts the docking fees paid on this stay. */
export type Mooring = Readonly<{ berth: Exclude<Berth, 'space'>; to: string; turns: number }>;

export const CONTROLS = ['crew', 'computer', 'master'] as const;
export type Control = (typeof CONTROLS)[number];

/** How well the computer flies a ship, weakest first. */
export const STRENGTHS = ['cadet', 'officer', 'veteran'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const USUAL_STRENGTH: Strength = 'officer';

/** What one of the Master's ships does when left to the computer. `Target` names a ship. */
export type StandingOrder<Target = string> = Readonly<
  | { type: 'hold' | 'flee' }
  | { type: 'patrol' | 'trade'; route: readonly Cell[] }
  | { type: 'guard'; at: Cell }
  | { type: 'guard'; target: Target }
  /** With no target, any crew will do. */
  | { type: 'hunt'; target?: Target }
>;

/** A ship's own figures, which its crew always knows. */
export type Figures = Readonly<{
  kind: 'ship' | 'pod';
  class: ClassName;
  skill: number;
  at: Cell;
  facing: Facing;
  velocity: Cell;
  hull: number;
  energy: number;
  limits: Limits;
  upgrades: Readonly<Record<Equipment, number>>;
  power: Power;
  drive: Drive;
  cloaked: boolean;
  /** Turns that a pod has left before it is picked up. */
  podTurns: number;
}>;

export type Ship = Placed &
  Figures &
  Readonly<{
    /** Crews are numbered first, so a crew's number says nothing of the Master's ships. */
    number: number;
    control: Control;
    strength: Strength;
    orders: StandingOrder;
    /** The Master flies this ship of the fleet by hand. */
    helm: boolean;
    /** The name of an author's own class. */
    model: Text | null;
    /** T7 */
    paper: boolean;
    /** News that the Master has yet to carry to a paper crew. No `n` is used twice, even after an undo. */
    uncarried: readonly Readonly<{ n: number; news: News }>[];
    /** Taken off the map by the Master; its crew keeps its seats. */
    withdrawn: boolean;
    mooring: Mooring | null;
    mission: Mission | null;
    /** The ships whose destruction counts for this crew. */
    kills: readonly string[];
    hurtBy: readonly Readonly<{ ship: string; round: number }>[];
    transporterRound: number | null;
    distressRound: number | null;
    questionsLeft: number;
    knowledge: Knowledge;
    notes: readonly Note[];
    /** The ids that a crew receives are counted for it alone. */
    issued: Readonly<{ turns: number; channels: number; notes: number; news: number }>;
    dice: readonly number[];
  }>;

export type Thing = Ship | Body;

/** From the scenario's events: one that prompts the Master, would not stop, or had no room to create. `ship` set it off. */
type Reminder = Readonly<
  { id: string; ship: string | null } & ({ kind: 'prompt'; text: Text } | { kind: 'runaway' | 'noRoom'; event: number })
>;

/** What waits for the Master, besides hails and away parties. */
export type Request =
  | Reminder
  | Readonly<
      { id: string; ship: string } & (
        | { kind: 'question'; target: string; about: Who; text: string; holdsClock: boolean }
        | { kind: 'encounter'; target: string }
        | { kind: 'distress'; text: string | null }
        | { kind: 'impossible'; target: Who }
      )
    >;

/** One room's side of a channel. `peer` is null when the Master calls in person. */
export type ChannelEnd = Readonly<{ ship: string; id: string | null; peer: Who | null; hailing: boolean }>;
export type Channel = Readonly<{
  id: string;
  open: boolean;
  ends: readonly ChannelEnd[];
  /** A crew's last words, while they wait for the Master's reply. */
  unanswered: Text | null;
}>;

export type Party = Readonly<{
  id: string;
  mode: 'board' | 'beam';
  ship: string;
  target: string;
  /** Waiting for the host's consent, waiting for the Master's permission, or gone. */
  stage: 'consent' | 'permission' | 'away';
  officers: readonly Role[];
  /** The target as the party's crew knew it, and the party's ship as the host knows it. */
  host: Who;
  guest: Who | null;
  /** One of the two has left or died. */
  parted: boolean;
}>;

export const HANDS = ['master', 'auto'] as const;
type Hand = (typeof HANDS)[number];

export type TableSettings = Readonly<{
  turnSeconds: number | null;
  lastRound: number;
  calls: Hand;
  radio: Hand;
  boarding: Hand;
  fleet: Hand;
  /** Whether play goes on for the other places after a win. */
  playOn: boolean;
  /** R16: each round lasts at least its ten minutes. */
  realTime: boolean;
  /** Epoch milliseconds at which the round in play becomes the last. */
  finishAt: number | null;
}>;

export const STATUSES = ['lobby', 'playing', 'paused', 'over'] as const;
export type Status = (typeof STATUSES)[number];
export type PauseReason = 'master' | 'undo' | 'restart' | 'asleep' | 'deserted' | 'storage' | 'fault';
export type EndReason = 'mission' | 'lastRound' | 'master';
/** What put a winner that had not completed its mission ahead of the next crew. */
export type Lead = 'objectives' | 'hull' | 'energy';
/** `hull` is there if the objectives left this crew level with another, and `energy` if the hull did too. */
export type Standing = Readonly<{
  ship: string;
  place: number;
  done: number;
  of: number;
  hull?: number;
  energy?: number;
  retired?: true;
}>;
export type Ending = Readonly<{
  reason: EndReason;
  winner: string | null;
  lead: Lead | null;
  standings: readonly Standing[];
}>;

/** T7: `collected` once the Master has taken a paper crew's move in hand, which stops its clock. */
export type Turn = Readonly<{ id: string; ship: string; called: boolean; clockStopUsed: boolean; collected: boolean }>;

export type World = Readonly<{
  title: Text;
  /** For the Master's eyes. */
  notes: Text | null;
  guided: boolean;
  map: MapSize;
  tuning: Tuning;
  table: TableSettings;
  seed: number;
  status: Status;
  pauseReason: PauseReason | null;
  practice: boolean;
  round: number;
  turn: Turn | null;
  /** The ships that have had their turn in this round. */
  played: readonly string[];
  /** In turn order. */
  ships: readonly Ship[];
  bodies: readonly Body[];
  requests: readonly Request[];
  channels: readonly Channel[];
  parties: readonly Party[];
  twists: readonly TwistState[];
  /** The crews that have completed their missions, first to last. */
  finishers: readonly string[];
  ending: Ending | null;
  revealed: boolean;
  /** Counts the ids that only the Master sees. */
  issued: number;
}>;
