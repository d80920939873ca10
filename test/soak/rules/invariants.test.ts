import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { knownPrices } from '../../../src/rules/model/contacts.ts';
import type { Decision } from '../../../src/rules/decide.ts';
import { SYSTEMS } from '../../../src/rules/model/power.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { onChart, situationOf } from '../../../src/rules/orders/situation.ts';
import { shipById, thingById } from '../../../src/rules/step.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { COMMAND_TYPES } from '../../support/rules/variants.ts';
import { checkLedger, costOf } from './ledger.ts';
import { apply, type Move, run, scenes } from '../../support/random/runs.ts';

const RUNS = Number(process.env.PLANCIA_RUNS ?? 30);
const rolls = fc.array(fc.noBias(fc.integer()), { maxLength: 500, size: 'max' });

function forEveryMove(seed: number, check: (before: World, move: Move) => void, share = 1): void {
  const property = fc.property(scenes, rolls, (scene, rolls) => {
    for (const { before, move } of run(scene, rolls)) {
      try {
        check(before, move);
      } catch (cause) {
        throw new Error(`At ${JSON.stringify(move).slice(0, 400)}`, { cause });
      }
    }
  });
  fc.assert(property, { seed, numRuns: Math.ceil(RUNS * share), endOnFailure: true });
}

function forEveryAccepted(seed: number, check: (after: Decision, before: World, move: Move) => void): void {
  forEveryMove(seed, (before, move) => {
    const result = apply(before, move);
    if (!('code' in result)) check(result, before, move);
  });
}

const LONG = { timeout: 60_000 + RUNS * 2000 };
const within = (value: number, most: number, what: string) =>
  assert(Number.isInteger(value) && value >= 0 && value <= most, `${what} is ${value}, of ${most}`);

function checkWorld(world: World): void {
  for (const thing of [...world.ships, ...world.bodies]) {
    within(thing.at.x, world.map.width - 1, 'x');
    within(thing.at.y, world.map.height - 1, 'y');
    if (thing.kind === 'wreck') within(thing.energy, Infinity, 'a wreck’s energy');
  }
  for (const { power, limits, hull, energy, kind, mooring, at, velocity } of world.ships) {
    for (const system of SYSTEMS) within(power[system], limits[system], `R3: ${system}`);
    within(energy, limits.energy, 'energy');
    within(hull, limits.hull, 'hull');
    if (kind === 'ship') within(power.shields + power.speed + power.turrets + power.radar, hull, 'R4: power');
    assert.equal(hull === 0, kind === 'pod', 'a ship has hull, and a pod none');
    if (mooring) assert.deepEqual([thingById(world, mooring.to)?.at, velocity], [at, { x: 0, y: 0 }], 'moored');
  }
  const onTurn = world.turn && shipById(world, world.turn.ship);
  const underWay = world.status === 'playing' || world.status === 'paused';
  assert.equal(Boolean(onTurn && !onTurn.withdrawn && !world.played.includes(onTurn.id)), underWay, 'a ship on turn');
  assert.equal(world.ending !== null, world.status === 'over', 'an ending');
}

test('after any command R3 and R4 hold, all is whole and on the map, and a ship is on turn or it is over', LONG, () => {
  const accepted = new Set<string>();
  forEveryAccepted(1, ({ world }, _, { by, command }) => {
    accepted.add(`${by} ${command.type}`);
    checkWorld(world);
  });
  const all = Object.entries({ ...COMMAND_TYPES, table: ['undo', 'reset'] });
  const neverAccepted = all
    .flatMap(([by, types]) => types.map((type) => `${by} ${type}`))
    .filter((type) => !accepted.has(type));
  expect(neverAccepted).toEqual([]);
});

