import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import type { Unreadable } from '../protocol/files.ts';
import { newWorld, type Setup } from '../rules/model/setup.ts';
import { Catalogue } from '../store/catalogue.ts';
import { gameKeyOf } from '../store/copies.ts';
import type { DataFolder, SavedGame } from '../store/folder.ts';
import type { NewEntry } from '../store/format.ts';
import { findSave, type Found } from '../store/save.ts';
import type { Part } from '../store/seasons/bundle.ts';
import { atOnce, inSlices, type Work } from '../store/slices.ts';
import { streamSave } from '../store/writing.ts';
import type { Occasion } from '../views/occasion.ts';
import { Flights } from './flights.ts';
import { type Identity, identityOf } from './seats/identity.ts';
import { firstEntry, type Journal } from './history/journal.ts';
import { firstOf, latestOf, markOf, nextOf } from './next/succession.ts';
import { Rejection, storing } from './rejection.ts';
import { newRoster, randomCode } from './seats/roster.ts';
import { CLOSED_GAMES, type Summary, summaryOf } from './summary.ts';
import { Table, type TableHooks } from './table.ts';
import { withCheckedSaves } from './import/uploads.ts';

export type Player = Readonly<{ table: Table; identity: Identity }>;

type Seating = Readonly<{ masterless?: boolean; occasion?: Occasion }>;

/** A game is `found` when its file is new or has changed, and `opened` however it came to be. */
type Events = { found: [Summary]; opened: [Table]; change: [Table]; followed: [Table]; deleted: [Table] };

const CHECK_FILES_MS = 2000;
/** Ten minutes. Checks are counted, since a laptop that has slept has given nobody the time to come back. */
const IDLE_CHECKS = 300;

/** A loss of entries is shown for as long as the game is open, and the mended file no longer tells of it. */
function isInUse({ world, presence, entriesLost }: Table): boolean {
  return world.status === 'playing' || presence.isWatched || entriesLost > 0;
}

/**
 * Every game in a data folder, and whose each token and code is. A game stays closed, and is known only by its summary,
 * until somebody asks for it. It closes again once it has been left alone.
 */
export class GameRegistry extends EventEmitter<Events> {
  readonly folder: DataFolder;
  readonly warn: (error: unknown) => void;
  readonly flights: Flights;
  readonly #catalogue: Catalogue<Summary>;
  /** The open games, each with the checks that have passed since it was last used. */
  readonly #idle = new Map<Table, number>();
  readonly #hooks: TableHooks;
  readonly #checker: NodeJS.Timeout;
  #reading: Promise<unknown> = Promise.resolve();
  #readers = 0;
  #isClosed = false;

