import { BLANK_DRAFT } from '../../../src/rules/orders/draft.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import type { Language } from '../../../src/rules/model/text.ts';
import { crewView } from '../../../src/views/crew.ts';
import type { GoalView } from '../../../src/views/types.ts';
import { groupHeading, objectiveSentence } from '../../../src/words/goals.ts';
import { translator } from '../../../src/words/translator.ts';
import { type Case, Game, type Plan, SURE_HITS, worldOf } from './game.ts';

export const ROOM = {
  clock: { msLeft: 0, clockRunning: false, timed: false },
  draft: BLANK_DRAFT,
  seats: [],
  masterless: false,
};

const PAIR: Case = { table: { playOn: true }, tuning: SURE_HITS, ships: { a: 'at: E5', b: 'at: Z26' } };

/** `a` and `b` are more keys for a cruiser at E5 and for one that waits at Z26, and `goal` is the first's. */
export type Script = Case & { goal?: string; a?: string; b?: string };

/** A started game of two crews, with the steps that missions and events wait for. */
export class Tale extends Game {
  constructor({ goal, a = '', b = '', ...more }: Script) {
    super(worldOf(PAIR, { ships: { a: { goal } } }, { ships: { a, b } }, more));
    this.master({ type: 'start' });
  }

  /** Gives a ship's next order, skipping whoever comes first. */
  turn(ship: string, plan: Plan = {}): this {
    return this.skipTo(ship).order(ship, plan);
  }

  scan(ship: string, contact: string): this {
    this.crew(ship, { type: 'scan', contact, topic: 'nature' });
    return this;
  }

  talk(ship: string, contact: string): this {
    this.crew(ship, { type: 'hail', contact });
    this.master({ type: 'permit', request: this.request });
    return this;
  }

  /** Lets the party that is waiting go, and calls it back. */
  visit(outcome: 'nothing' | 'repelled' = 'nothing'): this {
    const request = this.world.parties[0].id;
    this.master({ type: 'permit', request });
    this.master({ type: 'rule', request, outcome });
    return this;
  }

  get done(): boolean[] {
    return objectivesOf(this.ship('a').mission?.goal).map(({ done }) => done);
  }

  /** The first ship's mission, as its crew reads it. */
  words(language: Language = 'en'): string[] {
    const t = translator(language);
    const lines = (goal: GoalView): string[] =>
      'goals' in goal ? [groupHeading(goal, t), ...goal.goals.flatMap(lines)] : [objectiveSentence(goal, t)];
    const goal = crewView(this.world, this.ship('a'), ROOM, language).mission?.goal;
    return goal ? lines(goal) : [];
  }

  messages(ship: string) {
    return this.told(ship).flatMap((news) => (news.type === 'message' ? [news.said] : []));
  }

  /** All that has reached a crew's room. */
  known(ship: string): string {
    return JSON.stringify([this.view(ship), this.told(ship)]);
  }
}

export const tale = (script: Script) => new Tale(script);
