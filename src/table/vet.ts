// The process that `vetting.ts` starts. It exits with 0 only for a whole game that every page can be shown.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { FORMAT } from '../store/format.ts';
import { stateOf } from '../store/open-file.ts';
import { readSave } from '../store/reading.ts';
import { Save } from '../store/save.ts';
import { atOnce } from '../store/slices.ts';
import { writeSave } from '../store/writing.ts';
import { Table } from './table.ts';
import { historySchema, worldOutlineSchema } from './vet-shapes.ts';
import { logOf, viewOf } from './windows.ts';

const [strange = '', clean = ''] = process.argv.slice(2);

const watch = new Worker(new URL('./vet-watch.js', import.meta.url));
await once(watch, 'message');
watch.unref();

const { history, entriesLost } = atOnce(readSave(strange));
if (entriesLost > 0) throw new Error('The file is damaged');
historySchema.parse(history.entries);
writeSave(clean, history);

const found = { history, entriesLost, format: FORMAT, file: clean, state: stateOf(clean), halfReplaced: false };
const save = new Save(found, { ensure: () => {}, tell: () => {} });
const fail = (error: unknown): never => {
  throw error;
};
const game = { id: '', save, entries: history.entries, entriesLost };
const table = new Table(game, { newCode: () => '', publish: () => {}, warn: fail });
worldOutlineSchema.parse(table.world);
for (const { n } of history.entries) history.worldAt(n);
for (const audience of [null, ...table.world.ships.map(({ id }) => id)]) {
  viewOf(table, audience, 'en');
  logOf(table, audience, 0, 'en');
}
table.close();
