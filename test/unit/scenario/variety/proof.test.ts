import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/rules/model/text.ts';
import { readGames } from '../../../../src/scenario/read.ts';
import { faultSentence } from '../../../../src/words/faults.ts';
import { translator } from '../../../../src/words/translator.ts';
import { faultsOf } from '../../../support/scenarios/example.ts';
import { COURIER, PARTY, seeds, withAlba } from '../../../support/scenarios/varied.ts';

const goal = (written: string, rest = '') => withAlba(`mission: { goal: ${written} }`, rest);
const draws = (...all: string[]) => `draws:\n${all.map((one) => `  - { ${one} }\n`).join('')}`;
const hulk = (at: string) => `  - { id: hulk, kind: wreck, at: ${at} }\n`;
const drew = (...drawn: string[]) => ({ occasion: { crews: [], drawn } });
const doubling = Array.from({ length: 20 }, (_, n) => `id: w${n + 1}, oneOf: ["$w${n} $w${n}"]`);
const digits = (id: string) => `id: ${id}, oneOf: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]`;

const SLIPS: [string, number, object][] = [
  [PARTY.replace('min: 2', 'min: 2, max: 5'), 3, { code: 'crewsListed', max: 5, listed: 4 }],
  [PARTY.replace('min: 2, usual: 3', 'min: 5'), 3, { code: 'tooHigh', key: 'min', limit: 4 }],
  [PARTY.replace('usual: 3', 'usual: 1'), 3, { code: 'tooLow', key: 'usual', limit: 2 }],
  [PARTY.replace('min: 2', 'mim: 2'), 3, { code: 'unknownKey', nearest: 'min' }],
  [PARTY.replace('{ min: 2, usual: 3 }', '2-4'), 3, { code: 'bareCrews' }],
  [withAlba('mission: { briefing: "Find ${b}" }'), 6, { code: 'bracedSign', name: 'b' }],
  [withAlba('mission: { briefing: Find $b.name }'), 6, { code: 'noSuchPart', sign: 'b.name' }],
  [goal('{ scan: theif }', 'roles: [{ id: thief }]'), 6, { code: 'unknownTarget', nearest: 'thief' }],
  [PARTY + hulk('spot') + draws('id: spot, from: A1, to: C3'), 12, { code: 'unsigned', id: 'spot' }],
  [PARTY + hulk('C3, energy: x') + draws(digits('x')), 12, { code: 'unsigned', id: 'x' }],
  [PARTY + hulk('$spot') + draws('id: spot, near: $orsa, within: 2'), 14, { code: 'cellOfThing', id: 'orsa' }],
  [PARTY + hulk('C3, only: { with: plot }') + draws('id: plot, oneOf: [calm, war]'), 12, { code: 'unknownPresence' }],
  [withAlba('only: { minCrews: 3 }'), 6, { code: 'crewOnly' }],
  [goal('{ destroy: d }'), 6, { code: 'absent', id: 'd', occasion: { crews: [2, 3], drawn: [] } }],
  [withAlba('mission: { briefing: Find $c }'), 6, { code: 'absent', id: 'c', occasion: { crews: [2] } }],
  [goal('{ all: [{ scan: d, only: { with: d } }] }'), 6, { code: 'noGoalLeft' }],
  [goal('{ atLeast: 2, of: [{ scan: b }, { scan: c, only: { with: c } }] }'), 6, { code: 'tooFewGoals' }],
  [PARTY + hulk('C3, only: { minCrews: 5 }'), 12, { code: 'inNoGame' }],
  [PARTY + hulk('C3, only: { minCrews: many }'), 12, { code: 'wrongType', key: 'minCrews' }],
  [PARTY + hulk('C3, only: { with: orssa }'), 12, { code: 'unknownPresence', nearest: 'orsa' }],
  [PARTY + hulk('C3, only: { with: hulk }'), 12, { code: 'circular' }],
  [PARTY + hulk('$spott') + draws('id: spot, from: A1, to: C3'), 12, { code: 'unknownSign', nearest: 'spot' }],
  [PARTY + hulk('$spot') + draws('id: spot, from: A1, to: U3'), 14, { code: 'offMap', cell: 'U3' }],
  [PARTY + hulk('$spot') + draws('id: spot, from: A1, to: far'), 14, { code: 'badCell', value: 'far' }],
  [PARTY + hulk('$spot') + draws('id: spot, oneOf: [C3, Z9, D4]'), 12, { code: 'offMap', ...drew('spot = Z9') }],
  [PARTY + hulk('$spot.3') + draws('id: spot, shuffle: [C3, D4]'), 12, { code: 'pastTheList', count: 2 }],
  [PARTY + hulk('$spot.1') + draws('id: spot, oneOf: [C3, D4]'), 12, { code: 'noSuchPart' }],
  [PARTY + hulk('$spot') + draws('id: spot, cases: [{ use: C3, only: { with: c } }]'), 14, { code: 'nothingToDraw' }],
  [PARTY + draws('id: spot, near: $spot, within: 1'), 13, { code: 'circular' }],
  [PARTY + draws('id: Orsa, oneOf: [x]'), 13, { code: 'repeatedId', firstLine: 11 }],
  [PARTY + draws('id: both, oneOf: [x], shuffle: [x]'), 13, { code: 'oneDraw' }],
  [goal('{ orbit: world }', draws('id: world, oneOf: [orsa]')), 6, { code: 'unsigned', id: 'world' }],
  [
    goal('{ orbit: $world }', hulk('C3') + draws('id: world, oneOf: [orsa, hulk]')),
    6,
    { code: 'cannotOrbit', ...drew('world = hulk') },
  ],
  [
    goal(
      '{ carry: Ore, to: A2 }',
      hulk('C3, cargo: [Ore], only: { with: rich }') + draws('id: plot, oneOf: [rich, poor]'),
    ),
    6,
    { code: 'unknownItem', ...drew('plot = poor') },
  ],
  [withAlba('hull: $n.1, limits: { hull: $n.2 }', draws('id: n, shuffle: [5, 5, 9]')), 6, { code: 'aboveLimit' }],
  [`${PARTY}roles:\n  - { id: spy, mission: { goal: { scan: b } } }`, 13, { code: 'ownTarget', ...drew('spy = b') }],
  [`${PARTY}roles:\n  - { id: spy, mission: { goal: { orbits: orsa } } }`, 13, { code: 'unknownKey' }],
  [
    `${PARTY}roles:\n${seeds(5)
      .map((n) => `  - { id: role-${n} }\n`)
      .join('')}`,
    17,
    { code: 'inNoGame' },
  ],
  [`${PARTY}notes: Beware of $next`, 12, { code: 'noOwnShip' }],
  [`${PARTY + hulk('C3')}notes: Find $hulk`, 13, { code: 'nameless', id: 'hulk' }],
  [PARTY + hulk('C3, name: $w') + draws(`id: w, oneOf: [short, ${'x'.repeat(61)}]`), 12, { code: 'tooLong' }],
  [PARTY + draws('id: w0, oneOf: [x]', ...doubling), 28, { code: 'drawnTooLong' }],
  [
    withAlba('hull: $x, energy: $y, limits: { radar: $z }', draws(...['x', 'y', 'z'].map(digits))),
    12,
    { code: 'tooManyGames', limit: 2000 },
  ],
];

