// The process that `check.ts` starts. It prints its objection, or null for a whole game that every page can be shown.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { FileError, problemOf } from '../../store/errors.ts';
import type { History } from '../../store/history/history.ts';
import { stateOf } from '../../store/open-file.ts';
import { readSave } from '../../store/reading.ts';
import { Save } from '../../store/save.ts';
import { atOnce } from '../../store/slices.ts';
import { writeSave } from '../../store/writing.ts';
import { FORMAT } from '../../store/format.ts';
import { Table } from '../table.ts';
import { entrySchema, scratchSchema, worldSchema } from './figures.ts';
import { historySchema } from './shapes.ts';
import type { Objection } from './check.ts';
import { logOf, viewOf } from '../audience-views.ts';

function outOfRange(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && z.core.toDotPath(issue.path);
}

/** An undo or a reset can bring back any world, and the debrief reads them all. */
function impossibleFigure(history: History): Objection | null {
  const last = history.entries.length - 1;
  for (const entry of history.entries) {
    const figure =
      outOfRange(worldSchema, history.worldAt(entry.n)) ??
      outOfRange(entrySchema, entry) ??
      (entry.n === last ? outOfRange(scratchSchema.nullable(), history.scratch) : undefined);
    if (figure !== undefined) return { figure, entry: entry.n };
  }
  return null;
}

function showEveryPage(history: History, file: string): void {
  const found = { history, entriesLost: 0, format: FORMAT, file, state: stateOf(file), halfReplaced: false };
  const save = new Save(found, { ensure: () => {}, tell: () => {} });
  const warn = (error: unknown): never => {
    throw error;
  };
  const game = { id: '', save, entries: history.entries, entriesLost: 0 };
  const table = new Table(game, { newCode: () => '', publish: () => {}, warn });
  for (const audience of [null, ...table.world.ships.map(({ id }) => id)]) {
    viewOf(table, audience, 'en');
    logOf(table, audience, 0, 'en');
  }
  table.close();
}

function objectionTo(strange: string, clean: string): Objection | null {
  try {
    const { history, entriesLost } = atOnce(readSave(strange));
    if (entriesLost > 0) throw new FileError('damaged');
    historySchema.parse(history.entries);
    const impossible = impossibleFigure(history);
    if (impossible) return impossible;
    writeSave(clean, history);
    showEveryPage(history, clean);
    return null;
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

const [strange = '', clean = '', mostBytes] = process.argv.slice(2);

const watch = new Worker(new URL('./memory-watch.js', import.meta.url), { workerData: Number(mostBytes) });
await once(watch, 'message');
watch.unref();

process.stdout.write(JSON.stringify(objectionTo(strange, clean)));
