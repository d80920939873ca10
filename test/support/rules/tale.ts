import { parse, stringify } from 'yaml';
import { BLANK_DRAFT } from '../../../src/rules/draft.ts';
import { objectivesOf } from '../../../src/rules/goals.ts';
import { newWorld } from '../../../src/rules/setup.ts';
import type { Language } from '../../../src/rules/text.ts';
import { crewView } from '../../../src/views/crew.ts';
import type { GoalView } from '../../../src/views/types.ts';
import { groupHeading, objectiveSentence } from '../../../src/words/goals.ts';
import { translator } from '../../../src/words/translator.ts';
import { Game, type Plan, SURE_HITS } from './game.ts';
import { NUMBERS } from './numbers.ts';
import { setupOf } from '../scenario.ts';

const ROOM = {
  clock: { msLeft: 0, clockRunning: false, timed: false },
  draft: BLANK_DRAFT,
  seats: [],
  masterless: false,
};

/** Each in the scenario's own YAML. `a` is more keys for the first ship, a cruiser at E5; a second, `b`, waits at Z26. */
export type Script = { goal?: string; a?: string; b?: string; ships?: string; things?: string; events?: string };

/** A started game read from a scenario, so that each case also proves the words that an author would write. */
export class Tale extends Game {
  constructor({ goal, a = '', b = '', ships = '', things = '', events = '' }: Script) {
    super({ ships: {} });
    const mission = goal && { mission: { goal: parse(`{ ${goal} }`) } };
    const scenario = stringify({
      format: 1,
      title: 'A case',
      map: { width: 26, height: 26 },
      table: { playOn: true },
      ships: [
        { id: 'a', name: 'A', at: 'E5', ...mission, ...parse(`{ ${a} }`) },
        { id: 'b', name: 'B', at: 'Z26', ...parse(`{ ${b} }`) },
        ...parse(`[${ships}]`),
      ],
      things: parse(`[${things}]`),
      events: parse(`[${events}]`),
    });
    this.world = newWorld(setupOf(scenario), 1, { ...NUMBERS, ...SURE_HITS });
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
