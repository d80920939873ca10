import { readScenario } from '../../scenario/read.ts';
import { answerTasks } from './thread.ts';

export type ScenarioTask = Readonly<{ text: string }>;

answerTasks(({ text }: ScenarioTask) => readScenario(text));