test.each(SLIPS.map(([text, line, fault]) => ({ text, line, fault })))('one slip, one fault: $fault.code', (slip) => {
  const faults = faultsOf(slip.text);
  expect(faults).toMatchObject([{ ...slip.fault, line: slip.line }]);
  for (const language of LANGUAGES)
    expect(faultSentence(faults[0], translator(language))).not.toMatch(/faults\.|\{\{|undefined/);
});

test('a fault of some games says which', () => {
  const [absent] = faultsOf(goal('{ destroy: d }'));
  expect(faultSentence(absent, translator('en'))).toMatch(
    /^“d” is not in the game\..* It happens with 2 or 3 crews\.$/,
  );
  const [offMap] = faultsOf(PARTY + hulk('$spot') + draws('id: spot, oneOf: [C3, Z9]'));
  expect(faultSentence(offMap, translator('it'))).toMatch(/Succede quando il sorteggio dà spot = Z9\.$/);
});

test('a fault keeps its line when what comes before it is left out', () => {
  const text = `${PARTY + hulk('C3, only: { with: d }')}  - { id: rock, kind: wreck, at: Z9 }`;
  expect(faultsOf(text)).toEqual([{ code: 'offMap', cell: 'Z9', last: 'T16', line: 13, column: 30 }]);
});

test('draws that cannot spoil one another are not multiplied', () => {
  const lists = seeds(10).map((n) => `id: list${n}, shuffle: [B2, C3, D4, E5, F6, G7]`);
  const things = seeds(10).map((n) => `  - { id: rock${n}, kind: wreck, at: $list${n}.1, nature: $list${n}.2 }\n`);
  const games = readGames(PARTY + things.join('') + draws(...lists));
  expect('proof' in games && [...games.proof()]).toHaveLength(3 * 6);
});

test('a small file whose draws fill in a great deal is stopped at the limit', () => {
  const words = `id: long, oneOf: [${'x'.repeat(3000)}]`;
  const lines = `events: [{ when: { round: 2 }, then: [${'{ message: $long }, '.repeat(99)}] }]\n`;
  const text = withAlba('hull: $x, energy: $y', lines + draws(words, digits('x'), digits('y')));
  expect(faultsOf(text)).toMatchObject([{ code: 'tooManyGames' }]);
});

test('a drawn word decides, though its draw is called the same', () => {
  const text = PARTY + hulk('C3, only: { with: ambush }') + draws('id: ambush, oneOf: [ambush, calm]');
  expect(faultsOf(`${text}events: [{ when: { round: 2 }, then: { reveal: hulk } }]`)).toMatchObject([
    { code: 'absent', id: 'hulk', ...drew('ambush = calm') },
  ]);
});

test('the example is sound', () => {
  expect(faultsOf(COURIER)).toEqual([]);
});

const some = (values: string[]) => fc.shuffledSubarray(values, { minLength: 2, maxLength: 3 }).map(String);
const only = fc.constantFrom('', '', '{ with: c }', '{ with: calm }', '{ without: calm }', '{ with: spy }');
const target = fc.constantFrom('orsa', 'orsa', 'hulk', 'b', 'c', 'spy', 'mole', '$next', '$who', '$whom.1', '$whom.2');
const objective = fc.tuple(target, only).map(([aim, when]) => `{ scan: ${aim}, only: ${when || 'null'} }`);
const mission = objective.map((one) => `mission: { goal: { all: [{ survive: 3 }, ${one}] } }`);
const anyScenario = fc
  .tuple(
    mission,
    mission,
    only,
    some(['orsa', 'hulk', 'b', 'd']),
    some(['orsa', 'hulk', 'c', 'spy']),
    some(['C3', 'D4', 'T5', 'V5']),
  )
  .map(([own, spy, when, who, whom, cells]) =>
    withAlba(own, `${hulk(`$spot, only: ${when || 'null'}`)}roles: [{ id: spy, ${spy} }, { id: mole }]\n`)
      .replace('width: 20', 'width: $side')
      .concat(
        draws(`id: who, oneOf: [${who}]`, `id: whom, shuffle: [${whom}]`, `id: spot, oneOf: [${cells}]`),
        '  - { id: mood, oneOf: [calm, wild] }\n  - { id: side, cases: [{ use: 22, only: { with: calm } }, { use: 20 }] }',
      ),
  );

test('whatever fault a seeded game has, the proof has found on that line', () => {
  let faulty = 0;
  const agrees = fc.property(anyScenario, (text) => {
    const games = readGames(text);
    if ('faults' in games) throw new Error(JSON.stringify(games.faults));
    const proved = faultsOf(text).map(({ line, code }) => `${line} ${code}`);
    for (const seed of seeds(18)) {
      const game = games.game({ crews: 2 + (seed % 3), seed });
      const met = 'faults' in game ? game.faults.map(({ line, code }) => `${line} ${code}`) : [];
      faulty += Number(met.length > 0);
      expect(proved).toEqual(expect.arrayContaining(met));
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 12 });
  expect(faulty).toBeGreaterThan(10);
});
