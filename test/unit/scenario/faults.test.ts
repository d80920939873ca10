import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { faultSentence } from '../../../src/words/faults.ts';
import { translator } from '../../../src/words/translator.ts';
import { changed, CLEAN, faultsOf, lineOf } from '../../support/scenarios/example.ts';

const GOAL = '{ sequence: [{ orbit: vesta }, { dock: portolano }] }';
const TITLE = '{ it: Prima pattuglia, en: First patrol }';

/** What the clean file says, what the author typed in its place, and the one fault, which is on that line. */
const SLIPS: [string, string, object][] = [
  ['    at: C4', '\tat: C4', { code: 'tab', column: 1 }],
  ['    at: C4', '      at: C4', { code: 'indent', column: 7 }],
  ['    at: C4', '   at: C4', { code: 'indent' }],
  ['    at: C4', '    at C4', { code: 'noColon', column: 5 }],
  ['    at: C4', '    at:C4', { code: 'noColon', column: 5 }],
  ['format: 1', 'format:\u00A01', { code: 'oddSpace', column: 8 }],
  ['format: 1', '```yaml\nformat: 1', { code: 'fence' }],
  ['format: 1', '```yaml\n# A comment\nformat: 1', { code: 'fence' }],
  ['name: Aurora', 'name: "Aurora', { code: 'unclosed', mark: '"', column: 11 }],
  ['height: 26 }', 'height: 26', { code: 'unclosed', mark: '{', column: 6 }],
  ['Chart Vesta,', 'Orders: chart Vesta,', { code: 'colonInText' }],
  ['name: Aurora', 'name: @urora', { code: 'needsQuotes' }],
  ['name: Aurora', 'name: *Aurora*', { code: 'needsQuotes' }],
  ['name: Aurora', 'name: !Aurora II', { code: 'needsQuotes' }],
  ['name: Aurora', 'name: Citt\uFFFD', { code: 'encoding', column: 15 }],
  ['facing: E', 'at: D4', { code: 'repeatedKey', key: 'at' }],
  ['facing: E', 'fasing: E', { code: 'unknownKey', key: 'fasing', nearest: 'facing', column: 5 }],
  ['facing: E', '__proto__: E', { code: 'unknownKey', key: '__proto__' }],
  ['title:', 'Title:', { code: 'unknownKey', nearest: 'title' }],
  ['richness', 'richnes', { code: 'unknownKey', nearest: 'richness' }],
  ['radar: 8', 'rader: 8', { code: 'unknownKey', nearest: 'radar' }],
  ['orbit: vesta', 'orbits: vesta', { code: 'unknownKey', nearest: 'orbit' }],
  ['First patrol', 'First, patrol', { code: 'strayWords', key: 'patrol' }],
  [TITLE, '{ it: Prima pattuglia }', { code: 'missingKey', key: 'en' }],
  [', at: F12', '', { code: 'missingKey', key: 'at' }],
  ['kind: wreck, ', '', { code: 'missingKey', key: 'kind' }],
  ['hull: 12', 'hull:', { code: 'noValue', key: 'hull' }],
  ['name: Aurora', 'name: " "', { code: 'noValue', key: 'name' }],
  ['hull: 12', 'hull: twelve', { code: 'wrongType', expected: 'number' }],
  ['hull: 12', 'hull: 2.5', { code: 'wrongType', expected: 'number' }],
  ['energy: 200', 'energy: 1.000', { code: 'wrongType', expected: 'number' }],
  ['charted: true', 'charted: maybe', { code: 'wrongType', expected: 'boolean' }],
  ['name: Aurora', 'name: [Aurora]', { code: 'wrongType', expected: 'text' }],
  ['at: C4', 'at: { x: 2, y: 3 }', { code: 'wrongType', expected: 'cell' }],
  ['facing: E', 'cargo: ore', { code: 'wrongType', expected: 'list' }],
  ['{ radar: 8 }', '8', { code: 'wrongType', expected: 'keys' }],
  ['class: cruiser', 'class: cruser', { code: 'unknownChoice', value: 'cruser' }],
  ['kind: wreck', 'kind: hulk', { code: 'unknownChoice', choices: expect.stringMatching(/^planet, station, .*mine/) }],
  ['hull: 12', 'hull: 0', { code: 'tooLow', limit: 1 }],
  ['turnSeconds: 60', 'turnSeconds: 4', { code: 'tooLow', limit: 5 }],
  ['turnSeconds: 60', 'turnSeconds: 3601', { code: 'tooHigh', limit: 3600 }],
  ['lastRound: 40', 'lastRound: 1001', { code: 'tooHigh', limit: 1000 }],
  ['radar: 8', 'radar: 10000', { code: 'tooHigh', limit: 9999 }],
  ['width: 26', 'width: 201', { code: 'tooHigh', limit: 200 }],
  ['name: Aurora', `name: ${'A'.repeat(61)}`, { code: 'tooLong', limit: 60 }],
  ['facing: E', `cargo: [${'ore,'.repeat(101)}]`, { code: 'tooMany', limit: 100 }],
  ['format: 1', 'format: 2\nweather: stormy', { code: 'newerFormat', format: 2 }],
  ['at: C4', 'at: 4C', { code: 'badCell', value: '4C' }],
  ['at: C4', 'at: C0', { code: 'badCell' }],
  ['at: C4', 'at: AA4', { code: 'offMap', cell: 'AA4', last: 'Z26' }],
  ['at: F12', 'at: F27', { code: 'offMap' }],
  ['orbit: vesta', 'reach: A27', { code: 'offMap' }],
  ['id: hulk', 'id: aurora', { code: 'repeatedId', id: 'aurora', firstLine: lineOf('id: aurora') }],
  ['orbit: vesta', 'orbit: vespa', { code: 'unknownTarget', id: 'vespa', nearest: 'vesta' }],
  ['orbit: vesta', 'orbit: portolano', { code: 'cannotOrbit', kind: 'station' }],
  ['orbit: vesta', 'dock: vesta', { code: 'cannotDock', kind: 'planet' }],
  ['orbit: vesta', 'destroy: vesta', { code: 'cannotDestroy', kind: 'planet' }],
  ['orbit: vesta', 'destroy: aurora', { code: 'ownTarget' }],
  [GOAL, '{ any: [] }', { code: 'emptyList', key: 'any' }],
  [GOAL, '{}', { code: 'oneGoal' }],
  [GOAL, '{ orbit: vesta, dock: portolano }', { code: 'oneGoal' }],
  ['hull: 12', 'hull: 13', { code: 'aboveLimit', key: 'hull', limit: 12 }],
  ['energy: 500', 'energy: 501', { code: 'aboveLimit', key: 'energy', limit: 500 }],
  ['shields: 2', 'shields: 7', { code: 'aboveLimit', key: 'shields', limit: 6 }],
  ['turrets: 0', 'turrets: 6', { code: 'powerAboveHull', total: 13, hull: 12 }],
];

