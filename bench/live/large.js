import { MOST } from '../../dist/rules/model/setup.js';
import { cellName } from '../../dist/rules/model/space.js';

const SIDE = 100;
const KINDS = ['planet', 'station'];
const POWER = { shields: 0, speed: 2, turrets: 0, radar: 6 };

/** As many crews and things as a game may have. Every thing is on every chart, and some 25 are on each radar. */
export const LARGE_SCENARIO = JSON.stringify({
  format: 1,
  title: 'Large',
  map: { width: SIDE, height: SIDE },
  table: { turnSeconds: null, lastRound: MOST.rounds },
  ships: Array.from({ length: MOST.crews }, (_, n) => ({
    id: `ship${n}`,
    name: `Ship ${n}`,
    at: cellName({ x: 10 + 15 * (n % 6), y: 11 + 20 * Math.floor(n / 6) }),
    limits: { energy: MOST.figure, hull: 20, speed: 6, radar: 6 },
    mission: { briefing: 'Report to the far corner.', goal: { reach: cellName({ x: SIDE - 1, y: SIDE - 1 }) } },
  })),
  things: Array.from({ length: MOST.things }, (_, n) => ({
    id: `thing${n}`,
    name: { en: `Thing ${n}`, it: `Cosa ${n}` },
    kind: KINDS[n % 2],
    charted: true,
    at: cellName({ x: 2 * (n % 50), y: Math.floor(2.5 * Math.floor(n / 50)) }),
  })),
});

/** The Master's side of a game of that scenario. Each order takes the ship on turn two cells out, or back. */
export function masterOf({ get, post }, { masterToken }) {
  let commands = 0;
  const give = (command) => post(masterToken, '/api/commands', { id: String(++commands), ...command });
  return {
    give,
    async play() {
      const { turn, round, things } = await get(masterToken, '/api/view');
      const { x, y } = things.find(({ id }) => id === turn.ship).at;
      const move = { type: 'course', to: { x: x + (round % 2 ? 2 : -2), y } };
      await give({ type: 'order', turn: turn.id, order: { power: POWER, move } });
    },
  };
}
