import { randomUUID } from 'node:crypto';
import type { ScenarioCard } from '../protocol/api.ts';
import type { EveningChoice } from '../protocol/next-game.ts';
import type { GameRequest } from '../protocol/requests.ts';
import { type Setup, USUAL_TABLE } from '../rules/model/setup.ts';
import { inLanguage, type Text } from '../rules/model/text.ts';
import type { Pace } from '../rules/model/world.ts';
import type { Choice, Faulty, Scenario } from '../scenario/read.ts';
import { minutesFor, minutesWith } from '../simulator/minutes.ts';
import { type Occasion, type Picture, pictureFor } from '../views/occasion.ts';
import { FaultyScenario } from './failures.ts';
import type { ScenarioTask } from './threads/scenario.worker.ts';
import { Thread } from './threads/thread.ts';

/** Enough that rounding to minutes loses nothing. */
const MANY_ROUNDS = 1000;

export type BilingualCard = Omit<ScenarioCard, 'title' | 'summary'> & Readonly<{ title: Text; summary: Text | null }>;

/** It has a `card` if it is as the build found it. */
export type Shipped = Readonly<{ name: string; text: string; card?: BilingualCard }>;

type BilingualChoice = Omit<EveningChoice, 'title' | 'summary'> & Pick<BilingualCard, 'title' | 'summary'>;

function pictureOf({ picture, setup }: Scenario): Picture {
  return picture ?? pictureFor(inLanguage(setup.title, 'en'));
}

/** The last crews go to the computer, and the first always stays with people. */
function withComputerCrews(setup: Setup, count: number): Setup {
  const crews = setup.ships.filter(({ control = 'crew' }) => control === 'crew');
  const flown = crews.slice(Math.max(1, crews.length - count));
  return {
    ...setup,
    ships: setup.ships.map((ship) => (flown.includes(ship) ? { ...ship, control: 'computer' } : ship)),
  };
}

/** Minutes that the author gives once are for the usual number of crews, and grow with the length of a round. */
function minutesOf({ setup, minutes }: Scenario, usual: Scenario): ScenarioCard['minutesAt'] {
  if (minutes === null) return null;
  const growth = minutes === usual.minutes ? minutesFor(setup, MANY_ROUNDS) / minutesFor(usual.setup, MANY_ROUNDS) : 1;
  const at = (pace: Pace): number => minutesWith(setup, minutes * growth, { pace });
  return { classic: at('classic'), brisk: at('brisk') };
}

/** Reads scenarios in a thread, since a large one takes a second. */
export class ScenarioReader {
  readonly #thread = new Thread<ScenarioTask, Scenario | Faulty>('scenario');
  readonly #shipped: readonly Shipped[];
  #cards: Promise<readonly BilingualCard[]> | undefined;

  constructor(shipped: readonly Shipped[]) {
    this.#shipped = shipped;
  }

  #read(text: string, choice: Choice): Promise<Scenario | Faulty> {
    const isProved = this.#shipped.some((shipped) => shipped.text === text);
    return this.#thread.run(() => ({ text, choice, isProved }));
  }

  /** `pace` overrides the scenario's own. With no seed, the draws come from a secret that is never kept. */
  async openingOf(
    request: Omit<GameRequest, 'plan'> & Partial<Pick<Occasion, 'plan'>>,
  ): Promise<Readonly<{ setup: Setup; occasion: Occasion }>> {
    const { scenario, crews, seed, pace, computerCrews = 0, name = null, startsAt = null, plan = null } = request;
    const read = await this.#read(scenario, { crews, seed: seed ?? randomUUID() });
    if ('faults' in read) throw new FaultyScenario(read.faults);
    const paced = pace ? { ...read.setup, table: { ...read.setup.table, pace } } : read.setup;
    const occasion = { name, startsAt, plan, picture: pictureOf(read) };
    return { setup: withComputerCrews(paced, computerCrews), occasion };
  }

  /** Read when they are first asked for, so the start does not wait for them. */
  shippedCards(): Promise<readonly BilingualCard[]> {
    return (this.#cards ??= Promise.all(this.#shipped.map((shipped) => this.#cardsOf(shipped))).then(
      (cards) => cards.flat(),
      (error: unknown) => {
        this.#cards = undefined;
        throw error;
      },
    ));
  }

  /** The shipped evenings, and last the one that has just been `played`, whether it is shipped or not. */
  async eveningsAfter(played: string): Promise<BilingualChoice[]> {
    const cards = (await this.shippedCards()).filter(({ guided }) => !guided);
    const choices = cards.map(({ name, title, summary, picture, crewRange, minutesByCrews, scenario }) => ({
      name,
      title,
      summary,
      picture,
      crewRange,
      minutesByCrews,
      played: scenario === played,
    }));
    const own = choices.some((choice) => choice.played) ? null : await this.#read(played, {});
    if (!own || 'faults' in own) return choices.toSorted((a, b) => Number(a.played) - Number(b.played));
    const { setup, summary, crewRange } = own;
    const look = { title: setup.title, summary, picture: pictureOf(own) };
    return [...choices, { name: null, ...look, crewRange, minutesByCrews: {}, played: true }];
  }

  /** The number of crews nearest to `wanted` that a scenario can take. */
  async nearestCrews(text: string, wanted: number): Promise<number> {
    const read = await this.#read(text, {});
    if ('faults' in read) throw new FaultyScenario(read.faults);
    return Math.max(read.crewRange.min, Math.min(read.crewRange.max, wanted));
  }

  async #cardsOf({ name, text, card }: Shipped): Promise<BilingualCard[]> {
    if (card) return [card];
    const read = await this.#read(text, {});
    if ('faults' in read) return [];
    const {
      setup,
      summary,
      minutes,
      crews,
      crewRange: { min, max },
    } = read;
    const numbers = Array.from({ length: max - min + 1 }, (_, n) => min + n);
    const games = await Promise.all(numbers.map(async (n) => (n === crews ? read : this.#read(text, { crews: n }))));
    const minutesByCrews = Object.fromEntries(
      games.flatMap((game) => ('faults' in game ? [] : [[game.crews, minutesOf(game, read)]])),
    );
    const length = {
      minutes,
      pace: setup.table?.pace ?? USUAL_TABLE.pace,
      minutesAt: minutesByCrews[crews] ?? null,
      minutesByCrews,
    };
    const cast = { crews, crewRange: { min, max } };
    const kind = { guided: setup.guided ?? false, suits: read.suits ?? 'experienced', picture: pictureOf(read) };
    return [{ name, title: setup.title, summary, ...cast, ...length, ...kind, scenario: text }];
  }
}
