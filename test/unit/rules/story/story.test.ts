import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newWorld } from '../../../../src/rules/model/setup.ts';
import { inLanguage } from '../../../../src/rules/model/text.ts';
import { epilogueOf } from '../../../../src/rules/story/epilogue.ts';
import { lullOf } from '../../../../src/rules/story/lull.ts';
import { twistsOnOffer } from '../../../../src/rules/story/twists.ts';
import { undo } from '../../../../src/rules/turns/undo.ts';
import { readScenario } from '../../../../src/scenario/read.ts';
import { eventSentence } from '../../../../src/words/events.ts';
import { translator } from '../../../../src/words/translator.ts';
import { Game, refusal } from '../../../support/rules/game.ts';
import { setupOf } from '../../../support/scenario.ts';
import { faultsOf } from '../../../support/scenarios/example.ts';

const file = (more: string) => `format: 1
title: A story
map: { width: 20, height: 20 }
table: { lastRound: 6 }
ships:
  - { id: a, name: Ara, at: E5, mission: { goal: { all: [{ judge: One }, { judge: Two }] } } }
  - { id: b, name: Bora, at: T20, mission: { goal: { judge: One } } }
things: [{ id: vesta, kind: planet, at: F5 }]
${more}`;

function started(more: string, type: 'start' | 'practise' = 'start') {
  const game = new Game(newWorld(setupOf(file(more)), 1));
  game.master({ type });
  return game;
}

function toRound(game: Game, round: number) {
  while (game.world.round < round) game.master({ type: 'skip' });
  return game;
}

const scan = (game: Game) => game.crew('a', { type: 'scan', contact: 'vesta', topic: 'nature' });
const tick = (game: Game, ship: string, objective = 0) => game.master({ type: 'tick', ship, objective });
const heard = (game: Game, ship: string) => game.told(ship).flatMap((news) => ('said' in news ? [news.said] : []));
const BEAT = 'events: [{ when: { scan: vesta }, then: { beat: A secret look, id: Look } }]';

test('a beat reaches the Master under its ship’s name, and no crew', () => {
  const game = started(BEAT);
  scan(game);
  const beats = game.events.filter(({ news }) => news.type === 'beat');
  expect(beats).toMatchObject([{ to: null, about: { id: 'a' }, news: { text: 'A secret look' } }]);
});

test('the Master’s log says what set an event off and what it does, and tells a twist by its name alone', () => {
  const game = started(`events:
  - { when: { scan: vesta }, then: [{ message: Hello }, { damage: 1 }, { message: Again }] }
  - { when: { twist: Storm }, then: { damage: 1, to: all } }`);
  scan(game);
  game.master({ type: 'twist', event: 2 });
  const told = (language: 'en' | 'it') =>
    game.events
      .filter(({ to, news }) => to === null && ['twist', 'beat'].includes(news.type))
      .map((event) => inLanguage(event, language))
      .map(({ news, about }) => eventSentence(news, { about }, translator(language)));
  expect(told('en')).toEqual([
    expect.stringMatching(/^Scenario event, as Ara scans .+\. What it does: sends a message, does damage\.$/),
    'A twist: Storm',
  ]);
  expect(told('it')[0]).toMatch(
    /^Evento dello scenario, perché l’Ara punta i sensori su.+ manda un messaggio, infligge danni\.$/,
  );
});

describe('cues', () => {
  const firedIn = (game: Game) => game.events.flatMap(({ round, news }) => (news.type === 'twist' ? [round] : []));

  test('roundsLeft counts the round that begins, and follows a change of the last round', () => {
    const events = 'events: [{ when: { roundsLeft: 2 }, then: { prompt: Hurry } }]';
    expect(firedIn(toRound(started(events), 6))).toEqual([5]);
    const shortened = started(events);
    shortened.master({ type: 'settings', settings: { lastRound: 3 } });
    expect(firedIn(toRound(shortened, 3))).toEqual([2]);
  });

  test('a lull is counted in whole rounds, and starts again when something happens', () => {
    const events = 'events: [{ when: { lull: 2 }, then: { prompt: Stir them } }]';
    expect(firedIn(toRound(started(events), 6))).toEqual([3]);
    const game = toRound(started(events), 2);
    tick(game, 'a');
    expect(lullOf(toRound(game, 4).world)).toBe(1);
    expect(firedIn(toRound(game, 6))).toEqual([5]);
  });

  test.each([
    ['scan: vesta', 'permit', [['Halt'], []]],
    ['round: 1', 'permit', [['Halt'], ['Halt']]],
    ['round: 1', 'deny', [[], []]],
  ] as const)('the line of a prompt on %s, after %s', (cue, type, lines) => {
    const game = started(`events: [{ when: { ${cue} }, then: { prompt: Warn them, say: Halt } }]`);
    scan(game);
    expect(game.queue).toMatchObject([{ kind: 'prompt', text: 'Warn them', say: 'Halt' }]);
    game.master({ type, request: game.request });
    expect([heard(game, 'a'), heard(game, 'b')]).toEqual(lines);
    expect(game.queue).toEqual([]);
  });

  test('a prompt with no line has nothing to send', () => {
    const game = started('events: [{ when: { round: 1 }, then: { prompt: Smile } }]');
    expect(refusal(() => game.master({ type: 'permit', request: game.request }))).toEqual({ code: 'wrongAnswer' });
  });
});

