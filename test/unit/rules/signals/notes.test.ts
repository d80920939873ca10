import { expect, test } from 'vitest';
import { MOST } from '../../../../src/rules/model/setup.ts';
import { cell, type Game, play, refusal } from '../../../support/rules/game.ts';

const sector = () => play({ ships: { a: { at: 'A1' }, b: { at: 'B1' } } });
const pin = (game: Game, at = 'K9') => game.crew('a', { type: 'pin', at: cell(at), text: 'Mines' });

test('C3 a crew pins notes on its own chart, and takes them off', () => {
  const game = sector();
  pin(game);
  expect([game.view('a').notes, game.view('b').notes]).toEqual([[{ id: '1', at: cell('K9'), text: 'Mines' }], []]);
  expect(refusal(() => game.crew('b', { type: 'unpin', note: '1' }))).toEqual({ code: 'unknownNote' });
  game.crew('a', { type: 'unpin', note: '1' });
  expect(game.view('a').notes).toEqual([]);
});

test('C3 a note must be on the map, and the chart holds only so many', () => {
  const game = sector();
  expect(refusal(() => pin(game, 'A27'))).toEqual({ code: 'offMap' });
  for (let count = 0; count < MOST.notes; count++) pin(game);
  expect(refusal(() => pin(game))).toEqual({ code: 'tooManyNotes', most: MOST.notes });
});
