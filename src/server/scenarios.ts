import type { ScenarioCard } from '../protocol/api.ts';
import { type Setup, USUAL_TABLE } from '../rules/model/setup.ts';
import type { Text } from '../rules/model/text.ts';
import type { Pace } from '../rules/model/world.ts';
import type { Faulty, Scenario } from '../scenario/read.ts';
import { minutesWith } from '../simulator/minutes.ts';
import { FaultyScenario } from './failures.ts';
import type { ScenarioTask } from './threads/scenario.worker.ts';
import { Thread } from './threads/thread.ts';

export type Shipped = Readonly<{ name: string; text: string }>;

type BilingualCard = Omit<ScenarioCard, 'title' | 'summary'> & Readonly<{ title: Text; summary: Text | null }>;

/** Reads scenarios in a thread, since a large one takes a second. */
export class ScenarioReader {
  readonly #thread = new Thread<ScenarioTask, Scenario | Faulty>('scenario');
  readonly #shipped: readonly Shipped[];
  #cards: readonly BilingualCard[] | undefined;

  constructor(shipped: readonly Shipped[]) {
    this.#shipped = shipped;
  }

  /** `pace` overrides the scenario's own. */
  async setupOf(text: string, pace?: Pace): Promise<Setup> {
    const read = await this.#thread.run(() => ({ text }));
    if ('faults' in read) throw new FaultyScenario(read.faults);
    return pace ? { ...read.setup, table: { ...read.setup.table, pace } } : read.setup;
  }

  /** Read when they are first asked for, so the start does not wait for them. */
  async shippedCards(): Promise<readonly BilingualCard[]> {
    return (this.#cards ??= (await Promise.all(this.#shipped.map((shipped) => this.#cardsOf(shipped)))).flat());
  }

  async #cardsOf({ name, text }: Shipped): Promise<BilingualCard[]> {
    const read = await this.#thread.run(() => ({ text }));
    if ('faults' in read) return [];
    const { setup, summary, minutes } = read;
    const crews = setup.ships.filter(({ control = 'crew' }) => control === 'crew').length;
    const minutesAt =
      minutes === null
        ? null
        : {
            classic: minutesWith(setup, minutes, { pace: 'classic' }),
            brisk: minutesWith(setup, minutes, { pace: 'brisk' }),
          };
    const length = { minutes, pace: setup.table?.pace ?? USUAL_TABLE.pace, minutesAt };
    return [{ name, title: setup.title, summary, crews, ...length, guided: setup.guided ?? false, scenario: text }];
  }
}
