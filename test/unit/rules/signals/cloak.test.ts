import { expect, test } from 'vitest';
import { phasers, type Plan, play, power, refusal, SURE_HITS } from '../../../support/rules/game.ts';

const sector = () =>
  play({
    ships: { a: { at: 'E5', energy: 200 }, b: { at: 'F5' } },
    things: { vesta: { kind: 'planet', at: 'E5' }, hulk: { kind: 'wreck', at: 'E5', energy: 50 } },
    tuning: SURE_HITS,
  });
const cloaked = (plan: Plan = {}) => sector().order('a', { cloak: true, ...plan });

test('R14 a cloaked ship pays twice its upkeep and 25', () => {
  expect(cloaked(power(1, 3, 0, 2)).ship('a').energy).toBe(200 - 49);
  expect(cloaked(power(0, 0, 0, 0)).ship('a').energy).toBe(175);
});

test('R14 a cloaked ship is on nobody’s radar, and sees normally', () => {
  const game = cloaked();
  expect(game.sheet('b')).not.toContain('A at E5');
  expect(game.sheet('a')).toContain('B at F5');
});

test('R14 a cloaked ship cannot be attacked', () => {
  expect(refusal(() => cloaked().order('b', { action: phasers(1, 'a') }))).toEqual({ code: 'unknownContact' });
});

test('R14 a cloaked ship neither fires nor boards', () => {
  expect(refusal(() => cloaked({ action: phasers(1, 'b') }))).toEqual({ code: 'cloakedCannotAttack' });
  expect(refusal(() => cloaked({ action: { type: 'board', contact: 'hulk' } }))).toEqual({
    code: 'cloakedCannotAttack',
  });
});

test('R14 it may drop the cloak and fire in one order', () => {
  const game = cloaked()
    .order('b')
    .order('a', { action: phasers(2, 'b') });
  expect([game.ship('b').hull, game.ship('a').energy]).toEqual([10, 200 - 31 - 33]);
  expect(game.sheet('b')).toContain('A at E5');
});

test('R14 a cloaked ship gains no energy from a planet, a wreck or an away party', () => {
  expect(cloaked({ orbit: 'vesta' }).ship('a').energy).toBe(169);
  const salvage = refusal(() => cloaked({ action: { type: 'salvage', contact: 'hulk' } }));
  expect(salvage).toEqual({ code: 'cloakedGainsNothing' });
  const beam = refusal(() => cloaked({ dock: 'hulk', action: { type: 'beam', contact: 'hulk' } }));
  expect(beam).toEqual({ code: 'cloakedSendsNothing' });
});
