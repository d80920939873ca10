import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder, percentile } from './common.js';
import { openGame } from './game.js';
import { startPlancia } from './plancia.js';

const ORDERS = 1500;
const STRETCH = 150;
const STARTS = 7;

async function medianStart(data) {
  const times = [];
  for (let n = 0; n < STARTS; n++) {
    const server = await startPlancia(data);
    times.push(server.readyMs);
    await server.stop();
  }
  return percentile(times, 0.5);
}

/** Plays a fresh game in a fresh folder, after one that warms the server up, and leaves both saves there. */
async function played(data, orders) {
  const server = await startPlancia(data);
  const times = [];
  for (const length of [2 * STRETCH, orders]) {
    const game = await openGame(server);
    times.length = 0;
    for (let n = 0; n < length; n++) times.push((await Promise.all([game.play(), sleep(2)]))[0]);
    game.close();
  }
  await server.stop();
  const saves = join(data, 'games');
  return {
    times,
    megabytes: Math.max(...readdirSync(saves).map((file) => statSync(join(saves, file)).size)) / 1e6,
  };
}

export function long() {
  return inScratchFolder(async (folder) => {
    const third = await played(join(folder, 'third'), ORDERS / 3);
    const whole = await played(join(folder, 'whole'), ORDERS);
    const [early, late] = [whole.times.slice(0, STRETCH), whole.times.slice(-STRETCH)].map((times) =>
      percentile(times, 0.5),
    );
    console.log(`  median of the first ${STRETCH} orders ${early.toFixed(2)} ms, of the last ${late.toFixed(2)} ms`);
    console.log(
      `  save: ${third.megabytes.toFixed(1)} MB after ${ORDERS / 3} orders, ${whole.megabytes.toFixed(1)} MB after ${ORDERS}`,
    );
    const opening = (await medianStart(join(folder, 'whole'))) - (await medianStart(join(folder, 'empty')));
    console.log(`  opening it, with the warm-up game, adds ${opening.toFixed(0)} ms to a start`);
  });
}

export function start() {
  return inScratchFolder(async (folder) => console.log(`  ready in ${(await medianStart(folder)).toFixed(0)} ms`));
}
