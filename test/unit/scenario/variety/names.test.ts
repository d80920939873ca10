import { expect, test } from 'vitest';
import { newWorld } from '../../../../src/rules/model/setup.ts';
import { inLanguage } from '../../../../src/rules/model/text.ts';
import { reset, undo } from '../../../../src/rules/turns/undo.ts';
import { cell, Game } from '../../../support/rules/game.ts';
import { setupOf } from '../../../support/scenario.ts';
import { changed } from '../../../support/scenarios/example.ts';
import { PARTY, withAlba } from '../../../support/scenarios/varied.ts';

const SCENARIO = withAlba(
  'mission: { briefing: "Help $b against $raider, by $orsa.", goal: { judge: Warn $b } }',
  `notes: $b fears $raider.
events:
  - { when: { round: 2 }, then: [{ message: $raider hails $b., to: a }, { prompt: Speak as $raider. }] }`,
).replace(
  'things:',
  '  - { id: raider, name: Nibbio, control: master, at: T8, voice: { greeting: $raider here } }\nthings:',
);

function lobby() {
  const game = new Game(newWorld(setupOf(SCENARIO), 1));
  const rename = (thing: string, name: string) => game.master({ type: 'edit', thing, changes: { name } });
  return {
    game,
    rename,
    briefing: () => game.view('a').mission!.briefing,
    notes: () => inLanguage(game.world.notes, 'en'),
  };
}

test('a text gives each name in the reader’s language, and no id reaches the crew', () => {
  const { game, briefing } = lobby();
  expect(briefing()).toBe('Help Bora against Nibbio, by Bear.');
  expect(inLanguage(game.ship('a').mission!.briefing, 'it')).toBe('Help Bora against Nibbio, by Orsa.');
  expect(JSON.stringify(game.view('a'))).not.toMatch(/raider|orsa|pieces/);
});

test('a name given in the lobby is in every text', () => {
  const { game, rename, briefing, notes } = lobby();
  rename('b', 'Brina');
  rename('raider', 'Falco');
  expect([briefing(), notes()]).toEqual(['Help Brina against Falco, by Bear.', 'Brina fears Falco.']);
  expect(inLanguage(game.ship('raider').voice, 'en')).toEqual({ greeting: 'Falco here' });
  expect(game.view('a').mission!.goal).toMatchObject({ text: 'Warn Brina' });
  game.master({ type: 'start' });
  while (game.world.round < 2) game.master({ type: 'skip' });
  expect(JSON.stringify(inLanguage(game.told('a'), 'en'))).toContain('Falco hails Brina.');
  expect(game.queue).toMatchObject([{ text: 'Speak as Falco.' }]);
});

test('in play, a rival’s new name shows at once, and an undo leaves it', () => {
  const { game, rename, briefing } = lobby();
  game.master({ type: 'start' });
  const before = game.world;
  rename('b', 'Brina');
  expect(briefing()).toContain('Help Brina');
  game.take(undo(game.world, before, 'same'));
  expect(briefing()).toContain('Help Brina');
});

test('in play, a crew is sent nothing of an unseen ship’s new name, or its removal, until it meets it', () => {
  const { game, rename, briefing, notes } = lobby();
  game.master({ type: 'start' });
  const seen = () => JSON.stringify([game.view('a'), game.told('a')]);
  const before = seen();
  rename('raider', 'Falco');
  expect([seen(), notes()]).toEqual([before, 'Bora fears Falco.']);

  const renamed = game.world;
  game.master({ type: 'remove', thing: 'raider' });
  expect(seen()).toBe(before);

  game.world = renamed;
  game.master({ type: 'edit', thing: 'raider', changes: { at: cell('B2') } });
  game.order('a');
  expect(briefing()).toBe('Help Bora against Falco, by Bear.');
});

test('a name given during practice is in the texts after it', () => {
  const { game, rename, briefing } = lobby();
  const before = game.world;
  game.master({ type: 'practise' });
  rename('b', 'Brina');
  game.take(reset(game.world, before));
  expect(briefing()).toContain('Help Brina');
});

test('what the Master types stays text', () => {
  const { game, rename, briefing } = lobby();
  rename('b', '$raider $& {{name}}');
  rename('raider', 'Falco');
  expect(briefing()).toBe('Help $raider $& {{name}} against Falco, by Bear.');
  game.master({ type: 'edit', thing: 'a', changes: { briefing: 'Find $b' } });
  rename('b', 'Brina');
  expect(briefing()).toBe('Find $b');
});

test.each([
  ['It costs $5, or 5$.', 'It costs $5, or 5$.'],
  ['Write $$orsa.', 'Write $orsa.'],
  ['The $ORSA-class, at $orsa.at.', 'The Bear-class, at K8.'],
  ['$orsa.attack', 'Bear.attack'],
  ['"\\0orsa\\0"', 'orsa'],
])('%s reads as %s', (written, read) => {
  expect(inLanguage(setupOf(`${PARTY}notes: ${written}`).notes, 'en')).toBe(read);
});

test('in a file that varies in nothing, a dollar sign is only that', () => {
  const briefing = 'Pay US$ten or $$more.';
  const { ships } = setupOf(changed('Chart Vesta, then report to Portolano.', briefing));
  expect(ships[0].mission!.briefing).toBe(briefing);
});
