import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder, percentile, SOCKETS, summary } from './common.js';
import { openGame } from './game.js';
import { startPlancia } from './plancia.js';

const COMMANDS_A_SECOND_A_GAME = 2;
const WARM_UP_SECONDS = 5;
const SECONDS = 30;
const P99_MS = 25;
const MOST_GAMES = 400;

/** Every game plays at a steady pace, evenly out of step with the others. A late command counts its wait too. */
async function playAll(games, seconds) {
  const period = 1000 / COMMANDS_A_SECOND_A_GAME;
  const begin = performance.now();
  const times = [];
  await Promise.all(
    games.map(async (game, place) => {
      for (let n = 0; n < seconds * COMMANDS_A_SECOND_A_GAME; n++) {
        const early = begin + period * (n + place / games.length) - performance.now();
        if (early > 0) await sleep(early);
        times.push((await game.play()) + Math.max(0, -early));
      }
    }),
  );
  return times;
}

/** Opens more and more games on one server, for as long as they keep within the p99. */
function grow(counts) {
  return inScratchFolder(async (folder) => {
    const server = await startPlancia(folder);
    const games = [];
    for (const count of counts) {
      while (games.length < count) games.push(await openGame(server));
      await playAll(games, WARM_UP_SECONDS);
      const times = await playAll(games, SECONDS);
      const load = `${count} games, ${count * SOCKETS} sockets, ${count * COMMANDS_A_SECOND_A_GAME} commands a second`;
      console.log(`  ${load}: ${summary(times)}, at most ${(await server.peakMegabytes()).toFixed(0)} MB`);
      if (percentile(times, 0.99) > P99_MS) break;
    }
    for (const game of games) game.close();
    await server.stop();
  });
}

export const crowd = () => grow([50]);
export const capacity = () => grow(Array.from({ length: MOST_GAMES / 25 - 2 }, (_, n) => 75 + 25 * n));
