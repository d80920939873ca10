import type { Reading } from '../rules/model/contacts.ts';
import type { SentEdit } from '../rules/orders/draft.ts';
import type { Order } from '../rules/orders/order.ts';
import type { Refusal } from '../rules/model/refusals.ts';
import type { Status } from '../rules/model/status.ts';
import type { InLanguage, Language } from '../rules/model/text.ts';
import type { Pace } from '../rules/model/world.ts';
import type { Occasion, Picture, Players } from '../views/occasion.ts';
import type { CrewTag, Duty, LogLine, SeatView, View as AnyView } from '../views/types.ts';
import type { FileNotice, Unreadable } from './files.ts';
import type { Loss, Onward } from './links.ts';
import type { Patch } from './patch.ts';

/** Failures that are not the rules' own, with their HTTP status. A refusal by the rules is 422. */
export const TROUBLES = {
  malformed: 400,
  faultyScenario: 400,
  notASave: 400,
  newerSave: 400,
  notASeason: 400,
  newerSeason: 400,
  crewsMuddled: 400,
  unknownToken: 401,
  unknownCode: 401,
  forbidden: 403,
  notCommander: 403,
  noAdvice: 403,
  notRevealed: 403,
  linkExposed: 403,
  notFound: 404,
  commandIdReused: 409,
  alreadyHere: 409,
  stillInPlay: 409,
  inAnotherSeason: 409,
  seatInUse: 409,
  tooLarge: 413,
  roomFull: 422,
  tooManyCrews: 422,
  seasonFull: 422,
  tooFast: 429,
  internal: 500,
  notStored: 503,
  notOpened: 503,
} as const;
export type Trouble = keyof typeof TROUBLES;

export type FaultView = Readonly<{ line: number; column: number; code: string; message: string }>;
/** `faults` comes with `faultyScenario`, and `loss` with a token or a code that once worked. */
export type ApiError = Readonly<{
  code: Trouble | Refusal['code'];
  message: string;
  faults?: readonly FaultView[];
  loss?: Loss;
}>;
export type Failure = Readonly<{ error: ApiError }>;

/** POST /api/commands: `reading` answers `scan`, and `thing` is the id that `create` gave. */
export type Receipt = Readonly<{ reading?: InLanguage<Reading>; thing?: string }>;

/** GET /api/scenarios (host) lists the shipped ones; `scenario` is the text that POST /api/games takes. */
export type ScenarioCard = Readonly<{
  name: string;
  title: string;
  summary: string | null;
  /** The usual number, which the minutes are for. */
  crews: number;
  crewRange: Readonly<{ min: number; max: number }>;
  /** For each number in the range. */
  minutesByCrews: Readonly<Record<number, Readonly<Record<Pace, number>> | null>>;
  /** At the scenario's own `pace`. */
  minutes: number | null;
  pace: Pace;
  minutesAt: Readonly<Record<Pace, number>> | null;
  guided: boolean;
  suits: Players;
  picture: Picture;
  scenario: string;
}>;

/** POST /api/games (host) */
export type NewGame = Readonly<{ gameId: string; masterToken: string; joinCodes: Readonly<Record<string, string>> }>;

/** POST /api/solo (host) `{scenario, seed?, crews?, pace?, strength?}`: a game with no Master, started, and a seat for its whole bridge. */
export type SoloGame = Readonly<{ gameId: string; token: string; onLaptop: boolean }>;

/**
 * GET /api/invitations (a seat): its own room. With no Master, the host's crew also gets the rivals that
 * nobody commands, and as `taken` the others, without their codes.
 */
export type Invitations = Addresses &
  Readonly<{
    rooms: readonly (CrewTag & Readonly<{ code: string }>)[];
    taken: readonly (CrewTag & Readonly<{ autopilot: boolean }>)[];
  }>;

/** GET /api/games (host): the saved games, latest first, and the files that would not open. */
export type GameList = Readonly<{
  /** Whether the request came from the machine that Plancia runs on. */
  onLaptop: boolean;
  games: readonly Readonly<{
    gameId: string;
    /** Where it resumes: the Master's console, or with no Master the host's own bridge. */
    page: 'master' | 'bridge';
    token: string;
    /** The scenario's. */
    title: string;
    occasion: Occasion;
    status: Status;
    round: number;
    crews: readonly CrewTag[];
    /** Epoch milliseconds. */
    savedAt: number;
    /** The game that its crews went on to. */
    nextGameId: string | null;
    entriesLost: number;
    notices: readonly FileNotice[];
  }>[];
  unreadable: readonly Unreadable[];
}>;

/** GET /api/addresses (host or Master): where phones can reach this laptop, likeliest first. */
export type Addresses = Readonly<{ addresses: readonly Readonly<{ url: string; adapter: string }>[] }>;

/** GET /api/suggestion (a seat, or the Master with `?ship=`): what the computer would order, from that ship's view. */
export type Suggestion = Readonly<{ order: Order }>;

/** POST /api/room `{code}`: what a phone shows before it picks its roles. */
export type RoomCard = Readonly<{
  title: string;
  name: string | null;
  number: number;
  seats: readonly SeatView[];
  /** The ids of the seats whose devices have gone, which a join may name under `replaces`. */
  replaceable: readonly string[];
}>;

/** POST /api/join. `PUT /api/seat` `{roles, title}` later changes what that seat does. */
export type Joined = Readonly<{ token: string; seat: string }>;

/** The socket's `auth`. With `ship`, the Master follows that ship's view and log, and may edit its draft. */
export type Handshake = Readonly<{ token: string; language: Language; ship?: string; held?: Held }>;

/** A place in a feed of updates: how many patches it had sent. A server that starts again has new feeds. */
export type Bookmark = Readonly<{ feed: string; patches: number }>;
/** What a page that connects again already has, and need not be sent: its log's `lines`, so many of them `undone`. */
export type Held = Bookmark & Readonly<{ lines: number; undone: number }>;

/**
 * A connection begins with a `bookmark`, and with the whole `view` or the patches that the page has `missed`. Later
 * updates hold one patch, in `changes`. A `log` replaces the lines from its first `n` on, and `undone` numbers lines
 * that an undo has marked. A refused connection's `connect_error` has a trouble code as its message, and any `loss` in
 * its `data`.
 */
export type Update<View> = Readonly<{
  seat?: string;
  bookmark?: Bookmark;
  view?: View;
  missed?: readonly Patch[];
  changes?: Patch;
  log?: readonly LogLine[];
  undone?: readonly number[];
}>;

export type ServerMessages<View = AnyView> = {
  update: (update: Update<View>) => void;
  revoked: (loss: Loss | null) => void;
  /** When the next game is made, and before the first update of any later connection. */
  next: (onward: Onward) => void;
};

export type ClientMessages = {
  /** The update that shows an accepted edit is sent before its reply. */
  draft: (edit: SentEdit, reply: (error: ApiError | null) => void) => void;
  /** From a Master's device: what it sees to, for as long as this connection lasts. */
  duties: (duties: readonly Duty[]) => void;
};
