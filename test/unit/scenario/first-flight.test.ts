import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { nextDuty } from '../../../src/pilots/automation.ts';
import type { Command, ShipCommand } from '../../../src/rules/model/commands.ts';
import { decide } from '../../../src/rules/decide.ts';
import {
  BLANK_DRAFT,
  type Draft,
  draftAfterTurn,
  type DraftEdit,
  draftOrder,
  editDraft,
} from '../../../src/rules/orders/draft.ts';
import { PARTS } from '../../../src/rules/orders/order.ts';
import { SYSTEMS } from '../../../src/rules/model/power.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { withoutMaster } from '../../../src/table/seats/masterless.ts';
import { crewView } from '../../../src/views/crew.ts';
import { actionOptions, moveOptions, reachableCells, setAction, setCourse } from '../../../src/instruments/plans.ts';
import { type Advice, adviceFor } from '../../../src/web/school/lesson/advice.ts';
import { presentLesson } from '../../../src/web/school/lesson/lessons.ts';
import { setupOf } from '../../support/scenario.ts';

const SETUP = withoutMaster(setupOf(shippedScenarios().find(({ name }) => name === 'first-flight').text), undefined);
const ROOM = { clock: { msLeft: 0, clockRunning: false, timed: false }, seats: [], masterless: true };

class Pupil {
  world: World;
  draft: Draft = BLANK_DRAFT;
  readonly heard: Advice['type'][] = [];

  constructor(seed: number) {
    this.world = newWorld(SETUP, seed);
    this.apply({ by: 'master', command: { type: 'start' } });
  }

  get view() {
    return crewView(this.world, this.world.ships[0], { ...ROOM, draft: this.draft }, 'en');
  }

  apply(command: Command): boolean {
    const decision = decide(this.world, command);
    if ('code' in decision) return false;
    // The drone holds its place, and needs no memory for that.
    for (let done = decision; done; done = nextDuty(this.world, true, { logOf: () => [] })?.decision)
      this.world = done.world;
    return true;
  }

  send(command: ShipCommand) {
    return this.apply({ by: 'ship', ship: 'rondine', secondsIn: 0, command });
  }

  edit(...edits: readonly DraftEdit[]) {
    for (const edit of edits) this.draft = editDraft(this.draft, edit, ['commander'], this.view) as Draft;
  }

  give() {
    const { turn, ship } = this.view;
    const given = this.send({ type: 'order', turn: turn.id, order: draftOrder(this.draft, ship) });
    if (given) this.draft = draftAfterTurn(this.draft, true);
    return given;
  }

  obey() {
    const advice = adviceFor(this.view, this.draft, presentLesson(this.view).objective);
    this.heard.push(advice.type);
    this.edit(...advice.edits);
    if (advice.type === 'scan') this.send({ type: 'scan', contact: advice.contact.id, topic: 'shields' });
    const gives = advice.type === 'give' || advice.type === 'wait';
    if (gives && !this.give()) throw new Error('The coach advised an order that is refused.');
  }

  obeyToTheEnd(mostTaps: number) {
    for (let taps = 0; taps < mostTaps && this.world.status !== 'over'; taps++) this.obey();
    return this.world.ending;
  }
}

const pick = <T>(list: readonly T[], n: number) => list[n % list.length];

function anyDeed(pupil: Pupil, n: number) {
  const { view, draft } = pupil;
  const options = view.sheet.contacts.flatMap((contact) => [
    ...moveOptions(view, draft, contact),
    ...actionOptions(view, draft, contact),
  ]);
  pupil.edit(...(pick(options, n)?.edits ?? []));
}

/** Whatever the bridge lets a finger do. */
const FUMBLES: ((pupil: Pupil, n: number) => unknown)[] = [
  (pupil) => pupil.obeyToTheEnd(1),
  (pupil, n) => pupil.obeyToTheEnd(n % 12),
  (pupil) => pupil.give(),
  (pupil, n) => pupil.edit({ type: 'set', part: pick(SYSTEMS, n), value: n % 7 }),
  (pupil, n) => pupil.edit({ type: 'set', part: 'cloak', value: n % 2 === 0 }),
  (pupil, n) => pupil.edit({ type: 'set', part: 'drive', value: n % 2 === 0 ? 'impulse' : 'warp' }),
  (pupil, n) => pupil.edit({ type: 'lock', part: pick(PARTS, n), locked: true }),
  (pupil, n) => n % 3 === 0 && pupil.edit(setAction({ type: 'abandon' })),
  (pupil, n) => pupil.send({ type: 'scan', contact: String(1 + (n % 3)), topic: 'life' }),
  (pupil, n) => {
    pupil.edit(setCourse(pupil.view, pick(reachableCells(pupil.view, pupil.draft), n) ?? pupil.view.ship.at));
    pupil.give();
  },
  (pupil, n) => {
    anyDeed(pupil, n);
    pupil.give();
  },
  anyDeed,
];

test.each([1, 2, 3, 4, 5])('a pupil who follows the coach meets every lesson and wins (seed %i)', (seed) => {
  const pupil = new Pupil(seed);
  expect(pupil.obeyToTheEnd(40)).toMatchObject({ reason: 'mission', winner: 'rondine' });
  expect([...new Set(pupil.heard)]).toEqual([
    'raise',
    'give',
    'course',
    'orbit',
    'scan',
    'torpedo',
    'lower',
    'dock',
    'buy',
  ]);
  expect(pupil.world.round).toBeLessThanOrEqual(12);
});

test('there is no clock until the last step', () => {
  const pupil = new Pupil(1);
  const clocks = new Map<number, number | null>();
  while (pupil.world.status !== 'over') {
    clocks.set(presentLesson(pupil.view).step, pupil.world.table.turnSeconds);
    pupil.obey();
  }
  expect([...clocks.values()]).toEqual([null, null, null, null, null, null, 60]);
});

test('a pupil who runs dry far from the planet is told to wait for supplies, and then wins', () => {
  const pupil = new Pupil(1);
  pupil.apply({
    by: 'master',
    command: { type: 'edit', thing: 'rondine', changes: { energy: 0, at: { x: 0, y: 15 } } },
  });
  expect(pupil.obeyToTheEnd(100)).toMatchObject({ reason: 'mission' });
  expect(pupil.heard.slice(0, 2)).toEqual(['powerDown', 'wait']);
});

test.each([0, 1, 2, 5])('a pupil left with hull %i in the fight still wins', (hull) => {
  const pupil = new Pupil(1);
  while (presentLesson(pupil.view).step < 6) pupil.obey();
  pupil.apply({ by: 'master', command: { type: 'edit', thing: 'rondine', changes: { hull } } });
  expect(pupil.obeyToTheEnd(150)).toMatchObject({ reason: 'mission' });
});

test('after any fumbling, following the coach still wins', () => {
  const fumbles = fc.array(fc.tuple(fc.nat(FUMBLES.length - 1), fc.nat(1000)), { maxLength: 80, size: 'max' });
  const wins = fc.property(fc.nat(), fumbles, (seed, taps) => {
    const pupil = new Pupil(seed);
    for (const [fumble, n] of taps) if (pupil.world.status !== 'over') FUMBLES[fumble](pupil, n);
    expect(pupil.obeyToTheEnd(150)).toMatchObject({ reason: 'mission' });
  });
  fc.assert(wins, { seed: 1, numRuns: 200 });
}, 120_000);
