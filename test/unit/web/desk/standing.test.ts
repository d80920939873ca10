import { expect, onTestFinished, test } from 'vitest';
import { paperCrews } from '../../../../src/web/desk/standing.ts';
import { crewName } from '../../../../src/words/names.ts';
import { translator } from '../../../../src/words/translator.ts';
import { Sitting } from '../../../support/table/sitting.ts';

const RIVAL_FIRST = `format: 1
title: Nameless
map: { width: 9, height: 9 }
ships: [{ id: rival, control: computer, at: A1 }, { id: ours, at: I9 }]`;

test('the desk calls a nameless crew by the number on its own sheets, though a rival with no room comes first', () => {
  const game = new Sitting(RIVAL_FIRST);
  onTestFinished(() => game.close());
  game.give('master', { type: 'paper', ship: 'ours', on: true });
  const t = translator('en');
  expect(crewName(game.view('ours').ship, t)).toBe('Crew 2');
  expect(paperCrews(game.master, t)).toEqual([{ id: 'ours', name: 'Crew 2' }]);
});
