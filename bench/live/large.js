import { MOST } from '../../dist/rules/model/setup.js';
import { cellName } from '../../dist/rules/model/space.js';

const KINDS = ['planet', 'station'];
const POWER = { shields: 0, speed: 2, turrets: 0, radar: 6 };

/** Every thing is on every chart. They lie on even rows and the ships on odd ones, so no course ends on one. */
export function scenarioOfSize({ crews, things, side }) {
  const across = Math.ceil(Math.sqrt(things * 1.25));
  const spread = (n, of) => Math.floor((n * side) / of / 2) * 2;
  const rows = Math.ceil(crews / 6);
  return JSON.stringify({
    format: 1,
    title: 'Large',
    map: { width: side, height: side },
    table: { turnSeconds: null, lastRound: MOST.rounds },
    ships: Array.from({ length: crews }, (_, n) => ({
      id: `ship${n}`,
      name: `Ship ${n}`,
      at: cellName({ x: spread(1 + (n % 6), 8), y: 1 + spread(1 + Math.floor(n / 6), rows + 2) }),
      limits: { energy: MOST.figure, hull: 20, speed: 6, radar: 6 },
      mission: { briefing: 'Report to the far corner.', goal: { reach: cellName({ x: side - 1, y: side - 1 }) } },
    })),
    things: Array.from({ length: things }, (_, n) => ({
      id: `thing${n}`,
      name: { en: `Thing ${n}`, it: `Cosa ${n}` },
      kind: KINDS[n % 2],
      charted: true,
      at: cellName({ x: spread(n % across, across), y: spread(Math.floor(n / across), Math.ceil(things / across)) }),
    })),
  });
}

/** As many crews and things as a game may have. Some 25 things are on each radar. */
export const LARGE_SCENARIO = scenarioOfSize({ crews: MOST.crews, things: MOST.things, side: 100 });

/** The Master's side of a game of such a scenario. Each order takes the ship on turn two cells out, or back. */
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
