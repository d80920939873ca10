import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFUSAL_CODES } from '../../support/rules/variants.ts';

const cases = readdirSync(`${import.meta.dirname}/..`, { recursive: true })
  .filter((file) => file.endsWith('.test.ts') && !file.endsWith('coverage.test.ts'))
  .map((file) => readFileSync(`${import.meta.dirname}/../${file}`, 'utf8'))
  .join('\n');

const numbered = (letter: string, last: number) => Array.from({ length: last }, (_, index) => `${letter}${index + 1}`);
const RULES = [...numbered('C', 3), ...numbered('R', 16), ...numbered('T', 7), 'Master:', 'Undo:', 'Practice:'];

test('every rule has a case whose title starts with its number', () => {
  expect(RULES.filter((rule) => !new RegExp(`(test|\\))\\(\\s*'${rule} `).test(cases))).toEqual([]);
});

test('every refusal is expected by a case', () => {
  expect(REFUSAL_CODES.filter((code) => !cases.includes(`code: '${code}'`))).toEqual([]);
});
