import { expect, test } from 'vitest';
import { COMMAND_ROLES, type Role, ROLES } from '../../../../src/rules/model/crew.ts';
import { INSTRUMENTS, instrumentsOf, jobOf, panesOf, tabsOf } from '../../../../src/web/bridge/outfit/instruments.ts';

const seat = (roles: readonly Role[], more = {}) => ({ id: '1', roles, title: null, online: true, ...more });
type Seat = ReturnType<typeof seat>;

const OFF_TURN = { ownInstruments: true, status: 'playing', turn: null, masterless: false, awaited: null } as const;
const ON_TURN = { turn: { id: '1', msLeft: 0, clockRunning: false, timed: false } };

function shown(seats: Seat[], room = {}) {
  return seats.map((own) => instrumentsOf({ ...OFF_TURN, seats, ...room }, own, own.roles));
}

function tabs(seats: Seat[], room = {}, wide = false) {
  return shown(seats, room).map((instruments, i) =>
    tabsOf(instruments, panesOf(instruments, wide), jobOf(seats[i]) !== null).join(' '),
  );
}

const three = COMMAND_ROLES.map((role) => seat([role]));

test('C5 three officers share out every instrument, on four tabs each', () => {
  expect(shown(three)).toEqual([
    ['command', 'explorer'],
    ['chart', 'strategic'],
    ['power', 'science', 'tactical'],
  ]);
  expect(tabs(three)).toEqual(['command officers radio log', 'chart officers radio log', 'power officers radio log']);
});

test('C5 seven officers have one instrument and three tabs each', () => {
  const seven = ROLES.map((role) => seat([role]));
  expect(shown(seven)).toEqual(INSTRUMENTS.map((one) => [one]));
  expect(tabs(seven).map((all) => all.split(' ').length)).toEqual(ROLES.map(() => 3));
});

test('C5 whichever seats are taken, every instrument is on some device', () => {
  for (let taken = 1; taken < 2 ** ROLES.length; taken++) {
    const roles = ROLES.filter((_, i) => taken & (1 << i));
    const found = new Set(shown(roles.map((role) => seat([role]))).flat());
    expect(INSTRUMENTS.filter((one) => !found.has(one))).toEqual(roles.includes('commander') ? [] : ['command']);
  }
});

test('C5 a sleeping navigator keeps the chart until the crew is called', () => {
  const seats = [seat(['commander']), seat(['navigator'], { online: false }), seat(['engineer'])];
  expect(shown(seats)[0]).not.toContain('chart');
  expect(shown(seats, ON_TURN)[0]).toContain('chart');
  expect(shown(seats, ON_TURN)[2]).not.toContain('chart');
});

test('C5 a lone device, and any device while instruments are shared, has the whole bridge', () => {
  const whole = 'chart power command officers radio log rules';
  expect(tabs([seat(COMMAND_ROLES)])).toEqual([whole]);
  expect(tabs(three, { ownInstruments: false })).toEqual([whole, whole, whole]);
  expect(tabs([seat(ROLES)], {}, true)).toEqual(['command officers radio log rules']);
});

test('C5 a wide screen keeps in sight only what is its own', () => {
  expect(shown(three).map((instruments) => panesOf(instruments, true))).toEqual(['none', 'chart', 'none']);
  expect(tabs(three, {}, true)[2]).toBe('power officers radio log');
});

test('C3 an invented job has a station of its own in place of the commander’s', () => {
  const seats = [...three, seat([], { title: 'Cook' })];
  expect(tabs(seats)[3]).toBe('job radio log');
  expect(tabs(seats, { ownInstruments: false })[3]).toBe('chart power job officers radio log rules');
});
