import type { Deal, Hearsay, Offer } from './bargains.ts';
import type { Broadcast, Leader } from './broadcast.ts';
import type { Chosen } from './livery.ts';
import type { News } from './news.ts';
import type { Mission } from '../missions/goals.ts';
import type { ScenarioEventState } from '../story/scenario-events.ts';
import type { Contact, Prices, SheetColour, Who } from './contacts.ts';
import type { Control, StandingOrder, Strength } from './control.ts';
import type { Drawn } from './drawn.ts';
import type { Passage } from '../story/passage.ts';
import type { Role } from './crew.ts';
import type { Drive, PartyMode } from '../orders/order.ts';
import type { Equipment, Limits, Power } from './power.ts';
import type { Seal } from './seal.ts';
import type { Slide } from './slides.ts';
import type { Berth, Cell, Facing, MapSize } from './space.ts';
import type { Ending, PauseReason, Status } from './status.ts';
import type { ClassName, Race, Tuning } from './tuning.ts';
import type { Text } from './text.ts';
import type { Quirk, Voice } from './thing-setup.ts';

type Placed = Readonly<{
  id: string;
  name: Text | null;
  at: Cell;
  /** What the sensors say that it is, and that lives there. */
  nature: Text | null;
  life: Text | null;
  cargo: readonly Text[];
}>;

/** How many ships can be moored to it at once. Without a number, any. */
type Berths = Readonly<{ berths?: number }>;

/** `reserves` is all the energy that it has left to yield. Without a number, it never runs dry. */
export type Planet = Placed &
  Berths &
  Readonly<{ kind: 'planet'; charted: boolean; richness: number; landingDamage: number; reserves?: number }>;
export type Station = Placed & Prices & Readonly<{ kind: 'station'; charted: boolean }>;
export type Wreck = Placed & Readonly<{ kind: 'wreck'; energy: number }>;

export type UnknownObject = Placed & Berths & Readonly<{ kind: 'unknown'; quirk: Quirk | null }>;
/** Whatever takes no turn. */
export type Body = Planet | Station | Wreck | UnknownObject;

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

/** `turns` counts the docking fees paid on this stay. */
export type Mooring = Readonly<{ berth: Exclude<Berth, 'space'>; to: string; turns: number }>;

/** A ship's own figures, which its crew always knows. */
export type Figures = Readonly<{
  kind: 'ship' | 'pod';
  class: ClassName;
  race: Race;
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
  Chosen &
  Readonly<{
    /** Crews are numbered first, so a crew's number says nothing of the Master's ships. */
    number: number;
    control: Control;
    strength: Strength;
    orders: StandingOrder;
    voice?: Voice;
    /** The Master flies this ship of the fleet by hand. */
    helm: boolean;
    /** The name of an author's own class. */
    model: Text | null;
    /** T7 */
    paper: boolean;
    /** News that the Master has yet to carry to a paper crew. No `n` is used twice, even after an undo. */
    uncarried: readonly Readonly<{ n: number; news: News }>[];
    /** T8 */
    seal: Seal | null;
    /** T9: a longer clock than the table's. */
    turnSeconds: number | null;
    /** T9: in parts of its clock. */
    reserve: number;
    /** Taken off the map by the Master; its crew keeps its seats. */
    withdrawn: boolean;
    /** The crew scuttled the last ship that it lost. */
    scuttled: boolean;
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
    hearsay: readonly Hearsay[];
    /** The ids that a crew receives are counted for it alone. */
    issued: Readonly<{ turns: number; channels: number; notes: number; news: number }>;
    dice: readonly number[];
  }>;

export type Thing = Ship | Body;

/** From the scenario's events: one that prompts the Master, would not stop, or had no room to create. `ship` set it off. */
type Reminder = Readonly<
  { id: string; ship: string | null } & (
    { kind: 'prompt'; text: Text; say?: Text } | { kind: 'runaway' | 'noRoom'; event: number }
  )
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
  /** The offer that waits for its answer, and how many have been made on this channel. */
  offer: Offer | null;
  offers: number;
}>;

export type Party = Readonly<{
  id: string;
  mode: PartyMode;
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

/** T9: a crew's clock starts at its call, or at its own white sheet. */
export const PACES = ['classic', 'brisk'] as const;
export type Pace = (typeof PACES)[number];

export type TableSettings = Readonly<{
  turnSeconds: number | null;
  pace: Pace;
  /** T8: whether a crew may seal an order before its call. */
  seals: boolean;
  /** Whether each device shows only the stations of its own officers. */
  ownInstruments: boolean;
  /** Whether the bridge suggests orders, routes and firing cells. */
  advice: boolean;
  /** T10: whether ships may send places and make offers, or only talk. */
  bargains: boolean;
  /** Whether a crew may close a channel, or only the Master gives stop. */
  hangUp: boolean;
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

/** T7: `collected` once the Master has taken a paper crew's move in hand, which stops its clock. */
export type Turn = Readonly<{ id: string; ship: string; called: boolean; clockStopUsed: boolean; collected: boolean }>;

export type World = Readonly<{
  title: Text;
  /** For the Master's eyes. */
  notes: Text | null;
  drawn?: Drawn;
  guided: boolean;
  map: MapSize;
  tuning: Tuning;
  table: TableSettings;
  seed: number;
  status: Status;
  pauseReason: PauseReason | null;
  /** In the lobby: what the Master's briefing has on the big screen. */
  slide?: Slide;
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
  deals: readonly Deal[];
  parties: readonly Party[];
  twists: readonly ScenarioEventState[];
  /** The ids of the beats that have happened. */
  beats?: readonly string[];
  /** The last round in which anything happened that ends a lull. */
  stirred?: number;
  epilogue?: readonly Passage[];
  broadcast: Broadcast;
  /** As the radio last reported them, in turn order. */
  leaders: readonly Leader[];
  /** The crews that have completed their missions, first to last. */
  finishers: readonly string[];
  ending: Ending | null;
  revealed: boolean;
  /** Counts the ids that only the Master sees. */
  issued: number;
}>;
