import { describe, expect, test } from 'vitest';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { TUNING } from '../../../src/rules/model/tuning.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { faultSentence } from '../../../src/words/faults.ts';
import { translator } from '../../../src/words/translator.ts';
import { setupOf } from '../../support/scenario.ts';
import { faultsOf } from '../../support/scenarios/example.ts';
import { RICH } from '../../support/scenarios/rich.ts';

const lineOf = (words: string) => RICH.slice(0, RICH.indexOf(words)).split('\n').length;
const world = (text = RICH) => newWorld(setupOf(text), 1);

test('the summary and the minutes stay out of the game, and the notes go into it', () => {
  expect(readScenario(RICH)).toMatchObject({ summary: 'A bit of each.', minutes: 90 });
  expect(JSON.stringify(world())).not.toMatch(/A bit of each|#form/);
  expect(world().notes).toBe('The mule is a spy.');
});

test('a ship of an author’s class has its base’s figures, then the class’s, then its own', () => {
  expect(world().ships[1]).toMatchObject({
    class: 'freighter',
    model: { it: 'Chiatta', en: 'Barge' },
    skill: 1,
    strength: 'veteran',
    hull: 20,
    limits: { energy: 900, speed: 2, radar: 7 },
  });
  expect(world(RICH.replace('race: velm', 'race: velm\n    skill: -1')).ships[1].skill).toBe(-1);
  expect(world(RICH.replace('race: velm', 'race: Zhaur')).ships[1].skill).toBe(2);
});

test('tuning changes the numbers that it names, and no others', () => {
  const { torpedo, pod } = TUNING;
  expect(world().tuning).toEqual({
    ...TUNING,
    torpedo: { ...torpedo, cost: 7 },
    pod: { ...pod, turns: 2 },
    escortRange: 2,
  });
});

test.each([
  ['flee', { type: 'flee' }],
  ['Hunt', { type: 'hunt' }],
  ['{ hunt: Aurora }', { type: 'hunt', target: 'aurora' }],
  ['{ guard: mule }', { type: 'guard', target: 'mule' }],
  ['{ guard: port }', { type: 'guard', at: { x: 5, y: 4 } }],
  ['{ guard: b1 }', { type: 'guard', at: { x: 1, y: 0 } }],
  ['{ patrol: [vesta] }', { type: 'patrol', route: [{ x: 3, y: 2 }] }],
  ['{ trade: [A2] }', { type: 'trade', route: [{ x: 0, y: 1 }] }],
])('orders: %s', (written, orders) => {
  expect(world(RICH.replace('{ guard: mule }', written)).ships[3].orders).toEqual(orders);
});

test('an id spelt like a cell means the thing, and in another case the cell', () => {
  const orders = (place: string) =>
    world(RICH.replace('guard: mule', `guard: ${place}`).replace('id: lamp', 'id: b1')).ships[3].orders;
  expect([orders('b1'), orders('B1')]).toMatchObject([{ at: { x: 4, y: 5 } }, { at: { x: 1, y: 0 } }]);
});

test('an item may be named in either language and any case, and keeps both', () => {
  expect(setupOf(RICH.replace('carry: Mail', 'carry: POSTA'))).toEqual(setupOf(RICH));
});

/** What the clean file says, what the author typed in its place, and the one fault, which is on that line. */
const SLIPS: [string, string, object][] = [
  ['land: vesta', 'land: port', { code: 'wrongKind', kind: 'station', kinds: ['planet'] }],
  ['board: ghost', 'board: trap', { code: 'wrongKind', kinds: ['ship', 'wreck'] }],
  ['beam: echo', 'beam: mule', { code: 'wrongKind' }],
  ['talk: mule', 'talk: aurora', { code: 'ownTarget' }],
  ['Mail, to: port', 'Mail, to: aurora', { code: 'ownTarget' }],
  ['Map, to: mule', 'Map, to: corvo', { code: 'ownTarget' }],
  ['Mail, to: port', 'Mail, to: prot', { code: 'unknownPlace', nearest: 'port' }],
  ['Mail, to: port', 'Mail', { code: 'missingKey', key: 'to' }],
  ['Mail, to: port', 'Mail, too: port', { code: 'unknownKey', nearest: 'to' }],
  ['carry: Idol', 'carry: Idle', { code: 'unknownItem', nearest: 'Idol' }],
  ['mule, to: H8', 'mule, to: H9', { code: 'offMap' }],
  ['near: D2', 'near: D20', { code: 'offMap' }],
  ['40, to: corvo', '40, to: port', { code: 'wrongKind' }],
  ['gather: 300', 'gather: 0', { code: 'tooLow' }],
  ['survive: 12', 'survive: 12, turns: 3', { code: 'unknownKey', key: 'turns' }],
  ['survive: 12', 'survive: 12, gather: 3', { code: 'oneGoal', choices: 'gather, survive' }],
  ['{ shields: 3 }', '{}', { code: 'noValue', key: 'power' }],
  ['atLeast: 9', 'atLeast: 16', { code: 'tooFewGoals', need: 16, listed: 15 }],
  ['class: barge', 'class: brage', { code: 'unknownChoice', choices: expect.stringMatching(/cutter, barge$/) }],
  ['race: velm', 'race: vlem', { code: 'unknownChoice', key: 'race' }],
  ['base: freighter', 'base: tug', { code: 'unknownChoice', key: 'base' }],
  ['races:', 'races:\n  - { id: Human, skill: 1 }', { code: 'shippedName', line: lineOf('races:') + 1 }],
  ['{ id: velm, skill: 1 }', '{ id: velm, skill: 3 }', { code: 'tooHigh' }],
  ['limits: { radar: 7 }', 'power: { speed: 3 }', { code: 'aboveLimit', limit: 2 }],
  ['class: scout,', 'class: scout, hull: 12,', { code: 'aboveLimit', limit: 11 }],
  ['strength: veteran', 'orders: flee', { code: 'notMasters', id: 'corvo' }],
  ['to: dog', 'to: corvo', { code: 'notMasters' }],
  ['orders: hunt', 'orders: attack', { code: 'unknownChoice', value: 'attack' }],
  ['orders: hunt', 'orders: patrol', { code: 'bareOrder', key: 'patrol' }],
  ['guard: mule', 'guard: mule, hunt: corvo', { code: 'oneOrder' }],
  ['[vesta, H8]', '[vesta, H80]', { code: 'offMap' }],
  ['[vesta, H8]', '[]', { code: 'emptyList', key: 'trade' }],
  [', exit: G7', '', { code: 'missingKey', key: 'exit' }],
  ['damage: 4', 'drain: 4', { code: 'unknownKey' }],
  ['podTurns: 2', 'podTurns: 0', { code: 'tooLow', limit: 1 }],
  ['round: 2', 'turn: 2', { code: 'unknownKey', key: 'turn' }],
  ['round: 2', 'round: 2, scan: port', { code: 'oneCue' }],
  ['goal: survey', 'goal: survy', { code: 'unknownObjective', nearest: 'survey' }],
  ['destroyed: mule', 'destroyed: trap', { code: 'cannotDestroy' }],
  ['destroyed: mule }', 'destroyed: mule }, by: aurora', { code: 'byNobody', key: 'destroyed' }],
  ['by: aurora', 'by: vesta', { code: 'wrongKind' }],
  ['times: always', 'times: twice', { code: 'unknownChoice' }],
  ['Keep off. }, { damage', 'Keep off., damage', { code: 'oneEffect', choices: 'message, damage' }],
  ['Keep off.', 'Keep off, stranger.', { code: 'strayWords' }],
  ['{ move: B7 }', '{ mvoe: B7 }', { code: 'unknownKey', nearest: 'move' }],
  ['{ move: B7 }', 'run away', { code: 'wrongType', key: 'then', expected: 'keys' }],
  ['move: hulk, to: B4', 'move: B4', { code: 'nobodyToMove' }],
  ['move: hulk, to: B4', 'move: hulk', { code: 'missingKey', key: 'to' }],
  ['move: hulk, to: B4', 'move: B5, to: B4', { code: 'cellMoved' }],
  ['to: all', 'to: everyone', { code: 'unknownTarget' }],
  ['at: F3', 'at: F30', { code: 'offMap' }],
  ['kind: ship,', 'kind: ship, control: crew,', { code: 'unknownKey', key: 'control' }],
  ['clock: 45', 'create: { id: port, kind: mine, at: A1 }', { code: 'repeatedId', firstLine: lineOf('id: port') }],
];

describe.each(SLIPS)('%j typed as %j', (clean, typed, fault) => {
  test('is one fault, on its own line, with a full sentence in each language', () => {
    const faults = faultsOf(RICH.replace(clean, typed));
    expect(faults).toMatchObject([{ line: lineOf(clean), ...fault }]);
    for (const language of LANGUAGES) {
      expect(faultSentence(faults[0], translator(language))).toMatch(/^(?!.*(\{\{|undefined|null)).{12,}\.$/);
    }
  });
});

test('a fault in what is declared hides none in what refers to it, and adds none', () => {
  const text = RICH.replace('hull: 20', 'hull: lots')
    .replace('carry: Idol', 'carry: Idle')
    .replace('kind: station', 'kind: base')
    .replace('times: always', 'time: always')
    .replace('reveal: raider', 'reveal: radar');
  expect(faultsOf(text).map(({ line }) => line)).toEqual(
    ['hull: 20', 'carry: Idol', 'kind: station', 'times: always', 'reveal: raider'].map(lineOf),
  );
});

test('a scenario is guided only if it says so', () => {
  expect([setupOf(`${RICH}guided: yes`), setupOf(RICH)].map((setup) => setup.guided ?? false)).toEqual([true, false]);
});
