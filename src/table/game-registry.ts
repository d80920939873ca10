import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import type { Unreadable } from '../protocol/files.ts';
import { newWorld, type Setup } from '../rules/model/setup.ts';
import { gameKeyOf } from '../store/copies.ts';
import type { DataFolder, SavedGame } from '../store/folder.ts';
import type { NewEntry, Room, Roster } from '../store/format.ts';
import { findSave, type Found } from '../store/save.ts';
import type { Part } from '../store/seasons/bundle.ts';
import { inSlices } from '../store/slices.ts';
import { removeDatabase } from '../store/sqlite.ts';
import { UNFINISHED } from '../store/writing.ts';
import { receive } from '../store/upload.ts';
import type { Occasion } from '../views/occasion.ts';
import { Flights } from './flights.ts';
import { type Identity, identityOf } from './seats/identity.ts';
import { firstEntry } from './history/journal.ts';
import { firstOf, latestOf, nextOf } from './next/succession.ts';
import { notStored, Rejection, storing } from './rejection.ts';
import { newRoster, randomCode } from './seats/roster.ts';
import { Table, type TableHooks } from './table.ts';
import { checkImport } from './import/check.ts';

export type Player = Readonly<{ table: Table; identity: Identity }>;

type Seating = Readonly<{ masterless?: boolean; occasion?: Occasion }>;

const CHECK_FILES_MS = 2000;

/** Every game in a data folder, and whose each token and code is. */
export class GameRegistry extends EventEmitter<{ change: [Table]; followed: [Table]; deleted: [Table] }> {
  readonly tables: Table[] = [];
  readonly unreadable: readonly Unreadable[];
  readonly folder: DataFolder;
  readonly warn: (error: unknown) => void;
  readonly flights: Flights;
  readonly #hooks: TableHooks;
  readonly #checker: NodeJS.Timeout;

  constructor(folder: DataFolder, warn: (error: unknown) => void) {
    super();
    this.folder = folder;
    this.warn = warn;
    this.#hooks = { newCode: () => this.newCode(), publish: (changed) => this.emit('change', changed), warn };
    this.flights = new Flights(this.#hooks);
    this.on('change', () => this.flights.recall());
    this.unreadable = folder.openGames((game) => this.#seat(game), warn);
    this.#checker = setInterval(() => folder.check(), CHECK_FILES_MS).unref();
  }

  #seat(game: SavedGame): Table {
    const table = new Table(game, this.#hooks);
    table.presence.on('change', () => this.emit('change', table));
    this.tables.push(table);
    return table;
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

  table(id: string): Table {
    const table = this.tables.find((known) => known.id === id);
    if (!table) throw new Rejection('notFound');
    return table;
  }

  exportGame(id: string): Promise<Readable> {
    return this.table(id).journal.export();
  }

  /** Hands `work` a file that holds the upload, for as long as it takes. */
  async withUpload<Result>(upload: Readable, bytes: number, work: (file: string) => Promise<Result>): Promise<Result> {
    const file = storing(() => this.folder.transitFile());
    try {
      await receive(upload, bytes, file).catch(notStored);
      return await work(file);
    } finally {
      removeDatabase(file);
    }
  }

  /**
   * A game keeps its tokens and codes, so it cannot be here twice: this answers those that were not. Nothing enters
   * `games/` until all is checked.
   */
  async importGames(saves: readonly Part[]): Promise<Table[]> {
    const checked = saves.map((save) => ({ save, clean: storing(() => this.folder.transitFile()) }));
    try {
      const games: Found[] = [];
      for (const { save, clean } of checked) {
        await this.withUpload(save.read(), save.bytes, (strange) => checkImport(strange, clean));
        games.push(await inSlices(findSave(clean)));
      }
      return games.flatMap((found) => {
        const key = gameKeyOf(found.history.entries[0]);
        if (this.tables.some(({ journal }) => gameKeyOf(journal.entry(0)) === key)) return [];
        return storing(() => this.#seat(this.folder.adoptGame(found)));
      });
    } finally {
      for (const { clean } of checked) for (const file of [clean, clean + UNFINISHED]) removeDatabase(file);
    }
  }

  async importGame(upload: Readable, announcedBytes: number): Promise<Table> {
    const [table] = await this.importGames([{ bytes: announcedBytes, read: () => upload }]);
    if (!table) throw new Rejection('alreadyHere');
    return table;
  }

  deleteGame(id: string): void {
    const table = this.table(id);
    storing(() =>
      this.folder.deleteGame(id, () => {
        table.close();
        this.tables.splice(this.tables.indexOf(table), 1);
        this.emit('deleted', table);
        // Nobody holds a token for a closed table, so this sends its devices away.
        this.emit('change', table);
      }),
    );
  }

  /** A room's code goes with its crew to the next game, and opens the old room no more. */
  roomWith(code: string): Readonly<{ table: Table; ship: string }> | null {
    const roomIn = (roster: Roster | undefined): Room | undefined => roster?.rooms.find((room) => room.code === code);
    const table = latestOf(this.tables.filter(({ journal }) => roomIn(journal.roster)));
    const room = roomIn(table?.journal.roster);
    if (!table || !room) return null;
    const next = nextOf(this.tables, table);
    return next && roomIn(firstOf(next).roster) ? null : { table, ship: room.ship };
  }

  playerWith(token: string): Player | null {
    for (const table of [...this.tables, ...this.flights.tables]) {
      const identity = identityOf(table.journal.roster, token);
      if (identity) return { table, identity };
    }
    return null;
  }

  close(): void {
    clearInterval(this.#checker);
    this.folder.check();
    for (const table of [...this.tables, ...this.flights.tables]) table.close();
    this.folder.close();
  }
}
