import type { Reading } from '../rules/model/contacts.ts';
import type { Post } from '../rules/model/crew.ts';
import type { Draft } from '../rules/orders/draft.ts';
import type { GameEvent } from '../rules/model/news.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { Occasion } from '../views/occasion.ts';

/** Every type in this file, and every type that they hold, is part of the saved format. See `migrations/`. */
export const FORMAT = 2;

/** `playerFixed` once the Master has overruled its player's name. */
export type Seat = Post & Readonly<{ id: string; token: string; playerFixed?: true }>;
export type Room = Readonly<{
  ship: string;
  code: string;
  displayToken: string;
  seats: readonly Seat[];
  seatsIssued: number;
  /** Those aboard who have no device. */
  players?: readonly string[];
}>;
/** Who may do what. It is no part of the world, so an undo leaves it alone. */
export type Roster = Readonly<{
  /** Null in a game with no Master, where nobody may see the true map. */
  masterToken: string | null;
  screenToken: string;
  spectatorsToken: string | null;
  rooms: readonly Room[];
  occasion?: Occasion;
}>;

/** Earlier entries that the game can go back to. */
export type Marks = Readonly<{
  /** Where the turn in play began. */
  turnStart: number | null;
  /** Where the last turn that a person played began. */
  undoTo: number | null;
  /** The latest entry before the start, which a practice round resets to. */
  lobby: number;
}>;

/** One accepted command and its outcome. Opening a game reads these, and runs no rule. */
export type Entry = Readonly<{
  n: number;
  /** Under the entry's checksum, unlike the number in the file's header, so this is what picks the migrations. */
  format: number;
  /** The entry whose world this one builds on: the one before, except after an undo or a reset. */
  parent: number | null;
  /** Epoch milliseconds. */
  savedAt: number;
  /** `master`, `host`, `clock`, `computer`, or a room's `seat:SHIP:ID`. */
  seat: string;
  /** As it was received. A client's command has the `id` by which a retry is recognised. */
  command: Readonly<{ type: string; id?: string }>;
  answer: Readonly<{ reading?: Reading; thing?: string }>;
  events: readonly GameEvent[];
  marks: Marks;
  roster?: Roster;
  /** The first entry keeps the scenario's text. */
  scenario?: string;
  /** In a next game's first entry: the mark of the game before, and for the hash of each token there, its token here. */
  follows?: Readonly<{
    game: string;
    tokens: readonly (readonly [hash: string, token: string])[];
    /** For each crew that came over, its ship in that game and in this. */
    ships?: readonly (readonly [was: string, is: string])[];
  }>;
}>;

/** An entry with the whole resulting world, where that changed. */
export type NewEntry = Readonly<{ entry: Entry; world: World | null }>;

/** `sheetAtMs` is the `playMs` at which a crew's last turn ended, and `usualMs` how long it tends to wait for a call. */
export type Wait = Readonly<{ ship: string; sheetAtMs: number; usualMs: number | null }>;

export type ClockState = Readonly<{
  turn: string | null;
  usedMs: number;
  extraMs: number;
  heldMs: number;
  /** From the white sheet of the crew on turn to its call. */
  earlyMs: number;
  /** Since the first call of the latest round. */
  roundMs: number;
  /** Time in play, since the start or the latest undo or change of pace. */
  playMs: number;
  waits: readonly Wait[];
}>;

/** What is worth keeping across a restart, though it makes no history. */
export type Scratch = Readonly<{ clock: ClockState; drafts: readonly (readonly [ship: string, draft: Draft])[] }>;

/** A world as it is stored whole. Each ship's knowledge is in `charts`, as a patch on that of the ship before. */
export type WholeWorld = Omit<World, 'ships'> &
  Readonly<{
    ships: readonly (Omit<Ship, 'knowledge'> & Readonly<{ knowledge: null }>)[];
    charts: readonly StoredPatch[];
  }>;

/** What turns one world into the next, or any part of it: no value, a new value, a patch for some keys, or a list. */
export type StoredPatch =
  | readonly []
  | readonly [value: unknown]
  | Readonly<{ [key: string]: StoredPatch }>
  | readonly [kind: 'list', pieces: readonly Piece[]];

/** Of a patched list: a new item, some old items in a row, or one old item that has changed. */
export type Piece =
  readonly [item: unknown] | readonly [from: number, count: number] | readonly [from: number, patch: StoredPatch];
