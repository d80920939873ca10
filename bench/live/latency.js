import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSocketIo, openWebSocket } from './clients.js';
import { inScratchFolder, percentile, SEATS_A_SHIP, SHIPS, SOCKETS, startRival, Stopwatch, summary } from './common.js';
import { openGame } from './game.js';
import { startPlancia } from './plancia.js';

const WARM_UP = 300;
const TIMED = 1200;
/** Plancia's median may be this many times each rival's, or the benchmark fails. */
const MOST_RATIO = { floor: 2.5, 'boardgame.io': 1 };
const ORDER = { power: { shields: 0, speed: 2, turrets: 0, radar: 5 }, move: { type: 'course', to: { x: 1, y: 1 } } };

async function floorGame(port) {
  const stopwatch = new Stopwatch();
  const sockets = [];
  for (let n = 0; n < SOCKETS; n++) {
    sockets.push(await openWebSocket(port, () => stopwatch.heard(sockets[n])));
  }
  return {
    play: () => stopwatch.time(sockets, () => sockets[0].send(JSON.stringify(ORDER))),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function boardgameGame(port) {
  const stopwatch = new Stopwatch();
  const sockets = [];
  for (let n = 0; n < SOCKETS; n++) {
    const socket = await openSocketIo(port, { namespace: '/plancia' }, (event) => {
      if (event === 'sync' || event === 'update') stopwatch.heard(socket);
    });
    const player = n < SOCKETS - 1 ? String(Math.floor(n / SEATS_A_SHIP)) : null;
    await stopwatch.time([socket], () => socket.emit('sync', 'match', player, undefined, SHIPS));
    sockets.push(socket);
  }
  let moves = 0;
  return {
    play() {
      const playerID = String(moves % SHIPS);
      const action = { type: 'MAKE_MOVE', payload: { type: 'order', args: [ORDER], playerID } };
      return stopwatch.time(sockets, () =>
        sockets[playerID * SEATS_A_SHIP].emit('update', action, moves++, 'match', playerID),
      );
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

/** Plancia, the floor and boardgame.io take one command each in turn, so that all meet the same machine. */
export function latency() {
  return inScratchFolder(async (folder) => {
    const server = await startPlancia(join(folder, 'data'));
    const plancia = await openGame(server);
    for (let n = 0; n < 4 * SHIPS; n++) await plancia.play();
    const views = plancia.seats.filter((_, n) => n % SEATS_A_SHIP === 0).map(({ view }) => view);
    const frames = plancia.seats.map(({ update }) => JSON.stringify(update));
    const floor = await startRival('floor-server.js', { file: join(folder, 'floor.log'), frames });
    const boardgame = await startRival('boardgame-server.js', { crews: views.slice(0, -1), master: views.at(-1) });
    const games = { plancia, floor: await floorGame(floor.port), 'boardgame.io': await boardgameGame(boardgame.port) };

    const times = Object.fromEntries(Object.keys(games).map((name) => [name, []]));
    for (let n = -WARM_UP; n < TIMED; n++) {
      for (const [name, game] of Object.entries(games)) {
        const ms = await game.play();
        if (n >= 0) times[name].push(ms);
        await sleep(2);
      }
    }
    for (const [name, samples] of Object.entries(times)) {
      const ratio = percentile(times.plancia, 0.5) / percentile(samples, 0.5);
      console.log(
        `  ${name}: ${summary(samples)}${name === 'plancia' ? '' : `; Plancia takes ${ratio.toFixed(2)}× that`}`,
      );
      if (ratio > MOST_RATIO[name]) {
        console.log(`  That is worse than the ${MOST_RATIO[name]}× allowed.`);
        process.exitCode = 1;
      }
    }
    for (const game of Object.values(games)) game.close();
    floor.stop();
    boardgame.stop();
    await server.stop();
  });
}
