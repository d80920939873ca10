import type { Readable } from 'node:stream';
import { shipById, type TurnChange } from '../../rules/step.ts';
import type { Ship, TableSettings, World } from '../../rules/model/world.ts';
import type { SavedGame } from '../../store/folder.ts';
import { type Entry, FORMAT, type Marks, type NewEntry, type Roster, type Scratch } from '../../store/format.ts';
import type { Row } from '../../store/history/rows.ts';
import { streamSave } from '../../store/writing.ts';
import { Logbook } from './logbook.ts';

/** What an accepted command brought about. `backTo` is the entry that an undo or a reset returns to. */
export type Change = Pick<Entry, 'seat' | 'command' | 'events' | 'roster'> &
  Readonly<{ world: World; turn?: Readonly<TurnChange>; answer?: Entry['answer']; backTo?: number }>;

/** Whether the turn that was in play, if any, no longer is. */
export function passesTurn({ turn }: Change): boolean {
  return turn?.ended !== undefined || turn?.begun === true;
}

function playedByAPerson(before: World, { seat, turn }: Change): boolean {
  if (turn?.ended === undefined) return false;
  return (
    seat === 'master' ||
    turn.sealed === true ||
    (seat !== 'computer' && shipById(before, turn.ended)?.control === 'crew')
  );
}

function marksAfter(marks: Marks, before: World, change: Change, n: number): Marks {
  const { world, turn } = change;
  if (world.status === 'lobby') return { turnStart: null, undoTo: null, lobby: n };
  if (change.backTo !== undefined) return { ...marks, turnStart: n };
  return {
    turnStart: passesTurn(change) || turn?.called ? n : marks.turnStart,
    undoTo: playedByAPerson(before, change) ? marks.turnStart : marks.undoTo,
    lobby: marks.lobby,
  };
}

function isCopyOf(old: Ship, ship: Ship): boolean {
  const [was, is] = [Object.values(old), Object.values(ship)];
  return was.length === is.length && was.every((value, place) => value === is[place]);
}

/** The rules copy every ship. One that they left alone is put back, so that its view need not be built again. */
function sharingShips(before: World, world: World): World {
  const ships = world.ships.map((ship) => {
    const old = shipById(before, ship.id);
    return old && isCopyOf(old, ship) ? old : ship;
  });
  return { ...world, ships };
}

const NOBODY: Roster = { masterToken: null, screenToken: '', spectatorsToken: null, rooms: [] };

export function firstEntry(world: World, roster: Roster, scenario: string): NewEntry {
  const marks = { turnStart: null, undoTo: null, lobby: 0 };
  const stamp = { n: 0, format: FORMAT, parent: null, savedAt: Date.now() };
  const entry = {
    ...stamp,
    seat: 'host',
    command: { type: 'newGame' },
    answer: {},
    events: [],
    marks,
    roster,
    scenario,
  };
  return { entry, world };
}

/** A game's history, and what follows from it: the world, the roster, the logs and the receipts. */
export class Journal {
  world: World;
  roster: Roster = NOBODY;
  readonly logbook = new Logbook();
  /** Those that the game was made with. */
  readonly firstSettings: TableSettings;
  readonly #save: SavedGame['save'];
  readonly #entries: Entry[] = [];
  readonly #byCommand = new Map<string, Entry>();

  constructor({ save, entries }: SavedGame) {
    this.#save = save;
    for (const entry of entries) this.#remember(entry);
    this.world = save.history.worldToPlayOn();
    this.firstSettings = this.worldAt(0).table;
  }

  get head(): Entry {
    return this.entry(this.#entries.length - 1);
  }

  entry(n: number): Entry {
    const entry = this.#entries[n];
    if (!entry) throw new Error(`The game has no entry ${n}`);
    return entry;
  }

  worldAt(n: number): World {
    return this.#save.history.worldAt(n);
  }

  /** Entry `n` and its world as they are stored, for another thread to read. */
  row(n: number): Row {
    return this.#save.history.row(n);
  }

  /** The entry that a seat's command already has, if this is a retry. */
  earlier(seat: string, commandId: string): Entry | undefined {
    return this.#byCommand.get(JSON.stringify([seat, commandId]));
  }

  /** Stores the changes as one, and only then takes them in. If the store throws, nothing has changed. */
  commit(changes: readonly Change[], scratch: Scratch): void {
    let { world: before } = this;
    let { n, marks } = this.head;
    const entries = changes.map((change): NewEntry => {
      const { seat, command, events, roster, world, backTo, answer = {} } = change;
      n += 1;
      marks = marksAfter(backTo === undefined ? marks : this.entry(backTo).marks, before, change, n);
      const stamp = { n, format: FORMAT, parent: backTo ?? n - 1, savedAt: Date.now() };
      const changed = world === before ? null : world;
      before = world;
      return { entry: { seat, command, answer, events, marks, roster, ...stamp }, world: changed };
    });
    this.#save.append(entries, scratch);
    for (const { entry } of entries) this.#remember(entry);
    if (before !== this.world) this.world = sharingShips(this.world, before);
  }

  noteCount(): void {
    this.#save.noteCount();
  }

  #remember(entry: Entry): void {
    this.#entries.push(entry);
    this.logbook.record(entry);
    if (entry.roster) this.roster = entry.roster;
    if (entry.command.id !== undefined) this.#byCommand.set(JSON.stringify([entry.seat, entry.command.id]), entry);
  }

  /** The whole game as it is now, as a save of its own. */
  export(): Promise<Readable> {
    return streamSave(this.#save.history);
  }

  close(): void {
    this.#save.close();
    this.roster = NOBODY;
  }
}
