import { expect, test } from 'vitest';
import { scenarioOf } from '../../../support/scene.ts';
import { played } from './played.ts';

test('a scenario’s message from an undone turn is told once in the debrief, when it is given again', async () => {
  const scenario = scenarioOf({ ships: { a: 'at: A1' }, events: '{ when: { round: 2 }, then: { message: A storm } }' });
  const { frames } = await played(scenario, { type: 'skip' }, { type: 'undo' }, { type: 'resume' }, { type: 'skip' });
  const told = frames.flatMap(({ lines }) => lines).filter(({ news }) => news.type === 'message');
  expect(told).toHaveLength(1);
});
