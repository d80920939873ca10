import { expect, test } from 'vitest';
import { momentOf } from '../../../../src/web/master/game/finishing.ts';

const at = (day: number, time: string) => new Date(`2030-03-${day}T${time}`).getTime();

test.each([
  ['22:30', '21:00', 12],
  ['22:30', '22:35', 12],
  ['20:00', '23:30', 12],
  ['00:30', '23:00', 13],
  ['23:55', '00:05', 11],
  ['23:00', '08:00', 12],
])('a finishing time of %s, typed at %s on the 12th, falls on the %ith', (time, now, day) => {
  expect(momentOf(time, at(12, now))).toBe(at(day, time));
});

test('an empty field is no finishing time', () => {
  expect(momentOf('', at(12, '21:00'))).toBeNull();
});