describe.each(SLIPS)('%j typed as %j', (clean, typed, fault) => {
  test('is one fault, on its own line, with a full sentence in each language', () => {
    const faults = faultsOf(changed(clean, typed));
    expect(faults).toMatchObject([{ ...fault, line: lineOf(clean) }]);
    for (const language of LANGUAGES) {
      expect(faultSentence(faults[0], translator(language))).toMatch(/^(?!.*(\{\{|undefined)).{12,}\.$/);
    }
  });
});

test('all faults come at once, in the order of their lines', () => {
  const text = changed('facing: E', 'fasing: E')
    .replace('at: C4', 'at: C40')
    .replace('energy: 500', 'energy: 600')
    .replace('orbit: vesta', 'orbit: vespa')
    .replace('id: hulk', 'id: vesta')
    .replace('old war', 'citt\uFFFD');
  expect(faultsOf(text).map(({ code, line }) => [code, line])).toEqual([
    ['offMap', lineOf('at: C4')],
    ['unknownKey', lineOf('facing: E')],
    ['aboveLimit', lineOf('energy: 500')],
    ['unknownTarget', lineOf('orbit: vesta')],
    ['repeatedId', lineOf('id: hulk')],
    ['encoding', lineOf('old war')],
  ]);
});

test('indentation pasted as no-break spaces is named', () => {
  expect(faultsOf(changed('    at: C4', '\u00A0\u00A0\u00A0\u00A0at: C4'))).toContainEqual(
    expect.objectContaining({ code: 'oddSpace', line: lineOf('at: C4') }),
  );
});

test.each([
  ['', 'notScenario'],
  ['# nothing yet\n', 'notScenario'],
  ['Dear Master, here is my idea.', 'notScenario'],
  ['f\0o\0r\0m\0a\0t\0', 'notText'],
  [`${CLEAN}---\n${CLEAN}`, 'secondDocument'],
  [changed('control: crew', 'control: master'), 'noCrew'],
  ['{ format: 1, title: T, map: { width: 1, height: 1 }, ships: [] }', 'noCrew'],
])('a file that holds no game is refused (%#)', (text, code) => {
  expect(faultsOf(text)).toMatchObject([{ code }]);
});

function crowd(ships: number, things: number) {
  const list = (count: number, item: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => item(n)).join('');
  return `format: 1\ntitle: Crowd\nmap: { width: 200, height: 200 }
ships:\n${list(ships, (n) => `  - { id: s${n}, at: A1 }\n`)}things:
${list(things, (n) => `  - { id: t${n}, kind: planet, name: { it: P, en: P }, at: GR200, richness: 40, charted: true }\n`)}`;
}

describe('limits', () => {
  test('24 crews and 2,000 things read, and one more of either does not', () => {
    expect(readScenario(crowd(24, 2000))).toHaveProperty('setup.things.length', 2000);
    expect(faultsOf(crowd(25, 0))).toMatchObject([{ code: 'tooManyCrews', line: 29 }]);
    expect(faultsOf(crowd(1, 2001))).toMatchObject([{ code: 'tooMany', key: 'things' }]);
  });

  test('100 ships read, the Master’s included, and one more does not', () => {
    const fleet = (ships: number) => crowd(ships, 0).replaceAll(/id: s\d\d+,/g, '$& control: master,');
    expect(faultsOf(fleet(100))).toEqual([]);
    expect(faultsOf(fleet(101))).toMatchObject([{ code: 'tooMany', key: 'ships', limit: 100 }]);
  });

  test('the megabyte is counted in bytes', () => {
    expect(readScenario(`${CLEAN}# ${'e'.repeat(600_000)}`)).toHaveProperty('setup');
    expect(faultsOf(`${CLEAN}# ${'è'.repeat(600_000)}`)).toMatchObject([{ code: 'tooLarge' }]);
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n');
  test.each([
    ['an alias bomb', `a0: &a0 x\n${bomb}`, 'tooComplex'],
    ['a long text repeated by aliases', `a: &a ${'x'.repeat(4000)}\nb: [${'*a,'.repeat(1000)}]`, 'tooComplex'],
    ['an alias inside its own anchor', changed(GOAL, '&goal { all: [*goal] }'), 'tooDeep'],
    ['a nest of brackets', '['.repeat(30_000), 'tooDeep'],
    ['a nest of lists', '- '.repeat(30_000), 'tooDeep'],
  ])('%s is refused', (_name, text, code) => {
    expect(faultsOf(text)).toMatchObject([{ code }]);
  });

  test('a flood of faults is cut short, and says so', () => {
    const faults = faultsOf(crowd(1, 500).replaceAll('GR200', 'GS200'));
    expect(faults).toHaveLength(201);
    expect(faults.at(-1)).toMatchObject({ code: 'moreFaults' });
  });
});
