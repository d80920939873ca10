import { expect, test } from 'vitest';
import { distance } from '../../../../src/rules/model/space.ts';
import { cell } from '../../../support/rules/game.ts';
import { type Script, tale } from '../../../support/rules/tale.ts';

const withObject = (keys: string, script: Script & { things?: string } = {}) =>
  tale({ ...script, things: `{ id: it, name: Secret, ${keys} }, ${script.things ?? ''}` });
const TO_G5 = { speed: 2, to: 'G5' };

test('R9: a mine blows up once, on the first ship to stop within its radius', () => {
  const game = withObject('kind: mine, at: H5', { b: 'at: K5' });
  expect(game.turn('a', { speed: 1, to: 'F5' }).ship('a').hull).toBe(12);
  game.turn('a', { speed: 1, to: 'G5' }).turn('b', { speed: 3, to: 'H5' });
  expect([game.ship('a').hull, game.ship('b').hull, game.thing('it')]).toEqual([9, 12, undefined]);
  expect(game.view('a').offRadar.filter(({ kind }) => kind === 'unknown')).toEqual([]);
});

test('R9: a mine spares a ship that flies past, one that docks beside it, and a pod', () => {
  const mined = () => withObject('kind: mine, at: G5', { things: '{ id: port, kind: station, at: G6 }' });
  const games = [
    mined().turn('a', { speed: 5, to: 'J5' }),
    mined().turn('a', { speed: 2, dock: 'port' }),
    mined()
      .turn('a', { action: { type: 'abandon' } })
      .turn('a', TO_G5),
  ];
  expect(games.map((game) => game.thing('it')?.id)).toEqual(['it', 'it', 'it']);
});

test('R9: a wormhole throws a ship to its exit, and its twin does not throw it back', () => {
  const things = '{ id: twin, kind: wormhole, at: Y25, exit: it }';
  const game = withObject('kind: wormhole, at: G5, exit: twin', { things }).turn('a', TO_G5);
  expect([game.at('a'), game.sheet('a')]).toEqual(['Y25', ['unknown at Y25', 'B at Z26']]);
  expect(game.turn('a', { dock: 'twin' }).at('a')).toBe('G5');
});

test('R9: into a nebula, and out of it, a radar sees one cell', () => {
  const game = withObject('kind: nebula, at: H5, radius: 1', { b: 'at: G5' });
  expect([game.sheet('a'), game.skipTo('b').sheet('b')]).toEqual([['unknown at H5'], ['unknown at H5']]);
  expect(game.turn('a', { speed: 1, to: 'F5' }).sheet('a')).toContain('B at G5');
});

test('R9: a derelict turns out to be a wreck, to salvage and to board', () => {
  const game = withObject('kind: derelict, at: G5, cargo: [Log]', { a: 'energy: 107', goal: 'board: it' });
  game.turn('a', TO_G5).turn('a', { radar: 1, action: { type: 'salvage', contact: 'it' } });
  expect(game.ship('a').energy).toBe(249);
  game.turn('a', { action: { type: 'board', contact: 'it' } });
  expect([game.ship('a').cargo, game.done]).toEqual([['Log'], [true]]);
});

test('R9: an artefact goes, under its name, to the first ship to reach it, with whatever it holds', () => {
  const game = withObject('kind: artefact, at: G5, cargo: [Gem]', { b: 'at: H5' });
  game.turn('a', TO_G5).turn('b', { speed: 1, to: 'G5' });
  expect([game.ship('a').cargo, game.ship('b').cargo, game.thing('it')]).toEqual([['Secret', 'Gem'], [], undefined]);
});

test('R9: a beacon charts the planets, stations and wrecks in its radius, and no ship or object', () => {
  const things = `{ id: p, kind: planet, name: Near, at: Q5 }, { id: q, kind: planet, name: Far, at: R5 },
    { id: mine, kind: mine, at: M5 }`;
  const game = withObject('kind: beacon, at: G5', { b: 'at: N5', things }).turn('a', TO_G5);
  expect(game.view('a').offRadar).toMatchObject([{ name: 'Near' }]);
});

test('R9: a creature closes on a ship that it senses, and feeds', () => {
  const game = withObject('kind: creature, at: I5').turn('b');
  expect(game.thing('it')?.at).toEqual(cell('G5'));
  expect(game.turn('b').ship('a').energy).toBe(460);
});

test('R14: a creature wanders past a cloaked ship as if it were not there', () => {
  const path = (a: string) => {
    const game = withObject('kind: creature, at: I5', { a });
    return [1, 2, 3, 4].map(() => game.turn('a', { cloak: true }).turn('b').thing('it')!.at);
  };
  const cells = path('at: E5');
  expect(cells).toEqual(path('at: A26'));
  expect(new Set(cells.map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThan(1);
  expect(Math.max(...cells.slice(1).map((at, n) => distance(at, cells[n])))).toBeLessThanOrEqual(2);
});

test.each(['artefact', 'mine', 'wormhole, exit: T20', 'beacon', 'derelict'])(
  'reaching a %s, by course or by manoeuvre, is one approach and one dock',
  (kind) => {
    const events = ['dock', 'approach'].map(
      (cue) => `{ when: { ${cue}: it }, times: always, then: { message: ${cue} } }`,
    );
    for (const plan of [TO_G5, { speed: 2, dock: 'it' }]) {
      const game = withObject(`at: G5, kind: ${kind}`, { goal: 'dock: it', events: events.join() }).turn('a', plan);
      expect([game.messages('a'), game.done]).toEqual([['dock', 'approach'], [true]]);
    }
  },
);

test('R9: a plain unknown object goes to the Master, unless an event speaks for it', () => {
  const queue = (events: string) => withObject('kind: unknown, at: G5', { events }).turn('a', TO_G5).queue;
  expect(queue('')).toMatchObject([{ kind: 'encounter' }]);
  expect(queue('{ when: { approach: it }, then: { damage: 1 } }')).toEqual([]);
});
