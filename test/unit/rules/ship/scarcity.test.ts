import { expect, test } from 'vitest';
import { quoteOrder } from '../../../../src/rules/orders/quote.ts';
import { type Plan, play } from '../../../support/rules/game.ts';

const ORBIT: Plan = { speed: 1, radar: 1, orbit: 'vesta' };
const around = (vesta: object) =>
  play({
    ships: { a: { at: 'E5', energy: 100 }, b: { at: 'G5', energy: 100 } },
    things: { vesta: { kind: 'planet', at: 'F5', ...vesta } },
  });

test('R10 a planet with reserves yields them once, to whoever comes first, and then reads as dry', () => {
  const game = around({ reserves: 130 }).order('a', ORBIT).order('b', ORBIT).order('a');
  expect([game.told('a', 'refuelled'), game.told('b', 'refuelled')]).toMatchObject([
    [{ amount: 100 }],
    [{ amount: 30 }],
  ]);
  expect(game.crew('b', { type: 'scan', contact: 'vesta', topic: 'resources' }).reading).toEqual({ richness: 0 });
  game.order('b').order('a');
  expect([game.told('a', 'planetDry').length, game.told('b', 'planetDry').length]).toEqual([1, 1]);
});

test('R10 a ship that finds the only berth taken stays in open space, and gets it when the other leaves', () => {
  const game = around({ berths: 1 }).order('a', ORBIT).order('b', ORBIT);
  expect(game.view('b').ship).toMatchObject({ berth: 'space', energy: 98 });
  expect([game.at('b'), game.told('b', 'berthTaken').length]).toEqual(['F5', 1]);
  expect(game.order('a', { speed: 1, to: 'E5' }).order('b', { orbit: 'vesta' }).view('b').ship.berth).toBe('orbit');
});

test('R10 a cloaked ship keeps no berth, so a full one never gives it away', () => {
  const game = around({ berths: 1 })
    .order('a', { ...ORBIT, cloak: true })
    .order('b', ORBIT)
    .order('a');
  expect([game.view('a').ship.berth, game.view('b').ship.berth]).toEqual(['space', 'orbit']);
});

const littered = (seed: number) =>
  play({ ships: { a: { at: 'E5' } }, tuning: { debris: { chance: 15, hits: 3 } }, seed });
const losses = (plan: Plan) =>
  Array.from(
    { length: 300 },
    (_, seed) =>
      12 -
      littered(seed)
        .order('a', { speed: 5, to: 'J5', ...plan })
        .ship('a').hull,
  );
const sum = (figures: number[]) => figures.reduce((a, b) => a + b);

test('R2 the order’s price includes the risk of debris, for each cell flown beyond the radar', () => {
  const game = littered(1);
  const blind = (radar: number) => quoteOrder(game.view('a'), game.orderOf('a', { speed: 5, to: 'J5', radar })).blind;
  expect([0, 3, 5].map(blind)).toEqual([{ risk: 75, radar: 5 }, { risk: 30, radar: 5 }, null]);
});

test('R2 flying blind is lost about as often as quoted, shields soften it, and a radar that covers the move is safe', () => {
  const bare = losses({ radar: 3 });
  expect(new Set(bare)).toEqual(new Set([0, 3]));
  expect(sum(bare) / 3 / 300).toBeCloseTo(0.3, 1);
  expect(sum(losses({ radar: 3, shields: 4 })) / sum(bare)).toBeCloseTo(0.4, 1);
  expect(sum(losses({ radar: 5 }))).toBe(0);
});

test('T6 a ship that is robbed by force loses the breach in hull, and one that let the party in does not', () => {
  const robbed = (shields: number, cargo: string[]) => {
    const game = play({
      ships: { a: { at: 'E5' }, b: { at: 'E5', cargo, power: { shields } } },
      tuning: { breach: 3 },
    });
    game.order('a', { action: { type: 'board', contact: 'b' } });
    if (shields > 0) game.crew('b', { type: 'admit', contact: 'a', agree: true });
    game.master({ type: 'permit', request: game.request });
    game.master({ type: 'rule', request: game.request, outcome: 'cargo' });
    return [game.ship('a').cargo, game.ship('b').hull];
  };
  expect([robbed(0, ['Idol']), robbed(1, ['Idol']), robbed(0, [])]).toEqual([
    [['Idol'], 9],
    [['Idol'], 12],
    [[], 12],
  ]);
});
