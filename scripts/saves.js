// `npm run saves -- TASK`: writes what test/corpus keeps of the current format, unless that has been released.
import { runVitest } from './vitest.js';

const TASKS = ['pin', 'corpus', 'release'];

const [task = ''] = process.argv.slice(2);
if (!TASKS.includes(task)) {
  console.error(`Name one of: ${TASKS.join(', ')}`);
  process.exit(1);
}
process.exit(runVitest('test/corpus/formats', { PLANCIA_SAVES: task }));
