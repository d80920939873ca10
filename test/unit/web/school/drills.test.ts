import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { actionOptions, fireOption, setCourse, setMove } from '../../../../src/instruments/plans.ts';
import { COMMAND_ROLES, type Post, type Role, ROLES } from '../../../../src/rules/model/crew.ts';
import { SYSTEMS } from '../../../../src/rules/model/power.ts';
import { draftOrder, type PartEdit, type SentEdit } from '../../../../src/rules/orders/draft.ts';
import { refuseSay } from '../../../../src/rules/orders/proposals.ts';
import { crewViewOf, linesOf } from '../../../../src/table/audience-views.ts';
import type { Seated } from '../../../../src/table/seats/identity.ts';
import type { Table } from '../../../../src/table/table.ts';
import { afresh } from '../../../../src/web/school/lesson/advice.ts';
import type { Pickable } from '../../../../src/web/bridge/outfit/instruments.ts';
import { type Drill, drillFor } from '../../../../src/web/school/practice/drills.ts';
import { Luck } from '../../../support/random/luck.ts';
import { worldOf } from '../../../support/rules/game.ts';
import { MASTER, outcomeOf, send, tableOf } from '../../../support/table/in-memory.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const set = (part: (typeof SYSTEMS)[number], value: number): PartEdit => ({ type: 'set', part, value });

/** Somebody who does what the coach says. */
class Pupil {
  readonly table: Table;
  readonly who: Seated;
  readonly done: Drill['type'][] = [];
  picks: Pickable[] = [];

  constructor(table: Table, ship: string, post: Post) {
    this.table = table;
    this.who = { kind: 'seat', ship, seat: table.join(ship, post) };
    table.presence.change(this.who, 1);
  }

  get view() {
    return crewViewOf(this.table, this.who.ship, 'en');
  }

  edit(...edits: SentEdit[]) {
    for (const edit of edits) outcomeOf(() => this.table.editDraft(this.who, this.who.ship, edit));
  }

  give(type: 'order' | 'seal') {
    const { draft, ship, turn } = this.view;
    return send(this.table, this.who, { type, order: draftOrder(draft, ship), turn: turn?.id });
  }

  follow() {
    const { view, table, who, picks } = this;
    const { draft } = view;
    const seat = view.seats.find(({ id }) => id === who.seat.id)!;
    const log = linesOf(table, who.ship, 0, 'en');
    const drill = drillFor({ view, draft, log, seat, held: seat.roles, picks, had: this.done.filter(isRemembered) });
    const ask = (...edits: readonly PartEdit[]) => this.edit({ type: 'propose', edits });
    const acts: Partial<Record<Drill['type'], () => unknown>> = {
      pick: () => (this.picks = ['power']),
      propose: () => ask(set('radar', draftOrder(draft, view.ship).power.radar + 1)),
      answer: () => {
        const { id } = draft.proposals!.find((one) => !refuseSay(draft, one, seat.roles))!;
        this.edit({ type: 'answer', proposal: id, agree: true });
      },
      fire: () =>
        ask(
          ...fireOption(
            view,
            draft,
            view.sheet.contacts.find(({ kind }) => kind === 'ship')!,
            'phaser',
          ).edits,
        ),
      ready: () => this.edit({ type: 'ready', ready: true }),
      illegal: () => this.edit(...afresh(view, draft)),
      give: () => expect(this.give('order')).toHaveProperty('answer'),
      seal: () => expect(this.give('seal')).toHaveProperty('answer'),
    };
    acts[drill.type]?.();
    if ('to' in drill) ask(setCourse(view, drill.to));
    if ('value' in drill) ask(set(drill.type, drill.value));
    if (drill.type === 'orbit') ask(setMove({ type: 'orbit', contact: drill.contact.id }));
    if (drill.type === 'scan') send(table, who, { type: 'scan', contact: drill.contact.id, topic: 'nature' });
    if (drill.type === 'beam')
      ask(...actionOptions(view, draft, drill.contact).find(({ deed }) => deed === 'beam')!.edits);
    if (['passed', 'pod', 'stranded'].includes(drill.type) && seat.roles.includes('commander') && view.turn) {
      this.edit(...afresh(view, draft));
      this.give('order');
    }
    if (!['standBy', 'wait', 'collect', this.done.at(-1)].includes(drill.type)) this.done.push(drill.type);
  }

