import { expect, test } from 'vitest';
import type { Sitting } from '../../support/table/sitting.ts';
import { underWay } from '../../support/table/sittings.ts';

const CASES: [string, (game: Sitting) => unknown, object[]][] = [
  ['an officer comes aboard', (game) => game.join('corvo', ['science']), [{ type: 'joined', roles: ['science'] }]],
  [
    'a device changes its seat',
    (game) => game.table.changePost(game.identity('corvo'), { roles: ['commander'], title: null }),
    [{ type: 'seatChanged', roles: ['commander'] }],
  ],
  [
    'the Master takes a seat away',
    (game) => game.give('master', { type: 'revokeSeat', ship: 'corvo', seat: '1' }),
    [{ type: 'seatRevoked' }],
  ],
  [
    'the Master changes the code',
    (game) => game.give('master', { type: 'changeCode', ship: 'corvo' }),
    [{ type: 'codeChanged' }],
  ],
  [
    'the computer is left to fly',
    (game) => game.give('corvo', { type: 'autopilot', on: true }),
    [{ type: 'autopilot', on: true }],
  ],
];

test.each(CASES)('when %s, that room is told and no other', (_, happen, news) => {
  const game = underWay();
  const [ours, theirs] = [game.log('corvo'), game.log('aurora')];
  happen(game);
  expect(game.log('corvo').slice(ours.length)).toMatchObject(news);
  expect(game.log('aurora')).toEqual(theirs);
});
