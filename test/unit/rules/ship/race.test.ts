import { expect, test } from 'vitest';
import { play } from '../../../support/rules/game.ts';

const races = [
  { id: 'velm', name: { en: 'The Velm', it: 'I Velm' }, skill: 1 },
  { id: 'traitors', skill: 2 },
];

function meeting(b: object) {
  return play({ races, ships: { a: { at: 'A1' }, b: { at: 'B1', ...b } } });
}

test.each([
  [{}, 'human', 0],
  [{ race: 'Zhaur' }, 'zhaur', 2],
  [{ race: 'zhaur', skill: -1 }, 'zhaur', -1],
  [{ race: 'velm' }, { name: 'The Velm' }, 1],
  [{ race: 'traitors' }, null, 2],
  [{ skill: 1 }, null, 1],
])('R5 a crew knows the builders of its ship %j, and a rival only by a scan', (keys, race, skill) => {
  const game = meeting(keys);
  expect(game.view('b').ship).toMatchObject({ race, skill });
  expect(JSON.stringify(game.view('a').sheet)).not.toContain('"race"');

  game.crew('a', { type: 'scan', contact: 'b', topic: 'nature' });
  const { reading } = game.view('a').sheet.contacts[0].findings[0];
  expect({ race: null, ...reading }).toMatchObject({ race, skill });
  expect(JSON.stringify([game.view('a'), game.view('b')])).not.toContain('traitors');
});