  fiddle(luck: Luck) {
    const { view } = this;
    this.edit(
      luck.pick<SentEdit>([
        set(luck.pick(SYSTEMS), luck.int(0, 6)),
        setCourse(view, luck.cell({ x: 0, y: 0, side: 13 })),
        { type: 'set', part: 'cloak', value: true },
        { type: 'set', part: 'drive', value: 'impulse' },
      ]),
    );
    if (view.turn && luck.chance(40)) this.give('order');
  }
}

function isRemembered(type: Drill['type']) {
  return ['mission', 'bill', 'tracks', 'report', 'propose'].includes(type);
}

function practice(crews: (Role[] | string)[][], settings = {}) {
  const ships = Object.fromEntries(crews.map((_, n) => [`ship${n}`, { at: `A${n + 1}` }]));
  const table = tableOf(worldOf({ ships, table: { calls: 'auto', boarding: 'auto', ...settings } }));
  const postOf = (job: Role[] | string): Post =>
    Array.isArray(job) ? { roles: job, title: null } : { roles: [], title: job };
  const pupils = crews.flatMap((seats, n) => seats.map((job) => new Pupil(table, `ship${n}`, postOf(job))));
  send(table, MASTER, { type: 'practise' });
  const allPassed = () => pupils.every(({ done }) => done.includes('passed'));
  return { table, pupils, allPassed };
}

test('each of eight seats is taken through its own job and no other, in two turns', () => {
  const { table, pupils, allPassed } = practice([[...ROLES.map((role) => [role]), 'Cook'], [[...COMMAND_ROLES]]], {
    ownInstruments: true,
    seals: false,
  });
  for (let taps = 0; taps < 40 && !allPassed(); taps++) for (const pupil of pupils.toReversed()) pupil.follow();
  const own = pupils.map(({ done }) => [...new Set(done)].filter((type) => !['ready', 'answer'].includes(type)));
  expect(own).toEqual(
    [
      ['mission', 'give'],
      ['course', 'orbit'],
      ['shields', 'bill'],
      ['scan'],
      ['fire'],
      ['tracks'],
      ['beam'],
      ['pick', 'report', 'propose'],
      ['mission', 'course', 'shields', 'scan', 'bill', 'give', 'orbit'],
    ].map((drills) => [...drills, 'passed']),
  );
  expect(table.world).toMatchObject({ status: 'playing', finishers: [] });
  expect(linesOf(table, 'ship0', 0, 'en').findLast(({ type }) => type === 'objectiveDone')).toMatchObject({
    done: 4,
    round: 2,
  });
});

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  'after any fiddling, with any seats, the coach gets every crew through: seed %i',
  (seed) => {
    const luck = new Luck(seed);
    const seating = () => {
      const seats: Role[][] = [['commander'], [], [], []];
      for (const role of ROLES.slice(1)) if (luck.chance(70)) luck.pick(seats).push(role);
      return [...seats.filter((roles) => roles.length > 0), ...(luck.chance(30) ? ['Cook'] : [])];
    };
    const settings = { ownInstruments: luck.chance(50), seals: luck.chance(50), advice: luck.chance(50) };
    const { pupils, allPassed } = practice(Array.from({ length: luck.int(1, 5) }, seating), settings);
    for (let taps = luck.int(0, 6) * pupils.length; taps > 0; taps--) luck.pick(pupils).fiddle(luck);
    for (let taps = 0; taps < 60 && !allPassed(); taps++) for (const pupil of luck.shuffled(pupils)) pupil.follow();
    expect(
      pupils.filter(({ done }) => !done.includes('passed')).map(({ who, done }) => `${who.ship} ${done.join()}`),
    ).toEqual([]);
  },
);
