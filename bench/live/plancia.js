import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { SHIPS, Stopwatch } from './common.js';

const ENTRY = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const ROLES = ['commander', 'navigator', 'engineer'];
const KINDS = ['planet', 'station', 'wreck'];

/** Each ship circles a square of its own, with a few others and a few things on its radar. */
export const SCENARIO = JSON.stringify({
  format: 1,
  title: 'Benchmark',
  map: { width: 26, height: 26 },
  table: { turnSeconds: 3600, lastRound: 1000 },
  ships: Array.from({ length: SHIPS }, (_, n) => ({
    id: `ship${n}`,
    name: `Ship ${n}`,
    at: `${'HLP'[n % 3]}${n < 3 ? 9 : 14}`,
    limits: { energy: 9999 },
    mission: { briefing: 'Chart the sector, then report to the far corner.', goal: { reach: 'Z26' } },
  })),
  things: Array.from({ length: 12 }, (_, n) => ({
    id: `thing${n}`,
    name: `Thing ${n}`,
    kind: KINDS[n % 3],
    at: `${'DJPV'[n % 4]}${4 + 8 * Math.floor(n / 4)}`,
  })),
});
const LEGS = [
  [2, 0],
  [0, 2],
  [-2, 0],
  [0, -2],
];

export async function startPlancia(data) {
  const began = performance.now();
  const options = ['--port', '0', '--host', '127.0.0.1', '--data', data, '--no-open', '--json'];
  const child = spawn(process.execPath, [ENTRY, 'serve', ...options], { stdio: ['ignore', 'pipe', 'inherit'] });
  const { url, hostToken } = JSON.parse(await once(child.stdout, 'data'));
  const readyMs = performance.now() - began;
  const agent = new Agent({ keepAlive: true });

  async function post(token, path, body) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const [response] = await once(
      request(url + path, { method: 'POST', agent, headers }).end(JSON.stringify(body)),
      'response',
    );
    const answer = await json(response);
    if (answer.error) throw new Error(answer.error.message);
    return answer;
  }

  return {
    url,
    hostToken,
    post,
    readyMs,
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop() {
      agent.destroy();
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** A game under way, with three seats in each room and the Master, each on a socket. */
export async function openGame({ url, hostToken, post }) {
  const { masterToken, joinCodes } = await post(hostToken, '/api/games', { scenario: SCENARIO, seed: 1 });
  const seats = [];
  for (const code of Object.values(joinCodes)) {
    for (const role of ROLES) seats.push({ role, ...(await post('', '/api/join', { code, roles: [role] })) });
  }
  seats.push({ role: 'master', token: masterToken });
  await post(masterToken, '/api/commands', { id: 'start', type: 'start' });

  const stopwatch = new Stopwatch();
  let orders = 0;
  for (const seat of seats) {
    seat.socket = io(url, { auth: { token: seat.token }, transports: ['websocket'], forceNew: true });
    seat.socket.on('update', (update) => {
      const current = seat.view;
      Object.assign(seat, { update, view: update.view ?? { ...current, ...update.changes } });
      // A seat coming online is an update too, and not the one that is being timed.
      if (seat.view.turn?.id !== current?.turn?.id || seat.view.turnsUntilOurs !== current?.turnsUntilOurs)
        stopwatch.heard(seat);
    });
    await once(seat.socket, 'update');
  }

  return {
    seats,
    play() {
      const { token, view } = seats.find((seat) => seat.role === 'commander' && seat.view.turn);
      const [x, y] = LEGS[view.round % LEGS.length];
      const move = { type: 'course', to: { x: view.ship.at.x + x, y: view.ship.at.y + y } };
      const order = { power: { shields: 0, speed: 2, turrets: 0, radar: 5 }, move };
      const command = { id: String(++orders), type: 'order', turn: view.turn.id, order };
      return stopwatch.time(seats, () => post(token, '/api/commands', command));
    },
    close: () => seats.forEach(({ socket }) => socket.close()),
  };
}
