import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { distance } from '../../../src/rules/model/space.ts';
import { shipById } from '../../../src/rules/step.ts';
import type { Ship, Thing } from '../../../src/rules/model/world.ts';
import { Feed } from '../../../src/server/live/feed.ts';
import { clockView } from '../../../src/table/clock.ts';
import { awaitedCrew } from '../../../src/table/seats/masterless.ts';
import { COMMAND_TYPES, NEWS_TYPES, REFUSAL_CODES } from '../../support/rules/variants.ts';
import { type Moment, OUTLETS, type Outlets } from './outlets.ts';
import { type Leak, leakIn } from './pair.ts';
import { Tally } from './tally.ts';

const PAIRS = Number(process.env.PLANCIA_PAIRS ?? 30);
/** A pair is known by its number, and each seed has a million of its own. */
const FIRST_PAIR = Number(process.env.PLANCIA_FIRST_PAIR ?? Number(process.env.PLANCIA_SEED ?? 1) * 1_000_000);
/** Played only while something has not yet turned up, so that a change of dice fails no test. */
const SPARE_PAIRS = 1000;
const MOST_LEAKS = 5;

const stepsIn = (pair: number) => (pair % 100 === 0 ? 240 : pair % 10 === 0 ? 90 : 30);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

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
    'beat',
    'runaway',
    'noRoom',
  ),
  ...because(
    'it answers a command that only the Master or the clock can give',
    'refusal',
    ...'alreadyCalled alreadyStarted lastCrew noClock notEditable notPaused notPractising notTheCrews'.split(' '),
    ...'nothingToPlayFor nothingToUndo roundAlreadyPast tooManyThings turnNotCalled unknownObjective'.split(' '),
    ...'clockTooShort finishAlreadyPast notOver unknownRequest unknownSeat unknownThing wrongAnswer noSuchTwist'.split(
      ' ',
    ),
  ),
]);

const EVERYTHING = [
  ...NEWS_TYPES.map((type) => `news ${type}`),
  ...COMMAND_TYPES.ship.map((type) => `command ${type}`),
  ...['handBack', 'inviteAgain'].map((type) => `command ${type}`),
  ...COMMAND_TYPES.master.map((type) => `Master’s command ${type}`),
  ...REFUSAL_CODES.map((code) => `refusal ${code}`),
  ...['surprised', 'reserveDrawn', 'clockSet'].map((type) => `unseen ${type}`),
  ...['fired', 'shipLost', 'scanned', 'go', 'partyBack', 'shipEdited'].map((type) => `unseen ${type}`),
];

function described(pair: number, leak: Leak): string {
  let at = 0;
  while (leak.first[at] === leak.twin[at]) at++;
  const [first, twin] = [leak.first, leak.twin].map((bytes) => bytes.slice(Math.max(0, at - 200), at + 200));
  return `PLANCIA_FIRST_PAIR=${pair}: a difference in ${leak.outlet}, after ${leak.after.join(', ')}\n${first}\n${twin}`;
}

const LONG = { timeout: (PAIRS + SPARE_PAIRS) * 5000 };

test('two worlds that differ only in what a crew cannot know send it the same bytes', LONG, async () => {
  const tally = new Tally();
  const leaks: string[] = [];
  const neitherSeenNorListed = () => EVERYTHING.filter((key) => !tally.has(key) && !NEVER_REACHES_A_CREW.has(key));
  const isEnough = (played: number) =>
    played >= PAIRS && (leaks.length > 0 || played >= PAIRS + SPARE_PAIRS || neitherSeenNorListed().length === 0);
  for (let pair = FIRST_PAIR; !isEnough(pair - FIRST_PAIR) && leaks.length < MOST_LEAKS; pair++) {
    const leak = leakIn(pair, OUTLETS, stepsIn(pair), tally);
    if (leak) leaks.push(described(pair, leak));
    // Vitest gives up on a worker that never answers.
    await setImmediate();
  }
  if (process.env.PLANCIA_PAIRS) {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const cost = `${Math.round((userCPUTime + systemCPUTime) / 1e6)} s of CPU, ${Math.round(maxRSS / 1024)} MB at most`;
    process.stdout.write(`From pair ${FIRST_PAIR}: ${cost}\n${tally.toString()}\n`);
  }

  expect(leaks.join('\n\n')).toBe('');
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

const PLANTED: [keyof typeof OUTLETS, string, (moment: Moment) => unknown][] = [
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
  ['invitations', 'the ids of the rooms’ ships', ({ table }) => table.journal.roster.rooms.map(({ ship }) => ship)],
  ['view', 'where the awaited crew is', ({ table }) => awaitedCrew(table)?.ship.at ?? null],
  ['pushes', 'that the Master has done something', ({ table }) => table.journal.head.seat === 'master'],
  ['firstFrame', 'the length of the Master’s log', ({ table }) => table.journal.logbook.of(null).length],
  ['view', 'that a rival has sealed', ({ table }) => table.world.ships.filter(({ seal }) => seal).length],
  ['corridor', 'the time that the crew on turn has', ({ table }) => clockView(table.clock, table.world).msLeft],
  ['corridor', 'the id of the ship on turn', ({ table }) => table.world.turn?.ship],
  ['corridorPushes', 'how many requests wait for the Master', ({ table }) => table.world.requests.length],
  ['roomScreen', 'how many things there are', (moment) => things(moment).length],
  ['roomScreenPushes', 'a ship in reach', (moment) => shipsInReach(moment).length],
  ['printedSheet', 'a thing one cell beyond the radar', (moment) => inReach(moment, 1).length],
  ['paperKit', 'the game’s seed', ({ table }) => table.world.seed],
  [
    'replies',
    'whether anybody has fought',
    ({ table, replies }) =>
      replies.some((reply) => 'refused' in reply) &&
      table.journal.logbook.of(null).some(({ event }) => event.news.type === 'fired'),
  ],
];

function firstLeak(outlets: Outlets): Leak | null {
  let leak: Leak | null = null;
  for (let pair = 0; pair < 200 && !leak; pair++) leak = leakIn(pair, outlets, 30);
  return leak;
}

test('every outlet has a leak planted in it', () => {
  expect(new Set(PLANTED.map(([outlet]) => outlet))).toEqual(new Set(Object.keys(OUTLETS)));
});

test.each(PLANTED)('a leak planted in %s is caught: %s', (outlet, _, secret) => {
  const leaky: Outlets = { [outlet]: (moment: Moment) => [OUTLETS[outlet](moment), secret(moment)] };
  const leak = firstLeak(leaky);
  const [first, twin] = [leak?.first, leak?.twin].map((bytes) => JSON.parse(bytes ?? '[]'));
  expect(twin[1]).not.toEqual(first[1]);
  expect(twin[0]).toEqual(first[0]);
});

test.each(['pushes', 'corridorPushes', 'roomScreenPushes'] as const)(
  'an empty frame whenever anything happens anywhere is caught in %s',
  (outlet) => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
    const { next } = Feed.prototype;
    vi.spyOn(Feed.prototype, 'next').mockImplementation(function (this: Feed) {
      return next.call(this) ?? {};
    });
    const leak = firstLeak({ [outlet]: OUTLETS[outlet] });
    const [first, twin] = [leak?.first, leak?.twin].map((bytes): string[] => JSON.parse(bytes ?? '[]'));
    expect(twin).not.toEqual(first);
    expect(twin?.filter((frame) => frame !== '{}')).toEqual(first?.filter((frame) => frame !== '{}'));
  },
);
