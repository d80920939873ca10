// The experiments behind docs/balance.md. They run on the built product.
import { DOCTRINES } from '../dist/pilots/doctrine.js';
import { WEAPONS } from '../dist/rules/orders/order.js';
import { playGame } from '../dist/simulator/game.js';
import { median } from '../dist/simulator/statistics.js';

const { veteran } = DOCTRINES;
const seeds = (games) => Array.from({ length: games }, (_, n) => n + 1);
const shareOf = (items, holds) => items.filter(holds).length / items.length;
const aim = (type, target, kind, more) => ({ type, target, kind, done: false, ...more });

/** Two cruisers on alert, 3 to 6 cells apart in empty space, each out to destroy the other. `a` moves first. */
function duel(seed) {
  const cruiser = (id, foe, at, facing) => ({
    id,
    at,
    facing,
    power: { shields: 3, turrets: 3, radar: 6 },
    mission: { briefing: null, goal: aim('destroy', foe, 'ship') },
  });
  const far = { x: 11 + (seed % 4), y: 9 + ((seed >> 2) % 3) };
  return {
    title: 'Duel',
    map: { width: 21, height: 21 },
    table: { lastRound: 20 },
    ships: [cruiser('a', 'b', { x: 8, y: 10 }, 'E'), cruiser('b', 'a', far, 'W')],
  };
}

export function equalDuels(games) {
  const records = seeds(games).map((seed) => playGame(duel(seed), seed, () => veteran));
  const decided = records.filter(({ winner }) => winner !== null);
  const lengths = decided.map(({ rounds, volleys }) => rounds - volleys[0].round + 1);
  return {
    medianRounds: median(lengths),
    fourToSeven: shareOf(lengths, (rounds) => rounds >= 4 && rounds <= 7),
    firstStrikeWins: shareOf(decided, ({ winner, volleys }) => winner === volleys[0].by),
    stalled: 1 - decided.length / games,
    fromAfar: shareOf(
      records.flatMap(({ volleys }) => volleys),
      ({ cells }) => cells >= 3,
    ),
  };
}

/** Each seed is played twice, with the two crews changing ships. */
function mirrored(games, setupFor, challenger) {
  const results = seeds(games / 2).flatMap((seed) =>
    ['a', 'b'].map((ours) => {
      const { winner, stranded } = playGame(setupFor(seed), seed, (ship) => (ship === ours ? veteran : challenger));
      return { won: winner === ours, lost: winner !== null && winner !== ours, stranded: stranded.includes(ours) };
    }),
  );
  const [won, lost, stranded] = ['won', 'lost', 'stranded'].map((key) => shareOf(results, (result) => result[key]));
  return { won, lost, stranded };
}

/** Veterans in all but one thing: a single weapon, one range, or one setting of shields and turrets. */
export const HANDICAPS = [
  ...WEAPONS.map((weapon) => ({ name: `only the ${weapon}`, doctrine: { ...veteran, weapons: [weapon] } })),
  { name: 'always at 1 cell', doctrine: { ...veteran, reach: 1 } },
  ...[0, 2, 3, 4, 5, 6].flatMap((shields) =>
    [0, 2, 4, 6]
      .filter((turrets) => shields + turrets >= 4)
      .map((turrets) => ({
        name: `shields ${shields}, turrets ${turrets}`,
        doctrine: { ...veteran, habit: { shields, turrets } },
      })),
  ),
];

export function veteranAgainst(doctrine, games) {
  return mirrored(games, duel, doctrine);
}

/** The same errands for both, turned half round the map: find a planet, beat a raider or find a wreck, go home. */
function voyage(seed) {
  const sides = [
    { id: 'a', cell: (x, y) => ({ x, y }) },
    { id: 'b', cell: (x, y) => ({ x: 25 - x, y: 25 - y }) },
  ];
  const [dx, dy] = [(seed % 5) - 2, ((seed >> 2) % 5) - 2];
  const mission = (id, cell) => ({
    briefing: null,
    goal: {
      type: 'sequence',
      goals: [
        aim('orbit', `${id}-planet`, 'planet', { near: cell(21, 5) }),
        seed % 2
          ? aim('destroy', `${id}-raider`, 'ship', { near: cell(16, 17) })
          : aim('board', `${id}-wreck`, 'wreck', { near: cell(14, 22) }),
        aim('dock', `${id}-station`, 'station'),
      ],
    },
  });
  const raider = { control: 'master', class: 'cutter', power: { shields: 2, turrets: 2, radar: 3 } };
  return {
    title: 'Voyage',
    map: { width: 26, height: 26 },
    ships: sides.flatMap(({ id, cell }) => [
      { id, at: cell(2, 2), energy: 350, mission: mission(id, cell) },
      { id: `${id}-raider`, at: cell(16 + dy, 17 + dx), ...raider },
    ]),
    things: sides.flatMap(({ id, cell }) => [
      { id: `${id}-planet`, kind: 'planet', at: cell(21 + dx, 5 + dy) },
      { id: `${id}-wreck`, kind: 'wreck', at: cell(14 - dy, 22 + dx), energy: 80 },
      { id: `${id}-station`, kind: 'station', at: cell(1, 4), charted: true },
    ]),
  };
}

export function voyages(games, challenger) {
  return mirrored(games, voyage, challenger);
}

/** Two voyages on one map, for the measures of speed: four crews and four raiders. */
export const fourCrews = {
  ...voyage(1),
  ships: [...voyage(1).ships, ...voyage(4).ships.map((ship) => ({ ...ship, id: `${ship.id}2` }))],
};
