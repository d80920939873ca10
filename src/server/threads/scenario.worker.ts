import { type Choice, type Faulty, readGames, readScenario, type Scenario } from '../../scenario/read.ts';
import { answerTasks } from './thread.ts';

/** A shipped scenario `isProved` by the tests, and so opens without the wait. */
export type ScenarioTask = Readonly<{ text: string; choice: Choice; isProved: boolean }>;

answerTasks(({ text, choice, isProved }: ScenarioTask): Scenario | Faulty => {
  if (!isProved) return readScenario(text, choice);
  const games = readGames(text);
  return 'faults' in games ? games : games.game(choice);
});
