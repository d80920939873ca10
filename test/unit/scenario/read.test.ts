import { expect, test } from 'vitest';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { setupOf } from '../../support/scenario.ts';
import { changed, CLEAN } from '../../support/scenarios/example.ts';

test('a scenario reads as the setup that it describes', () => {
  expect(readScenario(`${CLEAN}summary: A short one.`)).toEqual({
    summary: 'A short one.',
    minutes: null,
    crews: 1,
    crewRange: { min: 1, max: 1, usual: 1 },
    isDrawn: false,
    setup: {
      title: { it: 'Prima pattuglia', en: 'First patrol' },
      map: { width: 26, height: 26 },
      table: { turnSeconds: 60, lastRound: 40, calls: 'auto', radio: 'master', boarding: 'master', fleet: 'auto' },
      ships: [
        {
          id: 'aurora',
          name: 'Aurora',
          control: 'crew',
          class: 'cruiser',
          skill: 0,
          at: { x: 2, y: 3 },
          facing: 'E',
          hull: 12,
          energy: 500,
          limits: { radar: 8 },
          power: { shields: 2, speed: 0, turrets: 0, radar: 5 },
          mission: {
            briefing: 'Chart Vesta, then report to Portolano.',
            goal: {
              type: 'sequence',
              goals: [
                { type: 'orbit', target: 'vesta', kind: 'planet', done: false },
                { type: 'dock', target: 'portolano', kind: 'station', done: false },
              ],
            },
          },
        },
      ],
      things: [
        {
          id: 'vesta',
          kind: 'planet',
          name: 'Vesta',
          at: { x: 7, y: 8 },
          richness: 100,
          landingDamage: 5,
          charted: true,
        },
        {
          id: 'portolano',
          kind: 'station',
          name: 'Portolano',
          at: { x: 12, y: 2 },
          fee: 15,
          repairPrice: 20,
          upgradePrice: 80,
        },
        { id: 'hulk', kind: 'wreck', at: { x: 5, y: 11 }, energy: 200 },
        { id: 'echo', kind: 'unknown', at: { x: 15, y: 19 }, nature: 'A mine from an old war' },
      ],
    },
  });
});

test.each([
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['trailing blanks', CLEAN.replaceAll('\n', ' \t\n\n')],
  ['document markers', `---\n${CLEAN}---\n`],
  ['quoted numbers', CLEAN.replaceAll(/: (\d+)/g, ': "$1"')],
  ['a quoted truth', changed('true', '"True"')],
  ['leading zeros', changed('hull: 12', 'hull: 012').replace('C4', 'C04')],
  ['cells in lower case', CLEAN.replaceAll(/at: \w+/g, (at) => at.toLowerCase())],
  ['choices in capitals', CLEAN.replaceAll(/: (cruiser|crew|planet|station|auto|master)\b/g, (is) => is.toUpperCase())],
  ['a facing in lower case', changed('facing: E', 'facing: e')],
  ['a goal’s id with a capital', changed('orbit: vesta', 'orbit: Vesta')],
  ['an alias', changed('id: vesta', 'id: *v').replace('orbit: vesta', 'orbit: &v vesta')],
])('a file with %s reads like the clean one', (_name, text) => {
  expect(text).not.toBe(CLEAN);
  expect(setupOf(text)).toEqual(setupOf(CLEAN));
});

const small = (ships: string, rest = '') =>
  `format: 1\ntitle: 1.10\nmap: { width: 1, height: 1 }\nships: [${ships}]\n${rest}`;

test('only ids and cells are needed, and everything may share one cell', () => {
  const world = newWorld(setupOf(small('{ id: a, at: A1 }, { id: b, at: A1 }', 'things:\ntable:')), 1);
  expect(world.ships).toMatchObject([
    { name: null, mission: null, hull: 12, energy: 500 },
    { id: 'b', at: { x: 0, y: 0 } },
  ]);
  expect(world.table.turnSeconds).toBe(60);
});

test('texts and ids that look like numbers or truths keep their spelling', () => {
  const ships = '{ id: 007, name: true, at: A1, mission: { goal: { destroy: 7 } } }, { id: 7, name: 1e3, at: A1 }';
  expect(setupOf(small(ships))).toMatchObject({
    title: '1.10',
    ships: [
      { id: '007', name: 'true', mission: { briefing: null, goal: { target: '7', kind: 'ship' } } },
      { id: '7', name: '1e3' },
    ],
  });
});

test('figures may stand at either end of their range', () => {
  const most = 'limits: { hull: 9999, energy: 9999, radar: 9999 }, hull: 9999, energy: 9999, power: { radar: 9999 }';
  const ships = `{ id: a, at: A1, ${most} }, { id: b, at: A1, hull: 1, energy: 0, skill: -2, control: computer }`;
  const world = newWorld(setupOf(small(ships, 'table: { turnSeconds: null, lastRound: 1000, playOn: true }')), 1);
  expect(world.ships).toMatchObject([
    { hull: 9999, energy: 9999, power: { radar: 9999 } },
    { hull: 1, energy: 0, skill: -2, power: { radar: 1 } },
  ]);
  expect(world.table).toMatchObject({ turnSeconds: null, lastRound: 1000, playOn: true });
});

test('a mission may be a briefing alone', () => {
  const [ship] = setupOf(small('{ id: a, at: A1, mission: { briefing: Explore. } }')).ships;
  expect(ship.mission).toEqual({ briefing: 'Explore.', goal: null });
});
