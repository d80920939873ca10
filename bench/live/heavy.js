import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder } from './common.js';
import { Evening } from './features/evening.js';
import { everyRequest } from './features/requests.js';
import { openGame } from './game.js';
import { LARGE_SCENARIO } from './large.js';

const AT_THE_LIMITS = { scenario: LARGE_SCENARIO, orders: 500, phones: 30, oldEvenings: 200 };
const GAP_MS = 10;

/** Plays a usual game without a break for as long as `work` takes, and prints its slowest order. */
async function during(server, name, work) {
  const game = await openGame(server);
  const began = performance.now();
  const job = { took: null };
  const result = work().finally(() => (job.took = performance.now() - began));
  let slowest = 0;
  while (job.took === null) {
    slowest = Math.max(slowest, await game.play());
    await sleep(GAP_MS);
  }
  game.close();
  console.log(`  ${name}: takes ${(job.took / 1000).toFixed(2)} s, slowest live order ${slowest.toFixed(0)} ms`);
  return result;
}

/** How long a live game is held up by each heavy request, on the largest game that the limits allow. */
export function heavy() {
  return inScratchFolder(async (folder) => {
    const evening = await Evening.prepare(folder, AT_THE_LIMITS);
    const time = (name, work) => during(evening.server, name, work);
    try {
      await time('Nothing else', () => sleep(3000));
      await everyRequest(evening, {
        time,
        inPlay: async () =>
          console.log(`  Peak memory so far: ${(await evening.server.peakMegabytes()).toFixed(0)} MB`),
      });
    } finally {
      await evening.server.stop();
    }
  });
}
