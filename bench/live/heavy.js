import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSocketIo } from './clients.js';
import { inScratchFolder } from './common.js';
import { openGame } from './game.js';
import { LARGE_SCENARIO, masterOf } from './large.js';
import { startPlancia } from './plancia.js';

const ORDERS = 500;
const PHONES = 30;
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

async function connect({ url }, token) {
  const updates = new EventEmitter();
  const opening = openSocketIo(new URL(url).port, { auth: { token } }, () => updates.emit('update'));
  const [link] = await Promise.all([opening, once(updates, 'update')]);
  link.close();
}

/** How long a live game is held up by each heavy request, on the largest game that the limits allow. */
export function heavy() {
  return inScratchFolder(async (folder) => {
    const server = await startPlancia(folder);
    const { hostToken, post, download } = server;
    const time = (name, work) => during(server, name, work);
    const large = { scenario: LARGE_SCENARIO, seed: 1 };
    try {
      await time('nothing else', () => sleep(3000));
      await time('the shipped scenarios', () => download(hostToken, '/api/scenarios'));
      const game = await time('a new game', () => post(hostToken, '/api/games', large));
      const master = masterOf(server, game);
      const read = (path) => download(game.masterToken, path);
      await time('its start', () => master.give({ type: 'start' }));
      for (let n = 0; n < ORDERS; n++) await master.play();

      await time(`the debrief, for ${PHONES} phones`, () =>
        Promise.all(Array.from({ length: PHONES }, () => read('/api/debrief'))),
      );
      await master.play();
      await time('the offline debrief, after a new order', () => read('/api/debrief.html'));
      console.log(`  peak memory so far: ${(await server.peakMegabytes()).toFixed(0)} MB`);
      await time('the Master’s whole log', () => read('/api/log'));
      await time('a crew’s whole log', () => read('/api/log?ship=ship0'));
      await time('the console connecting', () => connect(server, game.masterToken));
      await time('a suggestion', () => read('/api/suggestion?ship=ship0'));
      await time('the position as a PDF', () => read('/api/print/position'));
      await time('the kit', () => read('/api/print/kit'));
      await time('an export', () => download(hostToken, `/api/games/${game.gameId}/save`));
      await time('an undo and its preview', () => read('/api/undo').then(() => master.give({ type: 'undo' })));

      const { token } = await time('a new solo game', () => post(hostToken, '/api/solo', large));
      const { turn } = await server.get(token, '/api/view');
      const { order } = await server.get(token, '/api/suggestion');
      await time('a round of its 23 computer crews', async () => {
        await post(token, '/api/commands', { id: 'first', type: 'order', turn: turn.id, order });
        while ((await server.get(token, '/api/view')).round === 1) await sleep(100);
      });
    } finally {
      await server.stop();
    }
  });
}
