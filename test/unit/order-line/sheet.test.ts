import { expect, test } from 'vitest';
import { sheetLines } from '../../../src/order-line/sheet.ts';
import { translator } from '../../../src/words/translator.ts';
import { play } from '../../support/rules/game.ts';

test('T11 a paper crew’s red sheet has the radio’s latest word once, and its white sheet does not repeat it', () => {
  const game = play({
    ships: { a: { at: 'E5', goal: 'hold: E5, turns: 3, announce: true' }, b: { at: 'T20' } },
    table: { lastRound: 9 },
    broadcast: { bulletin: true },
  }).order('a');
  const news = (uncarried: never[]) => sheetLines(game.view('b'), [], uncarried, translator('en')).news;
  const [fix, bulletin] = [
    'A is within a cell of E5. It needs 2 more turns there.',
    'Bulletin: 9 rounds to play. In the lead: A.',
  ];
  expect(news([])).toEqual([fix, bulletin]);
  expect(news(game.told('b', 'leader') as never[])).toEqual([`To all ships: A is nearing its goal! ${fix}`, bulletin]);
  game.order('b');
  expect(news([])).toEqual([]);
});
