import { expect, test } from 'vitest';
import { sealHitch, sealState } from '../../../../src/web/bridge/order/seal-state.ts';
import { STAY } from '../../../support/scenario.ts';
import { underWay } from '../../../support/table/sittings.ts';

const SHIELDED = { power: { ...STAY.power, shields: 2 } };

function sealed(always: boolean) {
  const game = underWay();
  game.give('corvo', { type: 'seal', order: SHIELDED, always });
  const said = () => [SHIELDED, STAY].map((drafted) => sealState(game.view('corvo'), drafted));
  return { game, said, hitch: () => sealHitch(game.view('corvo')) };
}

test.each([
  [false, 'disturbed'],
  [true, null],
])('T8 with whatever happens %s, the hitch that news makes in a seal is %s', (always, expected) => {
  const { game, said, hitch } = sealed(always);
  expect([hitch(), said()]).toEqual([null, ['stands', 'changed']]);
  game.give('master', { type: 'message', ship: 'corvo', text: 'Look out' });
  expect([hitch(), said()]).toEqual([expected, [expected ?? 'stands', 'changed']]);
});

test('T8 a crew in its pod is not told that its ship’s sealed order will go', () => {
  const { game, said, hitch } = sealed(true);
  game.give('master', { type: 'edit', thing: 'corvo', changes: { hull: 0 } });
  expect([hitch(), said()]).toEqual(['illegal', ['illegal', 'illegal']]);
});