test('a decision says whose turn ended, and whether another began or was called', LONG, () => {
  const met = new Set<string>();
  forEveryAccepted(6, ({ turn, world: { turn: now } }, { turn: was }, { by, command }) => {
    const passed = was?.id !== now?.id;
    const takenAway = by === 'table' || command.type === 'reorder';
    assert.equal(turn.ended, passed && !takenAway ? was?.ship : undefined, 'ended');
    if (!now) return;
    assert.equal(turn.begun ?? false, passed, 'begun');
    if (by !== 'table') assert.equal(turn.called ?? false, now.called && (passed || !was?.called), 'called');
    const { sealed = false, addedSeconds, ...rest } = turn;
    if (addedSeconds !== undefined) assert.match(command.type, /^(addTime|moreTime)$/);
    assert.equal(sealed, command.type === 'playSeal', 'sealed');
    if (command.type !== 'timeout') assert.equal(turn.ordered ?? false, sealed || command.type === 'order', 'ordered');
    for (const key of Object.keys(rest)) met.add(key);
  });
  expect([...met].toSorted()).toEqual(['begun', 'called', 'ended', 'ordered']);
});

test('energy is conserved, apart from its stated sources and costs and the Master’s edits', LONG, () => {
  const told = new Set<string>();
  forEveryAccepted(2, (after, before, { by, command }) => {
    if (by === 'table' || ['create', 'edit', 'remove', 'practise'].includes(command.type)) return;
    checkLedger(before, after);
    for (const { news } of after.events) told.add(news.type);
  });
  const sources = ['refuelled', 'received', 'salvaged', 'rescued', 'partyBack', 'encounter'];
  expect([...told]).toEqual(expect.arrayContaining([...sources, 'struck', 'feePaid', 'bought', 'shipLost']));
});

test('an order is refused just when its quote says so, and is charged what was quoted', LONG, () => {
  let exact = 0;
  forEveryMove(3, (before, move) => {
    const { command } = move;
    const ship = before.turn && shipById(before, before.turn.ship);
    if (command.type !== 'order' || !ship || !before.turn?.called || before.status !== 'playing') return;
    if (command.turn !== before.turn.id || (move.by === 'ship' && move.ship !== ship.id)) return;
    const situation = situationOf(before, ship);
    const quote = quoteOrder(situation, command.order);
    const result = apply(before, move);
    assert.deepEqual('code' in result ? result : null, quote.refusal);
    if ('code' in result || quote.fee === null || quote.action === null) return;

    // A crew is quoted the prices that it last saw, which the Master may have changed since.
    const known = knownPrices(onChart(situation, quote.arrival.mooredTo));
    const station = thingById(before, ship.knowledge.met[Number(quote.arrival.mooredTo) - 1] ?? '');
    if (known && !isDeepStrictEqual({ ...station, ...known }, station)) return;

    const told = result.events.filter(({ to }) => to === ship.id).map(({ news }) => news);
    const charged = told.reduce((sum, news) => sum + costOf(news) + (news.type === 'gave' ? news.amount : 0), 0);
    const fallsShort = told.some(({ type }) => ['failed', 'gave', 'hardLanding', 'quirk'].includes(type));
    assert(fallsShort ? charged <= quote.cost : charged === quote.cost, `charged ${charged}, quoted ${quote.cost}`);
    exact += Number(!fallsShort);
  });
  expect(exact).toBeGreaterThan(RUNS * 10);
});

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
}

test(
  'no command writes to the world that it is given, so a refusal, which is a bare code, changes nothing',
  LONG,
  () => {
    let refused = 0;
    forEveryMove(4, (before, move) => {
      deepFreeze([before, move]);
      const result = apply(before, move);
      if ('code' in result) assert(++refused && !('world' in result) && !('events' in result));
    });
    expect(refused).toBeGreaterThan(RUNS * 10);
  },
);

const reloaded = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test('a twin that goes through JSON at every step plays the same', LONG, () => {
  let compared = 0;
  const sameAsTwin = (before: World, move: Move) => {
    const twin = apply(reloaded(before), reloaded(move));
    assert.equal(JSON.stringify(twin), JSON.stringify(apply(before, move)));
    compared += 1;
  };
  forEveryMove(5, sameAsTwin, 1 / 3);
  expect(compared).toBeGreaterThan(RUNS * 20);
});