describe('twists', () => {
  const EVENTS = `events:
  - { when: { round: 6 }, then: { message: Late } }
  - { when: { twist: Storm, from: 2 }, then: { message: Thunder } }
  - { when: { twist: Gift }, times: always, then: { message: Sweets, to: b } }`;
  const offered = (game: Game) => twistsOnOffer(game.world).map(({ name }) => name);
  const fire = (game: Game, event: number) => refusal(() => game.master({ type: 'twist', event }))?.code;

  test('one waits for its round and for the Master, and a second tap does nothing', () => {
    const game = started(EVENTS);
    expect([offered(game), fire(game, 2)]).toEqual([['Gift'], 'noSuchTwist']);
    expect([offered(toRound(game, 4)), heard(game, 'a')]).toEqual([['Storm', 'Gift'], []]);
    expect([fire(game, 2), fire(game, 2), fire(game, 3), fire(game, 3)]).toEqual([
      undefined,
      'noSuchTwist',
      undefined,
      undefined,
    ]);
    expect([heard(game, 'a'), heard(game, 'b')]).toEqual([['Thunder'], ['Thunder', 'Sweets', 'Sweets']]);
    expect([offered(game), lullOf(game.world)]).toEqual([['Gift'], 0]);
  });

  test('no other event can be fired, and none in practice or after the end', () => {
    const game = started(EVENTS);
    expect([fire(game, 1), fire(game, 9), fire(started(EVENTS, 'practise'), 3)]).toEqual(Array(3).fill('noSuchTwist'));
    game.master({ type: 'end' });
    expect([offered(game), fire(game, 3)]).toEqual([[], 'gameOver']);
  });

  test('an undo puts it back on offer', () => {
    const game = toRound(started(EVENTS), 2);
    const before = game.world;
    fire(game, 2);
    game.take(undo(game.world, before, 'same'));
    expect(offered(game)).toEqual(['Storm', 'Gift']);
  });
});

describe('the epilogue', () => {
  const STORY = `${BEAT}
epilogue:
  - { text: always }
  - { text: a did it, winner: a }
  - { text: a led, winner: a, ending: points }
  - { text: done, ending: mission }
  - { text: undone, ending: unfinished }
  - { text: nobody, ending: nobody }
  - { text: looked, after: look }
  - { text: blind, unless: LOOK }`;
  const end = (game: Game) => game.master({ type: 'end' });

  test.each<[string, (game: Game) => unknown, string[]]>([
    ['a game in play', scan, []],
    [
      'a’s mission',
      (game) => [scan(game), tick(game, 'a'), tick(game, 'a', 1)],
      ['always', 'a did it', 'done', 'looked'],
    ],
    ['b’s mission', (game) => tick(game, 'b'), ['always', 'done', 'blind']],
    ['a win on points', (game) => [tick(game, 'a'), end(game)], ['always', 'a led', 'undone', 'blind']],
    ['no winner', end, ['always', 'undone', 'nobody', 'blind']],
  ])('for %s', (_, play, told) => {
    const game = started(STORY);
    play(game);
    expect(epilogueOf(game.world)).toEqual(told);
  });

  test('an undone beat has not happened', () => {
    const game = started(STORY);
    const before = game.world;
    scan(game);
    game.take(undo(game.world, before, 'same'));
    end(game);
    expect(epilogueOf(game.world)).toContain('blind');
  });

  test('it follows the roles, the number of crews and a new name', () => {
    const read = readScenario(readFileSync('examples/the-courier.yaml', 'utf8'), { crews: 2, seed: 5 });
    if ('faults' in read) throw new Error(JSON.stringify(read.faults));
    expect(read.setup.epilogue).toHaveLength(4);
    const [courier, hunter] = read.setup.drawn!.roles.map(({ ship }) => ship);
    const game = new Game(newWorld(read.setup, 1));
    game.master({ type: 'start' });
    game.master({ type: 'edit', thing: courier, changes: { name: 'Rondine' } });
    tick(game, hunter);
    expect(inLanguage(epilogueOf(game.world), 'it')[0]).toContain('brucia con Rondine');
  });
});

test.each([
  [`${BEAT}\nepilogue: [{ text: Hi, after: lok }]`, { code: 'unknownBeat', nearest: 'look' }],
  [`${BEAT}\nepilogue: [{ text: Hi, after: look, unless: look }]`, { code: 'neverTold' }],
  ['epilogue: [{ text: Hi, winner: a, ending: nobody }]', { code: 'neverTold' }],
  ['epilogue: [{ text: Hi, winner: vesta }]', { code: 'wrongKind' }],
  [
    'events: [{ when: { round: 2 }, then: { create: { id: m, kind: ship, at: A1 } } }]\nepilogue: [{ text: Hi, winner: m }]',
    { code: 'cannotWin' },
  ],
  ['events: [{ when: { twist: Go }, by: a, then: { damage: 1 } }]', { code: 'byNobody' }],
  ['events: [{ when: { twist: Go, from: 7 }, then: { damage: 1 } }]', { code: 'lateTwist', from: 7, lastRound: 6 }],
  ['events: [{ when: { lull: 2 }, then: { move: A1 } }]', { code: 'nobodyToMove' }],
])('the checker refuses %s', (more, fault) => {
  expect(faultsOf(file(more))).toMatchObject([fault]);
});

test('a twist may start in the last round, which is the 40th unless the file says', () => {
  const twist = (from: number) => file(`events: [{ when: { twist: Go, from: ${from} }, then: { damage: 1 } }]`);
  const usual = (from: number) => twist(from).replace('table: { lastRound: 6 }', '');
  expect([twist(6), usual(40), usual(41)].map((text) => faultsOf(text))).toMatchObject([
    [],
    [],
    [{ code: 'lateTwist' }],
  ]);
});
