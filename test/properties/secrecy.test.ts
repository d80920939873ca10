import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { distance } from '../../src/rules/space.ts';
import { shipById } from '../../src/rules/step.ts';
import type { Ship, Thing } from '../../src/rules/world.ts';
import { COMMAND_TYPES, NEWS_TYPES, REFUSAL_CODES } from '../rules/variants.ts';
import { type Moment, OUTLETS, type Outlets } from './secrecy/outlets.ts';
import { type Leak, leakIn, type Tally } from './secrecy/pair.ts';

const PAIRS = Number(process.env.PLANCIA_PAIRS ?? 10);
/** Played only while something has not yet turned up, so that a change of dice fails no test. */
const SPARE_PAIRS = 30;
const STEPS = 180;
const SEED = Number(process.env.PLANCIA_SEED ?? 1);

afterAll(() => void vi.useRealTimers());

const because = (reason: string, kind: string, ...names: string[]) =>
  names.map((name) => [`${kind} ${name}`, reason] as const);

/** Whatever is not here must turn up in the runs. */
const NEVER_REACHES_A_CREW = new Map([
  ...because(
    'only the Master is told',
    'news',
    'called',
    'created',
    'edited',
    'removed',
    'impossible',
    'twist',
    'runaway',
  ),
  ...because(
    'it answers a command that only the Master or the clock can give',
    'refusal',
    ...'alreadyCalled alreadyStarted lastCrew noClock notEditable notPaused notPractising notTheCrews'.split(' '),
    ...'nothingToPlayFor nothingToUndo roundAlreadyPast tooManyThings turnNotCalled unknownObjective'.split(' '),
    ...'unknownRequest unknownSeat unknownThing wrongAnswer'.split(' '),
  ),
]);

const EVERYTHING = [
  ...NEWS_TYPES.map((type) => `news ${type}`),
  ...COMMAND_TYPES.ship.map((type) => `command ${type}`),
  ...REFUSAL_CODES.map((code) => `refusal ${code}`),
  ...['fired', 'shipLost', 'scanned', 'go', 'partyBack', 'shipEdited'].map((type) => `unseen ${type}`),
];

function expectNoLeak(seed: number, tally: Tally): void {
  const leak = leakIn(seed, OUTLETS, STEPS, tally);
  if (!leak) return;
  let at = 0;
  while (leak.first[at] === leak.twin[at]) at++;
  const [first, twin] = [leak.first, leak.twin].map((bytes) => bytes.slice(Math.max(0, at - 200), at + 200));
  throw new Error(`The ${leak.outlet} differs in pair ${seed}, after ${leak.after.join(', ')}:\n${first}\n${twin}`);
}

const LONG = { timeout: (PAIRS + SPARE_PAIRS) * 15_000 };

test('two worlds that differ only in what a crew cannot know send it the same bytes', LONG, () => {
  const tally: Tally = new Map();
  const property = fc.property(fc.noBias(fc.integer()), (seed) => expectNoLeak(seed, tally));
  fc.assert(property, { seed: SEED, numRuns: PAIRS, endOnFailure: true });

  const neitherSeenNorListed = () => EVERYTHING.filter((key) => !tally.has(key) && !NEVER_REACHES_A_CREW.has(key));
  for (let seed = 0; seed < SPARE_PAIRS && neitherSeenNorListed().length > 0; seed++) expectNoLeak(seed, tally);
  expect(neitherSeenNorListed()).toEqual([]);
  const wronglyListed = [...NEVER_REACHES_A_CREW.keys()].filter((key) => tally.has(key) || !EVERYTHING.includes(key));
  expect(wronglyListed).toEqual([]);
});

const ours = ({ table, ship }: Moment) => shipById(table.world, ship)!;
const things = ({ table }: Moment): Thing[] => [...table.world.ships, ...table.world.bodies];
const inReach = (moment: Moment, extra = 0) =>
  things(moment).filter(({ at }) => distance(at, ours(moment).at) <= ours(moment).power.radar + extra);
const shipsInReach = (moment: Moment) => inReach(moment).filter((thing): thing is Ship => thing.kind === 'ship');
const gotASheet = (moment: Moment) => OUTLETS.log(moment).at(-1)?.type === 'sheet';

test.each<[keyof typeof OUTLETS, string, (moment: Moment) => unknown]>([
  ['view', 'the ship’s own id', ({ ship }) => ship],
  ['view', 'how many ships the Master has', ({ table }) => table.world.ships.length],
  ['view', 'a cloaked ship in reach', (moment) => shipsInReach(moment).filter(({ cloaked }) => cloaked).length],
  [
    'view',
    'a docked ship with its cloak off',
    (moment) => shipsInReach(moment).some((ship) => ship.mooring?.berth === 'docked' && !ship.cloaked),
  ],
  [
    'view',
    'an unscanned hull',
    (moment) =>
      shipsInReach(moment)
        .filter(({ cloaked }) => !cloaked)
        .some(({ hull }) => hull > 35),
  ],
  [
    'view',
    'a hail that has had no go',
    ({ table, ship }) => table.world.channels.filter(({ ends }) => ends.some((end) => end.ship === ship)).length,
  ],
  [
    'view',
    'a rival’s progress',
    ({ table }) => JSON.stringify(table.world.ships.map(({ mission }) => mission)).split('"done":true').length,
  ],
  [
    'log',
    'a planet one cell beyond a sheet',
    (moment) => gotASheet(moment) && inReach(moment, 1).filter(({ kind }) => kind === 'planet').length,
  ],
  [
    'log',
    'the number of the entry that a line is in',
    ({ table, ship }) => table.journal.logbook.of(ship).at(-1)?.entry,
  ],
  [
    'replies',
    'whether anybody has fought',
    ({ table, replies }) =>
      replies.some((reply) => 'refused' in reply) &&
      table.journal.logbook.of(null).some(({ event }) => event.news.type === 'fired'),
  ],
])('a leak planted in the %s is caught: %s', (outlet, _, secret) => {
  const leaky: Outlets = { [outlet]: (moment: Moment) => [OUTLETS[outlet](moment), secret(moment)] };
  let leak: Leak | null = null;
  for (let seed = 0; seed < 30 && !leak; seed++) leak = leakIn(seed, leaky, 50);
  const [first, twin] = [leak?.first, leak?.twin].map((bytes) => JSON.parse(bytes ?? '[]'));
  expect(twin[1]).not.toEqual(first[1]);
  expect(twin[0]).toEqual(first[0]);
});
