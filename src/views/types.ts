import type { Bulletin } from '../rules/missions/leaders.ts';
import type { Fix } from '../rules/model/broadcast.ts';
import type { Contact, Kind, Mark, SheetColour, Who } from '../rules/model/contacts.ts';
import type { Control, StandingOrder, Strength } from '../rules/model/control.ts';
import type { Post, Role } from '../rules/model/crew.ts';
import type { Draft } from '../rules/orders/draft.ts';
import type { News, PublicName } from '../rules/model/news.ts';
import type { Task } from '../rules/missions/goals.ts';
import type { OwnShip } from '../rules/orders/situation.ts';
import type { Seal } from '../rules/model/seal.ts';
import type { PaperShare, Slide } from '../rules/model/slides.ts';
import type { Berth, Cell, MapSize } from '../rules/model/space.ts';
import type { Ending, EndReason, Lead, PauseReason, Status } from '../rules/model/status.ts';
import type { InLanguage } from '../rules/model/text.ts';
import type { Tuning } from '../rules/model/tuning.ts';
import type { Whereabouts } from '../rules/model/bargains.ts';
import type { Voice } from '../rules/model/thing-setup.ts';
import type { Body, Figures, Knowledge, Note, Party, TableSettings } from '../rules/model/world.ts';
import type { CrewBargains, MasterDeal, QueuedOffer } from './bargain-types.ts';
import type { CrewCard } from './crew-cards.ts';

/** A secret role with the ship that was dealt it, or a draw with its result. `name` is empty if it has none. */
export type DrawnLine = Readonly<{ kind: 'role' | 'draw'; name: string; result: InLanguage<PublicName> }>;

export type WhoView = InLanguage<Who>;
export type ContactView = InLanguage<Contact>;

/** Time left as the view was made; pages count down from it on their own monotonic clock. */
export type ClockView = Readonly<{ msLeft: number; clockRunning: boolean; timed: boolean }>;

export type SealView = Omit<Seal, 'sheet'>;

/** `playerFixed` once the Master has overruled its player's name. */
export type SeatView = Post & Readonly<{ id: string; online: boolean; playerFixed?: true }>;

/** `target` is null until the crew has found it. */
export type AimView = Readonly<{ kind: Kind; target: WhoView | null }>;

/** `number` is what `tick` takes. `due` is false while an earlier step of a sequence is open. */
export type ObjectiveView = InLanguage<Task<AimView>> &
  Readonly<{
    number: number;
    done: boolean;
    due: boolean;
    count: number;
    text: string | null;
    near: Cell | null;
    within?: number;
    announce: boolean;
  }>;
export type GoalView =
  | ObjectiveView
  /** `need` comes with `atLeast`. */
  | Readonly<{
      type: 'all' | 'any' | 'sequence' | 'atLeast';
      done: boolean;
      need?: number;
      goals: readonly GoalView[];
    }>;
export type MissionView = Readonly<{ briefing: string | null; goal: GoalView | null; done: number; of: number }>;

/** A crew as everybody may know it. */
export type CrewTag = Readonly<{ name: string | null; number: number }>;

/** A crew that the Master's radio has been announcing `since` that round. */
export type LeaderView = InLanguage<Fix> & Readonly<{ crew: CrewTag; since: number }>;

/** Whether a room has a commander connected, and if not, how near it comes. */
export type Attendance = 'present' | 'noCommander' | 'offline' | 'empty';

/** What everybody at the table may know. */
export type PublicView = Pick<
  TableSettings,
  'turnSeconds' | 'pace' | 'seals' | 'ownInstruments' | 'advice' | 'bargains' | 'hangUp'
> &
  Readonly<{
    title: string;
    status: Status;
    pauseReason: PauseReason | null;
    practice: boolean;
    round: number;
    lastRound: number;
    /** A lesson, in which the bridge shows its coach. */
    guided: boolean;
    map: MapSize;
    tuning: Tuning;
    leaders: readonly LeaderView[];
    /** This round's, if the scenario has one. */
    bulletin: InLanguage<Bulletin> | null;
    winner: CrewTag | null;
    revealed: boolean;
  }>;

