// Prints the figures of docs/balance.md, and exits with 1 if one misses its target.
// Usage: node bench/simulation.js [fights] [scenarios [NAME...]] [generated] [speed]
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOCTRINES } from '../dist/pilots/doctrine.js';
import { simulateOnThreads } from '../dist/simulator/node/threads.js';
import { quantile } from '../dist/simulator/statistics.js';
import { DataFolder } from '../dist/store/folder.js';
import { GameRegistry } from '../dist/table/game-registry.js';
import { evenings } from './evenings.js';
import { generatedScenarios } from './generated.js';
import { equalDuels, fourCrews, HANDICAPS, veteranAgainst, voyages } from './simulation.trials.js';

const words = process.argv.slice(2);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function figure(name, value, met = true) {
  console.log(`${met ? '    ' : 'MISS'} ${name}: ${value}`);
  if (!met) process.exitCode = 1;
}

function fights() {
  const duels = equalDuels(1000);
  figure('Duel, median rounds', duels.medianRounds, duels.medianRounds >= 4 && duels.medianRounds <= 7);
  figure('Duels of 4 to 7 rounds', percent(duels.fourToSeven));
  figure('First strike wins', percent(duels.firstStrikeWins), duels.firstStrikeWins <= 0.6);
  figure('Duels that stall', percent(duels.stalled), duels.stalled < 0.1);
  figure('Volleys from 3 cells or more', percent(duels.fromAfar), duels.fromAfar >= 0.25);
  const voyage = voyages(400, DOCTRINES.cadet);
  figure('Voyage, veteran beats cadet', percent(voyage.won), voyage.won >= 0.85);
  figure('Voyage, veteran stranded', percent(voyage.stranded), voyage.stranded < 0.02);
  figure('Voyage, veteran beats officer', percent(voyages(200, DOCTRINES.officer).won));
  const weaker = ['cadet', 'officer'].map((name) => ({ name, doctrine: DOCTRINES[name] }));
  for (const { name, doctrine } of [...weaker, ...HANDICAPS]) {
    const { won, lost } = veteranAgainst(doctrine, 200);
    figure(`Duel, veteran against ${name}`, `${percent(won)} to ${percent(lost)}`, won >= lost);
  }
}

async function scenarios() {
  if (!(await evenings(words.filter((word) => !(word in parts))))) process.exitCode = 1;
}

async function generated() {
  if (!(await generatedScenarios())) process.exitCode = 1;
}

/** Milliseconds from a person's order until the three computer turns after it are stored, at the real table. */
async function liveRounds(games) {
  const data = mkdtempSync(join(tmpdir(), 'plancia-'));
  const registry = new GameRegistry(new DataFolder(data), console.error);
  const ships = fourCrews.ships.map((ship, n) => (n === 0 || ship.control ? ship : { ...ship, control: 'computer' }));
  const times = [];
  for (let seed = 0; seed < games; seed++) {
    const table = registry.newGame({ ...fourCrews, ships }, '', seed);
    const give = (command) => table.submit({ kind: 'master' }, { id: String(table.journal.head.n), ...command });
    give({ type: 'start' });
    while (table.world.status === 'playing') {
      const start = performance.now();
      give({ type: 'repeat' });
      times.push(performance.now() - start);
      await sleep(5);
    }
  }
  registry.close();
  rmSync(data, { recursive: true });
  return times;
}

async function speed() {
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}`);
  const live = async (name) => {
    const times = await liveRounds(10);
    const [usual, slow] = [0.5, 0.99].map((part) => quantile(times, part));
    figure(name, `median ${usual.toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms`, slow <= 50);
  };
  await live('A live round of three computer crews');
  const trial = { setup: fourCrews, games: 1000, seed: 1, strength: 'veteran' };
  const start = performance.now();
  const { medianRounds } = await simulateOnThreads(trial, 2);
  const seconds = (performance.now() - start) / 1000;
  figure(
    `1,000 four-crew games of about ${medianRounds} rounds on two threads`,
    `${seconds.toFixed(1)} s`,
    seconds <= 60,
  );
  await Promise.all([simulateOnThreads(trial, 2), live('The same live round during a simulation')]);
}

const parts = { fights, scenarios, generated, speed };
for (const [name, part] of Object.entries(parts)) if (words.length === 0 || words.includes(name)) await part();
