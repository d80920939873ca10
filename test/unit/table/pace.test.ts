import { expect, test } from 'vitest';
import type { Sitting } from '../../support/table/sitting.ts';
import { inLobby, told, wait } from '../../support/table/sittings.ts';

const CREWS = ['aurora', 'corvo', 'idra'];
const turnsPlayed = (game: Sitting) => CREWS.flatMap((ship) => told(game, ship, 'moved')).length;

/** Practice has no missions, so no win cuts these games short. */
function flownByTheComputer() {
  const game = inLobby();
  for (const ship of CREWS) game.give(ship, { type: 'autopilot', on: true });
  game.give('master', { type: 'practise' });
  return game;
}

test('with no person at any helm, a crew’s turn is played every second and a half', () => {
  const game = flownByTheComputer();
  expect(turnsPlayed(game)).toBe(0);
  wait(15.1);
  expect([turnsPlayed(game), game.master.round]).toEqual([10, 4]);
});

test('commands in between neither hurry the computer nor hold it up', () => {
  const game = flownByTheComputer();
  for (let half = 0; half < 31; half++) {
    game.give('master', { type: 'message', text: 'Tea' });
    wait(0.5);
  }
  expect(turnsPlayed(game)).toBe(10);
});

test('a crew that takes its helm back waits for no computer’s turn', () => {
  const game = flownByTheComputer();
  wait(1.6);
  game.give('aurora', { type: 'autopilot', on: false });
  expect(game.view('aurora')).toMatchObject({ round: 2, turn: { msLeft: 60_000 } });
});

test('the last crew to hand over has its turn flown, and no more at once', () => {
  const game = inLobby();
  game.give('master', { type: 'practise' });
  for (const ship of CREWS.toReversed()) game.give(ship, { type: 'autopilot', on: true });
  expect(turnsPlayed(game)).toBe(1);
});
