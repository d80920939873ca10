// Run by the build. Reading every evening at every number of crews takes seconds, for which no host should wait.
import { writeFileSync } from 'node:fs';
import { ScenarioReader } from '../server/scenarios.ts';
import { BUILT_CARDS, shippedScenarios } from './scenarios.ts';

// The reader's thread does not keep a process alive.
const waiting = setInterval(() => null, 1000);
try {
  writeFileSync(BUILT_CARDS, JSON.stringify(await new ScenarioReader(shippedScenarios()).shippedCards()));
} finally {
  clearInterval(waiting);
}