export type CrewView = PublicView &
  CrewBargains &
  Readonly<{
    /** Null unless this crew is on turn. */
    turn: (ClockView & Readonly<{ id: string }>) | null;
    turnsUntilOurs: number;
    /** A guess, from this crew's own past waits. */
    secondsUntilOurs: number | null;
    /** Off turn at the brisk pace: what the crew would have if it were called now. It runs down to `leastMs`. */
    earlyClock: (ClockView & Readonly<{ leastMs: number }>) | null;
    /** At the brisk pace: the seconds in reserve, and those that `moreTime` would move to the clock. */
    reserve: Readonly<{ seconds: number; draw: number }> | null;
    seal: SealView | null;
    ship: InLanguage<OwnShip> &
      Readonly<{ name: string | null; model: string | null; number: number; withdrawn: boolean }>;
    sheet: Readonly<{ colour: SheetColour; round: number; contacts: readonly ContactView[] }>;
    offRadar: readonly ContactView[];
    gunfire: Knowledge['gunfire'];
    notes: readonly Note[];
    mission: MissionView | null;
    /** Null until the game is over; `place` is null for a ship with no mission, or that was taken off the map. */
    ending: Readonly<{ reason: EndReason; lead: Lead | null; place: number | null }> | null;
    questionsLeft: number;
    /** False when the game has no Master to ask. */
    freeQuestions: boolean;
    /** Free questions that wait for the Master. */
    questions: readonly Readonly<{ about: WhoView; text: string }>[];
    /** Our hails that wait for go. */
    hails: readonly WhoView[];
    /** The open ones; `peer` is null when the Master calls in person. */
    channels: readonly Readonly<{ id: string; peer: WhoView | null }>[];
    distressSent: boolean;
    party: Readonly<{ mode: Party['mode']; target: WhoView; stage: Party['stage']; officers: readonly Role[] }> | null;
    /** Boarders who ask for consent (answer with `admit`), or who are in the room. */
    visitors: readonly Readonly<{ from: WhoView; stage: 'consent' | 'away'; officers: readonly Role[] }>[];
    /** The computer is flying the ship. */
    autopilot: boolean;
    paper: boolean;
    /** The game has no Master, so a commander may start, pause, resume and, once it is over, reveal it. */
    masterless: boolean;
    /** With no Master: the id of the host's seat, if it is in this room. */
    hostSeat: string | null;
    /** With no Master: the rival crew of people whose order the game waits for. */
    awaited: (CrewTag & Readonly<{ attendance: Attendance }>) | null;
    /** For the Master's ships alone: their standing order, which of their contacts are the Master's too, and their voice. */
    fleet: Readonly<{
      orders: StandingOrder<WhoView | null>;
      friends: readonly string[];
      voice: Voice<Whereabouts> | null;
    }> | null;
    draft: Draft;
    crews: readonly CrewCard[];
    seats: readonly SeatView[];
  }>;

export type ShipView = InLanguage<Figures> &
  Readonly<{
    id: string;
    name: string | null;
    number: number;
    /** The name of an author's own class. */
    model: string | null;
    nature: string | null;
    life: string | null;
    cargo: readonly string[];
    control: Control;
    strength: Strength;
    orders: StandingOrder;
    /** The Master has taken its helm, so its turns wait for an order. */
    helm: boolean;
    paper: boolean;
    seal: SealView | null;
    /** Its own clock, if the Master has given it one. */
    turnSeconds: number | null;
    reserveSeconds: number | null;
    withdrawn: boolean;
    berth: Berth;
    mooredTo: string | null;
    mission: MissionView | null;
    /** Whether it has had its turn in this round. */
    played: boolean;
  }>;
/** One with no name has a `mark`. */
export type ThingView = (ShipView | InLanguage<Body>) & Readonly<{ mark?: Mark }>;

/** A part of the Master's work, one paper room by its ship's id, or `rest`: whatever no device has taken. */
export type Duty = 'turns' | 'paper' | 'voices' | 'rulings' | `paper:${string}` | 'rest';

/** One thing that needs a human, with the commands that settle it. `id` is their `request`, `turn` or `channel`. */
export type QueueItem = Readonly<
  { id: string; holdsPlay: boolean } & (
    | /** resume */ { kind: 'paused'; reason: PauseReason }
    | /** reset */ { kind: 'practice' }
    | /** callTurn */ { kind: 'call'; ship: WhoView }
    | /** order, repeat or skip */ { kind: 'order'; ship: WhoView }
    | /** autopilot, order or paper */ { kind: 'absent'; ship: WhoView; attendance: Exclude<Attendance, 'present'> }
    | /** autopilot, with `on: false` */ { kind: 'returned'; ship: WhoView }
    | /** answer */ { kind: 'question'; ship: WhoView; target: WhoView; text: string }
    | /** permit or deny */ { kind: 'hail' | 'consent'; ship: WhoView; target: WhoView }
    | /** permit, deny or leaveToDice */ { kind: 'boarding'; ship: WhoView; target: WhoView; mode: Party['mode'] }
    | /** rule or leaveToDice */ { kind: 'ruling'; ship: WhoView; target: WhoView; parted: boolean }
    | /** rule or leaveToDice */ { kind: 'encounter'; ship: WhoView; target: WhoView; nature: string | null }
    | /** permit (relay it) or deny */ { kind: 'distress'; ship: WhoView; text: string | null }
    | /** say, closeChannel, or deny (no reply) */ {
        kind: 'reply';
        ship: WhoView;
        target: WhoView | null;
        text: string;
      }
    | /** accept or decline, with `as` the target */ QueuedOffer
    | /** deny (dismiss it) */ { kind: 'impossible'; ship: WhoView; target: WhoView }
    | /** deny (dismiss it) */ { kind: 'prompt'; ship: WhoView | null; text: string; say?: string }
    | /** deny (dismiss it) */ { kind: 'runaway' | 'noRoom'; event: number }
    | /** carried, with `upTo` */ { kind: 'carry'; ship: WhoView; news: readonly InLanguage<News>[]; upTo: number }
  )
