import { expect, test } from 'vitest';
import { sheetAt } from '../../../src/server/routes/print.ts';
import { courseTo, STAY } from '../../support/scenario.ts';
import { underWay } from '../../support/table/sittings.ts';

/** Corvo is on paper and about to be called, with a sealed order. It sees Aurora, and not Idra. */
function beforeTheCall({ aurora = STAY, always = false, idra = 'T20' }) {
  const game = underWay({ table: { calls: 'master' }, ships: { idra: { at: idra } } });
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  game.give('master', { type: 'seal', as: 'corvo', order: courseTo(5, 2), always });
  game.give('master', { type: 'callTurn' });
  game.play(aurora);
  return { game, sheet: (ahead: boolean) => sheetAt(game.table, 'corvo', ahead, 'en').lines };
}

test('T8 the red sheet that is copied ahead of the call says what the call will say', () => {
  const { game, sheet } = beforeTheCall({ aurora: courseTo(2, 3) });
  const ahead = sheet(true);
  expect(ahead.sealed).toBe(false);
  expect(ahead.news.join()).toContain('Aurora has moved from C3 to C4.');
  game.give('master', { type: 'callTurn' });
  expect(sheet(false)).toEqual(ahead);
});

test.each([{}, { aurora: courseTo(2, 3), always: true }])('T8 the desk knows that a seal will go: %j', (scene) => {
  const { game, sheet } = beforeTheCall(scene);
  expect(sheet(true).sealed).toBe(true);
  game.give('master', { type: 'callTurn' });
  expect(sheet(false)).toMatchObject({ colour: 'white', sealed: false, place: expect.stringContaining('F3') });
});

test('T8 a ship that the crew cannot see changes nothing on that sheet', () => {
  const [near, far] = ['K3', 'T20'].map((idra) => beforeTheCall({ idra }).sheet(true));
  expect(near).toEqual(far);
});