  constructor(folder: DataFolder, warn: (error: unknown) => void) {
    super();
    this.folder = folder;
    this.warn = warn;
    this.#hooks = { newCode: () => this.newCode(), publish: (changed) => this.emit('change', changed), warn };
    this.flights = new Flights(this.#hooks);
    this.on('change', (table) => {
      this.#use(table);
      this.flights.recall();
    });
    this.#catalogue = new Catalogue(folder, CLOSED_GAMES, warn);
    atOnce(this.#catalogue.survey());
    for (const id of this.#catalogue.untidy) {
      try {
        atOnce(this.opening(id));
      } catch {
        // It is among the unreadable.
      }
    }
    this.#checker = setInterval(() => this.#check(), CHECK_FILES_MS).unref();
  }

  /** The games that are open. */
  get tables(): Table[] {
    return [...this.#idle.keys()];
  }

  /** Open or closed. */
  get games(): Summary[] {
    return [...this.tables.map(summaryOf), ...this.#catalogue.closed];
  }

  get unreadable(): Unreadable[] {
    return this.#catalogue.unreadable;
  }

  #seat(game: SavedGame): Table {
    const table = new Table(game, this.#hooks);
    table.presence.on('change', () => this.emit('change', table));
    this.#idle.set(table, 0);
    return table;
  }

  #use(table: Table): void {
    if (this.#idle.has(table)) this.#idle.set(table, 0);
  }

  /** One at a time: a process that reads a file as it also opens it would lose its lock. */
  #inTurn<Result>(work: Work<Result>): Promise<Result> {
    this.#readers += 1;
    const result = this.#reading.then(() => inSlices(this.#unlessClosed(work))).finally(() => (this.#readers -= 1));
    this.#reading = result.catch(() => null);
    return result;
  }

  *#unlessClosed<Result>(work: Work<Result>): Work<Result> {
    while (!this.#isClosed) {
      const step = work.next();
      if (step.done) return step.value;
      yield;
    }
    throw new Rejection('notFound');
  }

  *#survey(): Work<void> {
    try {
      for (const game of yield* this.#catalogue.survey()) this.emit('found', game);
    } catch (error) {
      // The open games need no folder.
      this.warn(error);
    }
  }

  /** Catches up with any file that was added, replaced or removed by hand. */
  refresh(): Promise<void> {
    return this.#inTurn(this.#survey());
  }

  #openTable(id: string): Table | undefined {
    const table = this.tables.find((known) => known.id === id);
    if (table) this.#use(table);
    return table;
  }

  /** The game, opened if need be, or null if there is none. */
  *opening(id: string): Work<Table | null> {
    const open = this.#openTable(id);
    if (open) return open;
    let table: Table | null;
    try {
      table = yield* this.#catalogue.open(id, (game) => this.#seat(game));
    } catch (error) {
      throw new Rejection('notOpened', error);
    }
    if (table) this.emit('opened', table);
    return table;
  }

  /** What a summary says may be out of date, so the folder is looked at first. */
  *#openingAfresh(isWanted: (game: Summary) => boolean): Work<Table | null> {
    if (this.#catalogue.closed.some(isWanted)) yield* this.#survey();
    const game = this.games.find(isWanted);
    return game ? yield* this.opening(game.id) : null;
  }

  async table(id: string): Promise<Table> {
    const table = this.#openTable(id) ?? (await this.#inTurn(this.#openingAfresh((game) => game.id === id)));
    if (!table) throw new Rejection('notFound');
    return table;
  }

  #check(): void {
    this.folder.check();
    for (const [table, checks] of this.#idle) {
      this.#idle.set(table, isInUse(table) || this.flights.isFlownFrom(table) ? 0 : checks + 1);
    }
    // One at a time, so that no order waits for many.
    const table = this.tables.find(
      (open) => (this.#idle.get(open) ?? 0) >= IDLE_CHECKS && this.folder.isWhole(open.id),
    );
    if (!table || this.#readers > 0) return;
    try {
      this.#shelve(table);
    } catch (error) {
      this.warn(error);
    }
  }

  #shelve(table: Table): void {
    const summary = summaryOf(table);
    this.#idle.delete(table);
    try {
      table.close();
    } finally {
      this.#catalogue.shelve(table.id, gameKeyOf(firstOf(table)), summary);
    }
    this.flights.recall();
  }

  newCode(): string {
    const code = randomCode();
    return this.roomWith(code) ? this.newCode() : code;
  }

  newGame(setup: Setup, scenario: string, seed: number = randomInt(2 ** 32), seating: Seating = {}): Table {
    const { masterless = false, occasion } = seating;
    const world = newWorld(setup, seed);
    const roster = { ...newRoster(world, masterless, () => this.newCode()), ...(occasion && { occasion }) };
    return this.openGame(firstEntry(world, roster, scenario));
  }

  openGame(first: NewEntry): Table {
    return storing(() => this.#seat(this.folder.createGame(first)));
  }

  /** A closed game is only read, and stays closed. */
  async exportGame(id: string): Promise<Readable> {
    const game = this.#openTable(id)?.journal ?? (await this.#inTurn(this.#exporting(id)));
    return game.export();
  }

  *#exporting(id: string): Work<Pick<Journal, 'export'>> {
    yield* this.#survey();
    const open = this.#openTable(id);
    if (open) return open.journal;
    if (!this.games.some((game) => game.id === id)) throw new Rejection('notFound');
    try {
      const { history } = yield* findSave(this.folder.fileOf(id));
      return { export: () => streamSave(history) };
    } catch (error) {
      throw new Rejection('notOpened', error);
    }
  }

  /**
   * A game keeps its tokens and codes, so it cannot be here twice: this answers those that were not. Nothing enters
   * `games/` until all is checked.
   */
  importGames(saves: readonly Part[]): Promise<Table[]> {
    return withCheckedSaves(this.folder, saves, (games) => this.#inTurn(this.#adopting(games)));
  }

  *#adopting(games: readonly Found[]): Work<Table[]> {
    yield* this.#survey();
    const added: Table[] = [];
    for (const found of games) {
      const [first] = found.history.entries;
      if (!first || this.games.some(({ mark }) => mark === markOf(first))) continue;
      const table = storing(() => this.#seat(this.folder.adoptGame(found)));
      added.push(table);
      this.emit('opened', table);
      yield;
    }
    return added;
  }

  async importGame(upload: Readable, announcedBytes: number): Promise<Table> {
    const [table] = await this.importGames([{ bytes: announcedBytes, read: () => upload }]);
    if (!table) throw new Rejection('alreadyHere');
    return table;
  }

  deleteGame(table: Table): void {
    if (!this.#idle.has(table)) throw new Rejection('notFound');
    storing(() =>
      this.folder.deleteGame(table.id, () => {
        table.close();
        this.#idle.delete(table);
        this.#catalogue.forget(table.id);
        this.emit('deleted', table);
        // Nobody holds a token for a closed table, so this sends its devices away.
        this.emit('change', table);
      }),
    );
  }

  /** A room's code goes with its crew to the next game, and opens the old room no more. */
  roomWith(code: string): Readonly<{ id: string; ship: string }> | null {
    const { games } = this;
    const game = latestOf(games.filter(({ rooms }) => rooms.some((room) => room.code === code)));
    const room = game?.rooms.find((known) => known.code === code);
    if (!game || !room) return null;
    return nextOf(games, game.mark)?.firstCodes.includes(code) ? null : { id: game.id, ship: room.ship };
  }

  /** Opens the game that this token belongs to, if there is one and it is closed. */
  async openFor(token: string): Promise<void> {
    const hasIt = ({ tokens }: Summary): boolean => tokens.includes(token);
    if (this.#catalogue.closed.some(hasIt)) await this.#inTurn(this.#openingAfresh(hasIt));
  }

  /** Among the open games. */
  playerWith(token: string): Player | null {
    for (const table of [...this.tables, ...this.flights.tables]) {
      const identity = identityOf(table.journal.roster, token);
      if (!identity) continue;
      this.#use(table);
      return { table, identity };
    }
    return null;
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#checker);
    this.folder.check();
    for (const table of [...this.tables, ...this.flights.tables]) table.close();
    this.folder.close();
  }
}
