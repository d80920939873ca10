import { expect, test } from 'vitest';
import type { Asked } from '../../support/server/client.ts';
import { contactAt } from '../../support/server/game.ts';
import { STAY, WINNING_ORDER } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, underWay, wait } from '../../support/table/sittings.ts';

/** A command as a page would send it at this moment. It arrives when the returned function is called. */
function sentNow(game: Sitting, who: string, command: Asked) {
  const seen = game.log(who === 'master' ? null : who).length;
  return () => refusalOf(() => game.give(who, { ...command, seen }));
}

test('a reveal that was meant for one ending does not take effect at the next', () => {
  const game = underWay();
  game.play(WINNING_ORDER);
  const arrives = sentNow(game, 'master', { type: 'reveal' });
  game.give('master', { type: 'playOn' });
  expect(arrives()).toBe('tooLate');
  game.give('master', { type: 'end' });
  expect([arrives(), game.view('corvo').revealed]).toEqual(['tooLate', false]);
});

test.each<Asked>([
  { type: 'end' },
  { type: 'lastRound' },
  { type: 'pause' },
  { type: 'skip' },
  { type: 'undo' },
  { type: 'remove', thing: 'corvo' },
  { type: 'edit', thing: 'aurora', changes: { at: { x: 9, y: 9 } } },
  { type: 'tick', ship: 'idra', objective: 0 },
  { type: 'message', text: 'Aurora, it is your turn' },
])('the Master’s $type is refused, and changes nothing, once play has gone on without its sender', (command) => {
  const game = underWay({ table: { turnSeconds: null } });
  const arrives = sentNow(game, 'master', command);
  game.play();
  wait(3);
  const { world } = game.table;
  expect([arrives(), game.table.world]).toEqual(['tooLate', world]);
});

test('a resume does not lift a later pause, nor a start in the lobby follow a practice', () => {
  const game = inLobby();
  const start = sentNow(game, 'master', { type: 'start' });
  for (const type of ['practise', 'pause'] as const) game.give('master', { type });
  const resume = sentNow(game, 'master', { type: 'resume' });
  for (const type of ['resume', 'pause'] as const) game.give('master', { type });
  expect(resume()).toBe('tooLate');
  game.give('master', { type: 'reset' });
  expect(start()).toBe('tooLate');
});

test('a crew’s scan from an earlier turn spends no question of this one', () => {
  const game = underWay();
  const scan = { type: 'scan', contact: contactAt(game.view('aurora'), 4, 2), topic: 'hull' } as const;
  const arrives = sentNow(game, 'aurora', scan);
  for (let crew = 0; crew < 3; crew++) game.play();
  wait(3);
  expect([arrives(), game.view('aurora').questionsLeft]).toEqual(['tooLate', 3]);
});

test('a command is not late for news that crossed it on the way, nor for what other crews were told', () => {
  const game = underWay();
  const message = sentNow(game, 'master', { type: 'message', ship: 'corvo', text: 'Tea' });
  const pin = sentNow(game, 'idra', { type: 'pin', at: { x: 0, y: 0 }, text: 'Here' });
  game.play();
  wait(1);
  expect(message()).toBeNull();
  wait(30);
  expect(pin()).toBeNull();
});

test('a retry is late for any news that it has missed, however fresh, unless its first try got through', () => {
  const game = underWay();
  const seen = game.log(null).length;
  game.give('master', { id: 'through', type: 'message', text: 'Tea', seen });
  game.play();
  expect(refusalOf(() => game.give('master', { type: 'end', seen, retry: true }))).toBe('tooLate');
  expect(game.give('master', { id: 'through', type: 'message', text: 'Tea', seen, retry: true })).toEqual({});
});

test('an order holds for as long as its turn does, through a pause and a restart', () => {
  const game = underWay();
  const arrives = sentNow(game, 'aurora', { type: 'order', turn: game.master.turn?.id ?? '', order: STAY });
  game.crash();
  game.give('master', { type: 'resume' });
  wait(10);
  expect([arrives(), game.master.turn?.ship]).toEqual([null, 'corvo']);
});

test('a retry of a command that did get through has its first answer, however late', () => {
  const game = underWay();
  const arrives = sentNow(game, 'master', { id: 'once', type: 'pause' });
  arrives();
  game.give('master', { type: 'resume' });
  wait(10);
  expect([arrives(), game.master.status]).toEqual([null, 'playing']);
});
