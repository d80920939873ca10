import assert from 'node:assert/strict';
import { SYSTEMS } from '../../../src/rules/model/power.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { Feed } from '../../../src/server/live/feed.ts';
import type { Table } from '../../../src/table/table.ts';
import { logOf, viewOf } from '../../../src/table/audience-views.ts';
import type { CrewView, MasterView, View } from '../../../src/views/types.ts';
import { Screen } from '../../support/server/link.ts';

/** R3, R4, and energy in its tank. */
export function checkShips({ ships }: World) {
  for (const { id, kind, power, limits, hull, energy } of ships) {
    const total = SYSTEMS.reduce((sum, system) => sum + power[system], 0);
    const withinLimits = SYSTEMS.every((system) => power[system] >= 0 && power[system] <= limits[system]);
    assert.ok(withinLimits && (kind === 'pod' || total <= hull), `${id} has too much power`);
    assert.ok(energy >= 0 && energy <= limits.energy, `${id} has ${energy} energy`);
  }
}

/** A page on the real feed, which counts down from the last time left that it was sent. */
export class Page extends Screen<View> {
  readonly #table: Table;
  readonly #feed: Feed;
  #viewedAt = performance.now();

  constructor(table: Table, audience: string | null) {
    super();
    this.#table = table;
    this.#feed = new Feed(table, audience, 'en', 'feed');
    this.take(this.#feed.first());
  }

  push() {
    const update = this.#feed.next();
    if (update) this.take(update);
    if (update?.changes) this.#viewedAt = performance.now();
  }

  checkCurrent() {
    const { audience } = this.#feed;
    const { turn } = this.view as CrewView | MasterView;
    const msLeft = turn && Math.max(0, turn.msLeft - (turn.clockRunning ? performance.now() - this.#viewedAt : 0));
    const shown = { ...this.view, turn: turn && { ...turn, msLeft } };
    assert.deepEqual(shown, viewOf(this.#table, audience, 'en'));
    const told = (log: typeof this.log) => log.map(({ text: _text, ...event }) => event);
    assert.deepEqual(told(this.log), told(logOf(this.#table, audience, 0, 'en')));
  }
}

/** What clients have been answered, held against what the table has stored. */
export class Ledger {
  readonly #answers = new Map<string, unknown>();

  acknowledge(id: string, answer: unknown) {
    assert.deepEqual(answer, this.#answers.get(id) ?? answer, `A retry of ${id} got another answer`);
    this.#answers.set(id, answer);
  }

  refuse(id: string) {
    assert.ok(!this.#answers.has(id), `A retry of ${id} was refused`);
  }

  /** Every acknowledged command is stored once, in that order, and no other is. */
  check({ journal }: Table) {
    const entries = Array.from({ length: journal.head.n + 1 }, (_, n) => journal.entry(n));
    const stored = entries.flatMap(({ command, answer }) => (command.id ? [[command.id, answer]] : []));
    assert.deepEqual(stored, [...this.#answers]);
  }
}
