// `npm run prove -- NAME [COUNT]`: the long run of a test that CI runs only a slice of.
import { proveBundles } from './bundle/prove.js';
import { proveInstall } from './install/prove.js';
import { runVitest } from './vitest.js';

/** @type {Record<string, [setting: string, count: number, file: string]>} */
const RUNS = {
  kills: ['PLANCIA_KILLS', 1000, 'test/soak/faults/kills'],
  faults: ['PLANCIA_GAMES', 200, 'test/soak/faults/simulation'],
  damage: ['PLANCIA_DAMAGES', 1000, 'test/soak/store/damage'],
  secrecy: ['PLANCIA_PAIRS', 10_000, 'test/soak/secrecy'],
  fuzz: ['PLANCIA_FUZZ', 20, 'test/soak/limits'],
  generator: ['PLANCIA_SEEDS', 200, 'test/soak/simulator/generate'],
};

const [name = '', ...asked] = process.argv.slice(2);
if (name === 'install') process.exit(await proveInstall(asked.length > 0 ? asked : [process.execPath]));
if (name === 'bundle') process.exit(await proveBundles(asked));
const run = RUNS[name];
if (!run) {
  console.error(`Name one of: ${Object.keys(RUNS).join(', ')}, install, bundle`);
  process.exit(1);
}
const [setting, count, file] = run;
process.exit(runVitest(file, { [setting]: asked[0] ?? String(count) }));
