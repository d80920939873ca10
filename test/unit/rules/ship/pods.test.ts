import { expect, test } from 'vitest';
import { cell, phasers, type Plan, play, power, refusal, SURE_HITS } from '../../../support/rules/game.ts';
import { NUMBERS } from '../../../support/rules/numbers.ts';

const ABANDON: Plan = { action: { type: 'abandon' } };
const sector = (b = {}) =>
  play({
    ships: { a: { at: 'E5' }, b: { at: 'F5', hull: 2, energy: 240, cargo: ['Ore'], power: { radar: 2 }, ...b } },
    things: { near: { kind: 'station', at: 'F12' }, far: { kind: 'station', at: 'Z26' } },
    tuning: SURE_HITS,
  });
const shotDown = (b = {}) => sector(b).order('a', { action: phasers(2, 'b') });
const wrecks = (game: ReturnType<typeof sector>) => game.world.bodies.filter(({ kind }) => kind === 'wreck');

test('R12 at 0 hull the ship becomes a wreck that holds its energy and cargo', () => {
  expect(wrecks(shotDown())).toMatchObject([{ at: cell('F5'), energy: 240, cargo: ['Ore'] }]);
});

test('R12 the crew is in a pod in that cell, with its turn and its mission', () => {
  const view = shotDown({ goal: { reach: 'A1' } }).view('b');
  expect(view.ship).toMatchObject({ kind: 'pod', at: cell('F5'), hull: 0, energy: 0, cargo: [] });
  expect(view.turn).not.toBeNull();
  expect(view.mission?.goal).toMatchObject({ type: 'reach', at: cell('A1') });
});

test('R12 abandoning ship does the same, but the blast leaves no energy', () => {
  const game = sector().skipTo('b').order('b', ABANDON);
  expect(game.ship('b').kind).toBe('pod');
  expect(wrecks(game)).toMatchObject([{ at: cell('F5'), energy: 0, cargo: ['Ore'] }]);
});

test('R12 a pod is outside R4: it has speed 4 and radar 4 at no cost, and no more', () => {
  const game = shotDown();
  expect(refusal(() => game.order('b', { speed: 5 }))).toMatchObject({ code: 'overLimit', limit: 4 });
  expect(refusal(() => game.order('b', { radar: 5 }))).toMatchObject({ code: 'overLimit', limit: 4 });
  expect(refusal(() => game.order('b', { shields: 1 }))).toMatchObject({ code: 'overLimit', limit: 0 });
  game.order('b', { ...power(0, 4, 0, 4), to: 'F9' });
  expect([game.at('b'), game.ship('b').energy, game.sheet('b')]).toEqual([
    'F9',
    0,
    expect.arrayContaining(['NEAR at F12']),
  ]);
});

test('R12 a pod has the nearest station on its chart, and no other', () => {
  expect(shotDown().view('b').offRadar).toMatchObject([{ name: 'NEAR', at: cell('F12') }]);
});

test('R12 a pod has radio and sensors', () => {
  const game = shotDown();
  expect(game.crew('b', { type: 'scan', contact: 'a', topic: 'hull' }).reading).toEqual({ value: 12 });
  game.crew('b', { type: 'hail', contact: 'a' });
  expect(game.queue).toMatchObject([{ kind: 'hail' }]);
});

test('R12 a pod has no weapons or cloak, and cannot be fired on', () => {
  const game = shotDown();
  for (const plan of [{ cloak: true }, { action: phasers(1, 'a') }, ABANDON]) {
    expect(refusal(() => game.order('b', plan))).toEqual({ code: 'podCannot' });
  }
  const fire = refusal(() => game.order('b').order('a', { action: phasers(1, 'b') }));
  expect(fire).toEqual({ code: 'wrongKind', deed: 'fire', kind: 'pod' });
});

test('R12 a pod completes no objective, not even by the docking that gets it a cutter', () => {
  const game = shotDown({ goal: { any: [{ reach: 'F9' }, { dock: 'near' }] } });
  game.order('b', { speed: 4, to: 'F9' }).order('a').order('b', { speed: 3, dock: 'near' }).order('a');
  expect(game.order('b').order('a').view('b').mission?.done).toBe(0);
  expect(game.order('b', { dock: 'near' }).world.ending?.winner).toBe('b');
});

test('R12 on docking at a station the crew gets a cutter, outside, where rivals can reach it', () => {
  const game = shotDown().order('b', { speed: 4, to: 'F9' }).skipTo('b').order('b', { speed: 3, dock: 'near' });
  expect(game.view('b').ship).toMatchObject({ kind: 'ship', class: 'cutter', hull: 9, energy: 150, berth: 'space' });
  expect(game.at('b')).toBe('F12');
});

test('R12 a crew that was shot down gets a fuller tank than one that abandoned ship', () => {
  const tuning = { ...SURE_HITS, pod: { ...NUMBERS.pod, turns: 1, tank: { lost: 100, scuttled: 50 } } };
  const game = play({ ships: { a: { at: 'E5' }, b: { at: 'F5', hull: 2 } }, tuning });
  game
    .order('a', { action: phasers(2, 'b') })
    .order('b')
    .order('a', ABANDON)
    .order('b')
    .order('a');
  expect([game.ship('a').energy, game.ship('b').energy]).toEqual([150, 300 - 3]);
});

test('R12 after five turns it gets the cutter where it is', () => {
  const game = shotDown();
  const kinds = [1, 2, 3, 4, 5].map(() => game.skipTo('b').order('b').ship('b').kind);
  expect(kinds).toEqual(['pod', 'pod', 'pod', 'pod', 'ship']);
  expect(game.ship('b')).toMatchObject({ at: cell('F5'), hull: 9, energy: 150 });
});

test('R12 the turn in which a ship is abandoned is not one of the pod’s five', () => {
  const game = sector().order('a', ABANDON);
  const kinds = [1, 2, 3, 4, 5].map(() => game.skipTo('a').timeOut().ship('a').kind);
  expect(kinds).toEqual(['pod', 'pod', 'pod', 'pod', 'ship']);
});

test('R12 the Master’s ships leave a wreck and no pod', () => {
  const game = shotDown({ control: 'master' });
  expect(game.view('a').sheet.contacts.map(({ kind }) => kind)).toEqual(['wreck']);
  expect(game.world.turn?.ship).toBe('a');
});
