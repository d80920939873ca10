import { expect, test } from 'vitest';
import { inLanguage, type Language, LANGUAGES } from '../../../src/rules/model/text.ts';
import { LOCALES } from '../../../src/words/locales/index.ts';

function sentencesOf(tree: object, path = ''): [key: string, sentence: string][] {
  return Object.entries(tree).flatMap(([name, part]) =>
    typeof part === 'string' ? [[path + name, part]] : sentencesOf(part, `${path}${name}.`),
  );
}

/** Each phrase with each of its placeholders. The plural forms of a phrase count as one. */
function placeholdersOf(language: Language) {
  return sentencesOf(LOCALES[language]).flatMap(([key, sentence]) =>
    (sentence.match(/\{\{.*?\}\}/g) ?? []).map((placeholder) => `${key.replace(/_[a-z]+$/, '')} ${placeholder}`),
  );
}

// The compiler finds a placeholder that is missing, but not one too many.
test.each(LANGUAGES.filter((language) => language !== 'en'))('%s has no placeholder that English lacks', (language) => {
  const english = new Set(placeholdersOf('en'));
  expect(english).toContain('bridge.bridge.round {{last}}');
  expect(placeholdersOf(language).filter((found) => !english.has(found))).toEqual([]);
});

test('no key is in two namespaces, where one phrase would hide the other', () => {
  const keys = Object.values(LOCALES.en).flatMap((namespace) => sentencesOf(namespace).map(([key]) => key));
  expect(keys.filter((key, n) => keys.indexOf(key) !== n)).toEqual([]);
});

test('a reader whose language authors do not write in gets their English', () => {
  const cargo = [{ en: 'maps', it: 'mappe' }, 'dilithium'];
  expect(inLanguage(cargo, 'it')).toEqual(['mappe', 'dilithium']);
  expect(inLanguage(cargo, 'la' as Language)).toEqual(['maps', 'dilithium']);
});
