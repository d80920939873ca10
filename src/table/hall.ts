import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { newWorld, type Setup } from '../rules/setup.ts';
import type { DataFolder, SavedGame, Unreadable } from '../store/folder.ts';
import { removeDatabase } from '../store/sqlite.ts';
import { type Holder, holderOf } from './holder.ts';
import { firstEntry } from './journal.ts';
import { Rejection } from './rejection.ts';
import { newRoster, randomCode } from './roster.ts';
import { Table } from './table.ts';
import { vet } from './vetting.ts';

export type Player = Readonly<{ table: Table; holder: Holder }>;

/** Every game in a data folder, and whose each token and code is. */
export class Hall extends EventEmitter<{ change: [Table] }> {
  readonly tables: Table[] = [];
  readonly unreadable: readonly Unreadable[];
  readonly folder: DataFolder;
  readonly warn: (error: unknown) => void;

  constructor(folder: DataFolder, warn: (error: unknown) => void) {
    super();
    this.folder = folder;
    this.warn = warn;
    this.unreadable = folder.openGames((game) => this.#seat(game));
  }

  #seat(game: SavedGame): Table {
    const table = new Table(game, {
      newCode: () => this.#newCode(),
      publish: (changed) => this.emit('change', changed),
      warn: this.warn,
    });
    this.tables.push(table);
    return table;
  }

  #newCode(): string {
    const code = randomCode();
    return this.roomWith(code) ? this.#newCode() : code;
  }

  newGame(setup: Setup, scenario: string, seed: number = randomInt(2 ** 32), masterless = false): Table {
    const world = newWorld(setup, seed);
    const roster = newRoster(world, masterless, () => this.#newCode());
    try {
      return this.#seat(this.folder.createGame(firstEntry(world, roster, scenario)));
    } catch (error) {
      throw new Rejection('notStored', error);
    }
  }

  #table(id: string): Table {
    const table = this.tables.find((known) => known.id === id);
    if (!table) throw new Rejection('notFound');
    return table;
  }

  exportGame(id: string): Buffer {
    const file = this.folder.transitFile();
    try {
      this.#table(id).journal.copyTo(file);
      return readFileSync(file);
    } finally {
      removeDatabase(file);
    }
  }

  /** The game keeps its tokens and codes, so it cannot be here twice. */
  async importGame(bytes: Uint8Array): Promise<Table> {
    const [strange, clean] = [this.folder.transitFile(), this.folder.transitFile()];
    try {
      await writeFile(strange, bytes);
      await vet(strange, clean);
      const game = this.folder.adoptGame(clean);
      if (!this.playerWith(game.entries[0]?.roster?.screenToken ?? '')) return this.#seat(game);
      game.save.close();
      this.folder.deleteGame(game.id);
      throw new Rejection('alreadyHere');
    } finally {
      for (const file of [strange, clean, `${clean}.new`]) removeDatabase(file);
    }
  }

  deleteGame(id: string): void {
    const table = this.#table(id);
    table.close();
    this.tables.splice(this.tables.indexOf(table), 1);
    this.folder.deleteGame(id);
    // Nobody holds a token for a closed table, so this sends its devices away.
    this.emit('change', table);
  }

  roomWith(code: string): Readonly<{ table: Table; ship: string }> | null {
    for (const table of this.tables) {
      const room = table.journal.roster.rooms.find((known) => known.code === code);
      if (room) return { table, ship: room.ship };
    }
    return null;
  }

  playerWith(token: string): Player | null {
    for (const table of this.tables) {
      const holder = holderOf(table.journal.roster, token);
      if (holder) return { table, holder };
    }
    return null;
  }

  close(): void {
    for (const table of this.tables) table.close();
    this.folder.close();
  }
}
