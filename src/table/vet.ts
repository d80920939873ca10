// The process that `vetting.ts` starts. It exits with 0 only for a whole game that every page can be shown.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { entryOf } from '../store/rows.ts';
import { Save, writeSave } from '../store/save.ts';
import { Table } from './table.ts';
import { historySchema, worldOutlineSchema } from './vet-shapes.ts';
import { logOf, viewOf } from './windows.ts';

const [strange = '', clean = ''] = process.argv.slice(2);

const watch = new Worker(new URL('./vet-watch.js', import.meta.url));
await once(watch, 'message');
watch.unref();

const source = new Save(strange);
if (!source.hasOnlyTables()) throw new Error('This is some other database');
const rows = source.soundRows();
if (rows.length === 0 || source.countFrom(rows.length) > 0) throw new Error('The file is damaged');
writeSave(clean, rows, undefined, source.readScratch());

const save = new Save(clean);
const fail = (error: unknown): never => {
  throw error;
};
const game = { id: '', save, entries: rows.map(entryOf), entriesLost: 0 };
historySchema.parse(game.entries);
const table = new Table(game, { newCode: () => '', publish: () => {}, warn: fail });
worldOutlineSchema.parse(table.world);
for (const [n] of rows) save.worldAt(n);
for (const audience of [null, ...table.world.ships.map(({ id }) => id)]) {
  viewOf(table, audience, 'en');
  logOf(table, audience, 0, 'en');
}
table.close();
