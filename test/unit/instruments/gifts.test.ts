import { expect, test } from 'vitest';
import { actionOptions } from '../../../src/instruments/plans.ts';
import { readLine } from '../../../src/order-line/parse.ts';
import { sheetLines } from '../../../src/order-line/sheet.ts';
import { translator } from '../../../src/words/translator.ts';
import { BLANK_DRAFT } from '../../../src/rules/orders/draft.ts';
import { type Game, play } from '../../support/rules/game.ts';

const sector = (ours = {}) =>
  play({
    ships: { a: { at: 'E5', power: { radar: 3 }, ...ours }, b: { at: 'F5', energy: 0 }, c: { at: 'E6', energy: 0 } },
  });

function offered(game: Game, to: string) {
  const view = game.view('a');
  const contact = view.sheet.contacts.find(({ name }) => name === to.toUpperCase())!;
  const { order, quote } = actionOptions(view, BLANK_DRAFT, contact).find(({ deed }) => deed === 'give')!;
  expect(quote.refusal).toBeNull();
  return order.action?.type === 'give' && order.action.amount;
}

function promise(game: Game, energy: number) {
  if (game.view('a').channels.length === 0) game.master({ type: 'openChannel', ship: 'b', from: 'a' });
  game.crew('a', { type: 'offer', channel: '1', give: { energy } });
  game.crew('b', { type: 'accept', offer: game.view('b').offers[0].id });
}

test('a gift starts at what the mission still needs that ship to be given', () => {
  const game = sector({ goal: { give: 120, to: 'b' } });
  expect([offered(game, 'b'), offered(game, 'c')]).toEqual([120, 50]);
  game.order('a', { action: { type: 'give', contact: 'b', amount: 45 } }).skipTo('a');
  expect(offered(game, 'b')).toBe(75);
});

test('a gift starts at all that is promised, or at the mission’s need if that is more', () => {
  const game = sector({ goal: { give: 40, to: 'b' } });
  promise(game, 30);
  expect(offered(game, 'b')).toBe(40);
  promise(game, 35);
  expect([offered(game, 'b'), offered(game, 'c')]).toEqual([65, 50]);
});

test('a ship that has less than it owes is offered what it can spare', () => {
  const game = sector({ energy: 60 });
  promise(game, 200);
  expect(offered(game, 'b')).toBe(57);
});

test('T7 a paper crew’s sheet says what is owed, and its line need not repeat the amount', () => {
  const game = sector();
  promise(game, 30);
  const owed = (ship: string) => sheetLines(game.view(ship), [], [], translator('en')).mission;
  expect([owed('a'), owed('b')]).toEqual([['You owe B 30 energy, by round 6.'], ['A owes you 30 energy, by round 6.']]);
  expect(['give b', 'give b 5', 'give c'].map((line) => readLine(line, game.view('a'), 'en'))).toMatchObject([
    { errands: [{ order: { action: { amount: 30 } } }] },
    { errands: [{ order: { action: { amount: 5 } } }] },
    { fault: { code: 'number' } },
  ]);
});
