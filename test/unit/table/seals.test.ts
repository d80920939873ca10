import { expect, test } from 'vitest';
import { draftOrder } from '../../../src/rules/orders/draft.ts';
import { sinceLastOrder } from '../../../src/views/report.ts';
import { courseTo } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { told, underWay, wait } from '../../support/table/sittings.ts';

const SEAL = { type: 'seal', order: courseTo(4, 3) } as const;
const corvo = (game: Sitting) => game.view('corvo');
const onTurn = (game: Sitting) => game.master.turn?.ship;

test('T8 a seal survives a kill, and its crew’s report shows what came of it', () => {
  const game = underWay();
  game.give('corvo', SEAL);
  game.crash();
  game.give('master', { type: 'resume' });
  game.play();
  expect([corvo(game).ship.at, corvo(game).draft.values, onTurn(game)]).toEqual([{ x: 4, y: 3 }, {}, 'idra']);
  const { since, unordered } = sinceLastOrder(game.log('corvo'));
  expect([since, unordered.has(told(game, 'corvo', 'moved')[0].n)]).toEqual([told(game, 'corvo', 'sealed')[0].n, true]);
});

test('T8 only the commander seals and unseals', () => {
  const game = underWay();
  const navigator = game.join('corvo', ['navigator']);
  for (const command of [SEAL, { type: 'unseal' } as const]) {
    expect(refusalOf(() => game.table.submit(navigator, { id: command.type, ...command }))).toBe('notCommander');
  }
});

test('T8 after a surprise the crew reads what changed, and finds its order in the draft', () => {
  const game = underWay();
  game.give('corvo', SEAL);
  game.play(courseTo(3, 2));
  expect(told(game, 'corvo', 'surprised')[0].text).toBe(
    'The sealed order has not gone. Aurora has moved from C3 to D3.',
  );
  expect(draftOrder(corvo(game).draft, corvo(game).ship)).toMatchObject(SEAL.order);
  expect(corvo(game).turn?.msLeft).toBe(60_000);
});

test('T8 a later change to the draft does not change the seal', () => {
  const game = underWay();
  game.give('corvo', SEAL);
  game.edit('corvo', { type: 'set', part: 'move', value: { type: 'course', to: { x: 5, y: 2 } } });
  game.play(courseTo(3, 2));
  wait(61);
  expect(corvo(game).ship.at).toEqual({ x: 4, y: 3 });
});

test('T8 an undo takes back a sealed turn alone, and gives it to its crew', () => {
  const game = underWay();
  game.give('corvo', SEAL);
  game.play();
  game.give('master', { type: 'undo' });
  game.give('master', { type: 'resume' });
  expect(corvo(game)).toMatchObject({ ship: { at: { x: 4, y: 2 } }, seal: null, turn: { msLeft: 60_000 } });
});

test('T8 a seal that crosses news on its way is refused, since that news would never be a surprise', () => {
  const game = underWay();
  const seen = game.log('corvo').length;
  game.join('corvo', ['science']);
  expect(refusalOf(() => game.give('corvo', { ...SEAL, seen }))).toBeNull();
  game.give('master', { type: 'message', ship: 'corvo', text: 'Look out' });
  expect(refusalOf(() => game.give('corvo', { ...SEAL, seen }))).toBe('tooLate');
});

test('T7 T8 a paper crew’s seal goes without the Master, who then carries the result', () => {
  const game = underWay();
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  game.give('master', { ...SEAL, as: 'corvo' });
  game.play();
  const carried = game.master.queue.flatMap((item) => (item.kind === 'carry' ? item.news.map(({ type }) => type) : []));
  expect([onTurn(game), carried]).toEqual(['idra', ['sheet', 'sealPlayed', 'moved', 'sheet']]);
});

test('T7 T8 a paper crew that has a surprise coming waits for the Master’s call', () => {
  const game = underWay();
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  game.give('master', { ...SEAL, as: 'corvo' });
  game.play(courseTo(3, 2));
  wait(100);
  expect(game.master.turn).toMatchObject({ ship: 'corvo', called: false });
  game.give('master', { type: 'callTurn' });
  expect(corvo(game)).toMatchObject({ seal: { stopped: true }, turn: { msLeft: 60_000 } });
});

test.each([
  [false, 'corvo'],
  [true, 'idra'],
])('T7 T8 a slip is typed after news that its crew has been carried (%s): play goes to %s', (heard, next) => {
  const game = underWay();
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  game.give('master', { type: 'message', ship: 'corvo', text: 'Look out' });
  game.give('master', { ...SEAL, as: 'corvo' });
  if (heard) game.give('master', { type: 'carried', ship: 'corvo', upTo: 1 });
  game.play();
  expect(onTurn(game)).toBe(next);
});

test('T7 T8 the outcome of its own sealed turn is no surprise to a paper crew', () => {
  const game = underWay();
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  for (const order of [courseTo(4, 3), courseTo(4, 2)]) {
    game.give('master', { type: 'seal', as: 'corvo', order });
    game.play();
    expect(onTurn(game)).toBe('idra');
    game.play();
  }
});
