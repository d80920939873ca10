import { expect, test } from 'vitest';
import { type Script, type Tale, tale } from '../../../support/rules/tale.ts';

// Each case plays two worlds that differ only in what the first crew cannot know.

const VESTA = '{ id: vesta, kind: planet, name: Vesta, at: X25 }';

function knownIn(script: Script, play: (game: Tale) => unknown) {
  const game = tale(script);
  play(game);
  return game.known('a');
}

test.each([
  'message: Psst',
  'reveal: a',
  'damage: 12',
  'energy: -50',
  'item: Key',
  'mission: { briefing: Hunt A, goal: { destroy: a } }',
  'create: { id: new, kind: ship, name: New, at: M13 }',
  'move: M13',
  'move: vesta, to: M13',
  'remove: vesta',
  'prompt: Warn A',
])('a crew learns nothing of another’s event with { %s }', (effect) => {
  const play = (game: Tale) => game.skipTo('b').scan('b', 'vesta').turn('a');
  const script = { goal: 'orbit: vesta', things: VESTA };
  const events = `{ when: { scan: vesta }, then: { ${effect} } }`;
  expect(knownIn({ ...script, events }, play)).toBe(knownIn(script, play));
});

test.each(['mine', 'wormhole, exit: A1', 'derelict', 'artefact', 'beacon', 'creature, speed: 0'])(
  'a %s on the radar looks like any unknown object, until it is scanned',
  (kind) => {
    const script = (keys: string) => ({ goal: 'scan: it', things: `{ id: it, at: H5, ${keys} }` });
    const [one, other] = [script(`name: Secret, kind: ${kind}`), script('name: Secret, kind: unknown')];
    const wait = (game: Tale) => game.turn('a').turn('a');
    expect(knownIn(one, wait)).toBe(knownIn(other, wait));
    expect(knownIn(one, wait)).not.toContain('Secret');
    expect(knownIn(one, (game) => game.scan('a', 'it'))).not.toBe(knownIn(other, (game) => game.scan('a', 'it')));
  },
);

test.each(['escort: b, to: G5', 'protect: b, turns: 3', 'carry: Mail, to: b', 'hold: b, turns: 3'])(
  'the goal { %s } does not betray a cloaked ship',
  (goal) => {
    const play = (to: string) => (game: Tale) => game.turn('b', { speed: 6, cloak: true, to }).turn('a');
    const script = { goal, a: 'cargo: [Mail]', b: 'at: K5' };
    expect(knownIn(script, play('F5'))).toBe(knownIn(script, play('P5')));
  },
);

test('a protector does not learn that its ward has been lost far away', () => {
  const play = (lost: boolean) => (game: Tale) =>
    game
      .turn('a')
      .turn('b', { speed: 6, to: 'L5', ...(lost && { action: { type: 'abandon' } }) })
      .turn('a');
  const script = { goal: 'protect: b, turns: 3', b: 'at: F5' };
  expect(knownIn(script, play(true))).toBe(knownIn(script, play(false)));
});

test.each([
  '{ when: { dock: trap }, then: { message: Psst, to: all } }',
  '{ when: { dock: trap }, by: m, then: { message: Psst } }',
])('a ship of the Master’s that dies in setting off %s passes nothing to the crews', (events) => {
  const script = { ships: '{ id: m, control: master, hull: 3, at: M13 }', things: '{ id: trap, kind: mine, at: M15 }' };
  const game = tale({ ...script, events }).turn('m', { speed: 1, radar: 0, to: 'M14' });
  expect([game.thing('m'), game.messages('a')]).toEqual([undefined, []]);
});

test('a crew never receives the id of an objective', () => {
  const game = tale({ goal: 'all: [{ reach: E5, id: hidden }, { reach: A1 }]' }).turn('a');
  expect(game.known('a')).not.toContain('hidden');
});
