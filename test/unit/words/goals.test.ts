import { expect, test } from 'vitest';
import type { GoalView } from '../../../src/views/types.ts';
import { nextObjectiveInWords } from '../../../src/words/goals.ts';
import { translator } from '../../../src/words/translator.ts';

const task = (text: string, state: 'due' | 'done' | 'later' = 'due') =>
  ({ type: 'judge', text, due: state === 'due', done: state === 'done' }) as GoalView;
const group = (type: 'all' | 'any' | 'sequence' | 'atLeast', goals: GoalView[], need?: number): GoalView => ({
  type,
  goals,
  need,
  done: false,
});

test.each([
  ['A', group('all', [task('A'), task('B')])],
  ['A', group('sequence', [task('A'), group('any', [task('B', 'later'), task('C', 'later')])])],
  ['A', group('all', [task('A'), group('any', [task('B'), task('C')])])],
  ['B, or an alternative', group('sequence', [task('A', 'done'), group('any', [task('B'), task('C')])])],
  ['B, or an alternative', group('atLeast', [task('A', 'done'), task('B'), task('C')], 2)],
  [null, task('A', 'done')],
])('the next objective says when the crew has a choice: %s', (words, goal) => {
  expect(nextObjectiveInWords(goal, translator('en'))).toBe(words);
});
