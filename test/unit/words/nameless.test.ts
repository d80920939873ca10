import { expect, onTestFinished, test } from 'vitest';
import { drawnLines } from '../../../src/views/drawn.ts';
import { drawnInWords } from '../../../src/words/drawn.ts';
import { withSentence } from '../../../src/words/events.ts';
import { translator } from '../../../src/words/translator.ts';
import { Sitting } from '../../support/table/sitting.ts';

const NAMELESS = `format: 1
title: Nameless
map: { width: 9, height: 9 }
ships:
  - { id: first, at: A1 }
  - { id: second, at: I9, mission: { goal: { reach: E5 } } }`;

test.each([
  ['en', 'Crew 2 completes its mission, and is No. 1 in the standings.', 'The game is over: Crew 2 wins.'],
  ['it', 'L’equipaggio 2 compie la sua missione: 1º posto.', 'La partita è finita: vince l’equipaggio 2.'],
] as const)('a winner with no name is announced by its crew’s number (%s)', (language, ...sentences) => {
  const game = new Sitting(NAMELESS);
  onTestFinished(() => game.close());
  game.give('master', { type: 'start' });
  game.give('master', { type: 'tick', ship: 'second', objective: 0 });
  const told = game.log('first').map((line) => withSentence(line, null, translator(language)).text);
  expect(told).toEqual(expect.arrayContaining(sentences));
  expect(game.view('first').winner).toEqual({ name: null, number: 2 });
});

test('a role with no name is listed as a role, and the draws are counted apart', () => {
  const game = new Sitting(
    `${NAMELESS}\nroles: [{ id: spy }, { id: mole }]\ndraws: [{ id: word, oneOf: [sun, rain] }]`,
  );
  onTestFinished(() => game.close());
  const names = drawnInWords(drawnLines(game.table.world, 'it'), translator('it')).map(({ name }) => name);
  expect(names).toEqual(['Ruolo 1', 'Ruolo 2', 'Sorteggio 1']);
});
