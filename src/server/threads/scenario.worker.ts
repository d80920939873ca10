import { type Choice, type Faulty, type Games, readGames, readScenario, type Scenario } from '../../scenario/read.ts';
import { answerTasks } from './thread.ts';

/** A shipped scenario `isProved` by the tests, and so opens without the wait. */
export type ScenarioTask = Readonly<{ text: string; choice: Choice; isProved: boolean }>;

/** The host's page asks for each shipped scenario at every number of crews. */
const shipped = new Map<string, Games | Faulty>();

answerTasks(({ text, choice, isProved }: ScenarioTask): Scenario | Faulty => {
  if (!isProved) return readScenario(text, choice);
  const games = shipped.get(text) ?? readGames(text);
  shipped.set(text, games);
  return 'faults' in games ? games : games.game(choice);
});
