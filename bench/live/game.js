import { patched } from '../../dist/protocol/patch.js';
import { openHttp, openSocketIo } from './clients.js';
import { Stopwatch } from './common.js';
import { SCENARIO } from './plancia.js';

const ROLES = ['commander', 'navigator', 'engineer'];
const LEGS = [
  [2, 0],
  [0, 2],
  [-2, 0],
  [0, -2],
];

/** The next leg of the ship's square. */
export function nextOrder(view) {
  const [x, y] = LEGS[view.round % LEGS.length];
  const move = { type: 'course', to: { x: view.ship.at.x + x, y: view.ship.at.y + y } };
  return { type: 'order', turn: view.turn.id, order: { power: { shields: 0, speed: 2, turrets: 0, radar: 5 }, move } };
}

/** Keeps a seat's view current. Resolves once it has one. */
function follow(port, seat, stopwatch) {
  return new Promise((resolve, reject) => {
    const hear = (_event, update) => {
      const before = seat.view;
      seat.update = update;
      seat.view = update.view ?? patched(before, update.changes ?? {});
      // A seat coming online is an update too, and not the one that is being timed.
      if (seat.view.turn?.id !== before?.turn?.id || seat.view.turnsUntilOurs !== before?.turnsUntilOurs) {
        stopwatch.heard(seat);
      }
      if (update.view) resolve(link);
    };
    const link = openSocketIo(port, { auth: { token: seat.token } }, hear).catch(reject);
  });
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

  const { port } = new URL(url);
  const stopwatch = new Stopwatch();
  const door = await openHttp(port);
  const links = [door];
  for (const seat of seats) links.push(await follow(port, seat, stopwatch));
  let orders = 0;

  return {
    seats,
    play() {
      const { token, view } = seats.find((seat) => seat.role === 'commander' && seat.view.turn);
      const command = { id: String(++orders), ...nextOrder(view) };
      return stopwatch.time(seats, () => door.give(token, command));
    },
    close: () => links.forEach((link) => link.close()),
  };
}