>;

/** `displayToken` opens the room's read-only display. */
export type RoomView = Readonly<{
  ship: string;
  number: number;
  code: string;
  displayToken: string;
  seats: readonly SeatView[];
  /** Those aboard who have no device. */
  players?: readonly string[];
}>;

/** The Master's briefing, while it is being given. */
export type BriefingView = Readonly<{ slide: Slide; paper: PaperShare }>;

export type MasterView = PublicView &
  Readonly<{
    table: TableSettings;
    briefing: BriefingView | null;
    /** The scenario's notes for the Master. */
    notes: string | null;
    drawn: readonly DrawnLine[];
    /** Those that `twist` can fire now. */
    twists: readonly Readonly<{ event: number; name: string; about: string | null }>[];
    /** The whole rounds since the last shot, boarding, deal, objective or beat. */
    lull: number;
    /** Its paragraphs, once the game is over. */
    epilogue: readonly string[];
    /** `waitMs` is how long a real-time game still holds this call back. */
    turn:
      (ClockView & Readonly<{ id: string; ship: string; called: boolean; collected: boolean; waitMs: number }>) | null;
    /** Ships first, in turn order. */
    things: readonly ThingView[];
    rooms: readonly RoomView[];
    crews: readonly CrewCard[];
    /** Whatever holds up play comes first. */
    queue: readonly QueueItem[];
    /** Those that some connected device of a Master's has taken. */
    duties: readonly Duty[];
    /** The part of the queue that `answer`, `permit` and `deny` settle for a crew. */
    requests: readonly Readonly<{ id: string; kind: 'question' | 'hail' | 'boarding'; ship: string }>[];
    /** The open ones. A channel with one ship is the Master's own call. `voice` is that of the Master's ship on it. */
    channels: readonly Readonly<{
      id: string;
      ships: readonly WhoView[];
      masterSpeaks: boolean;
      voice: InLanguage<Voice<Whereabouts>> | null;
    }>[];
    /** Oldest first. */
    deals: readonly MasterDeal[];
    /** Who is out of their own room. */
    away: readonly Readonly<{ ship: WhoView; target: WhoView; officers: readonly Role[] }>[];
    ending: Ending | null;
    canUndo: boolean;
    /** The game is over, and has rounds and places left to play for. */
    canPlayOn: boolean;
    /** The big screen's token, and the spectators' while they have one. */
    screens: Readonly<{ corridor: string; spectators: string | null }>;
    /** Entries dropped from a damaged save when it was opened. */
    entriesLost: number;
  }>;

/** One line of a log. In the Master's, `ship` says whose news it is. */
export type LogLine = InLanguage<News> & Readonly<{ n: number; round: number; ship?: WhoView; undone?: true }>;
/** A line with its sentence. */
export type LogEvent = LogLine & Readonly<{ text: string }>;

/** What an undo would take back, and the crews that have already been told some of it. */
export type UndoPreview = Readonly<{
  /** Pass it as `undo`'s `turn`. */
  turn: string;
  ship: WhoView;
  round: number;
  events: readonly LogEvent[];
  seenBy: readonly WhoView[];
}>;

/** A read-only screen's view. `room` is set for a room's own display, and `things` and `volleys` for the spectators alone. */
export type ScreenView = PublicView &
  Readonly<{
    turn: (ClockView & Readonly<{ crew: CrewTag }>) | null;
    room: Readonly<{ crew: CrewTag; turnsUntilOurs: number }> | null;
    /** The Master's messages to everyone, oldest first. */
    announcements: readonly string[];
    briefing: BriefingView | null;
    things: readonly ThingView[] | null;
    crews: readonly CrewCard[];
    volleys: readonly Readonly<{ id: string; from: Cell; to: Cell }>[];
  }>;

export type View = CrewView | MasterView | ScreenView;
