import { FileError, unlessDamaged } from './errors.ts';
import { FORMAT, type Scratch } from './format.ts';
import { History } from './history/history.ts';
import { Migrator } from './migrations/migrator.ts';
import { entryOf, packedWorldOf, parseStored, type Row, sumOf } from './history/rows.ts';
import type { Work } from './slices.ts';
import { Connection, versionOf } from './sqlite.ts';
import { Tally } from './tally.ts';

/** What a file held, brought up to the current format. `format` is the one that it was in. */
export type Contents = Readonly<{ history: History; format: number; entriesLost: number }>;

/** Rows are asked for one by one, since a query that meets damage yields none. */
function soundRow(db: Connection, n: number): Row | null {
  const row = unlessDamaged(() =>
    db.row<[number, Buffer, Buffer | null, Buffer | null]>(
      'SELECT CAST(sum AS INTEGER), CAST(entry AS BLOB), CAST(world AS BLOB), CAST(patch AS BLOB) FROM entries WHERE n = ?',
      n,
    ),
  );
  if (!row?.[1]) return null;
  const [sum, entry, world, patch] = row;
  return sum === sumOf(entry, world, patch) ? [n, sum, entry.toString(), world, patch?.toString() ?? null] : null;
}

function soundScratch(db: Connection): Scratch | null {
  const row = unlessDamaged(() =>
    db.row<[number, Buffer | null]>('SELECT CAST(sum AS INTEGER), CAST(scratch AS BLOB) FROM scratch'),
  );
  return row?.[1] && row[0] === sumOf(row[1]) ? parseStored<Scratch>(row[1]) : null;
}

/** How many entries lie, or once lay, from `n` on. Where damage hides the count, at least one does. */
function countFrom(db: Connection, file: string, n: number): number {
  const found = unlessDamaged(() => db.row<[number]>('SELECT count(*) FROM entries WHERE n >= ?', n)?.[0]);
  return Math.max(found ?? 1, new Tally(file).read() - n);
}

/** A view or a trigger would run whatever its author liked. */
function hasOnlyTables(db: Connection): boolean {
  return db.row<[number]>("SELECT count(*) FROM file.sqlite_schema WHERE type != 'table'")?.[0] === 0;
}

function formatOf(first: Row | null): number {
  const format = first ? entryOf(first).format : 0;
  if (!Number.isInteger(format) || format < 1) throw new FileError('damaged');
  if (format > FORMAT) throw new FileError('newer');
  return format;
}

/** Reads each entry up to the first that is damaged. Every way in for a save leads here, and nothing is written. */
export function* readSave(file: string): Work<Contents> {
  const declared = versionOf(file);
  if (declared > FORMAT) throw new FileError('newer');
  const db = Connection.forReading(file);
  try {
    const first = hasOnlyTables(db) ? soundRow(db, 0) : null;
    const format = formatOf(first);
    const migrator = format < FORMAT ? new Migrator(format) : null;
    const history = new History();
    for (let row = first; row; row = soundRow(db, history.entries.length)) {
      if (migrator) history.add([migrator.next(entryOf(row), packedWorldOf(row))]);
      else history.restore(entryOf(row), packedWorldOf(row));
      yield;
    }
    const entriesLost = Math.max(countFrom(db, file, history.entries.length), declared === format ? 0 : 1);
    // The clock and the drafts belong to the last entry.
    const scratch = entriesLost === 0 ? soundScratch(db) : null;
    history.scratch = scratch && migrator ? migrator.scratch(scratch) : scratch;
    return { history, format, entriesLost };
  } finally {
    db.close();
  }
}
