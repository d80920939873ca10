import { describe, expect, test } from 'vitest';
import { TOPICS } from '../../../src/rules/model/contacts.ts';
import { type Language, LANGUAGES } from '../../../src/rules/model/text.ts';
import { eventSentence } from '../../../src/words/events.ts';
import { phrases as italianPhrases } from '../../../src/words/locales/it/index.ts';
import { readingSentence } from '../../../src/words/readings.ts';
import { refusalSentence } from '../../../src/words/refusals.ts';
import { translator } from '../../../src/words/translator.ts';
import { NEWS_TYPES } from '../../support/rules/variants.ts';
import { allNews, readings, REFUSALS } from './samples.ts';

/** A blank left unfilled, a value that is no word, or a catalogue's key. */
const UNFINISHED = /^\s*$|\{\{|\}\}|\$t\(|\b(undefined|null|NaN|true|false)\b|\[object|\w\.[a-z]\w| {2}|\s[.,]/;

/** For a crew with a named ship or a nameless one, and for the Master. */
function newsSentences(language: Language, typed: string): string[] {
  const subjects = [
    { own: typed },
    { own: null },
    { about: { id: 'a', kind: 'ship' as const, name: typed } },
    { about: null },
  ];
  return allNews(typed).flatMap((news) =>
    subjects.map((subject) => eventSentence(news, subject, translator(language))),
  );
}
const refusalSentences = (language: Language) =>
  REFUSALS.map((refusal) => refusalSentence(refusal, translator(language)));

test('there is a sample of every kind of news, and a reading on every topic', () => {
  expect([...new Set(allNews('Xq').map(({ type }) => type))].toSorted()).toEqual(NEWS_TYPES);
  expect(new Set(readings('Xq').map(([topic]) => topic))).toEqual(new Set(TOPICS));
});

test('no refusal reads the same in both languages', () => {
  const english = refusalSentences('en');
  expect(refusalSentences('it').filter((sentence) => english.includes(sentence))).toEqual([]);
});

// It is “il 13%”, but “lo 0%” and “l’8%”.
test('no Italian article stands before a percentage that varies', () => {
  const italian = JSON.stringify(italianPhrases);
  expect(italian).toMatch(/\}\}%/);
  expect(italian.match(/\b(il|[dn]el|d?al|sul) \{\{[^}]*\}\}%/gi)).toBeNull();
});

describe.each(LANGUAGES)('in %s', (language) => {
  const unfinished = (sentences: string[]) => sentences.filter((sentence) => UNFINISHED.test(sentence));

  test('all news is a finished sentence', () => {
    expect(unfinished(newsSentences(language, 'Xq'))).toEqual([]);
  });

  test('every refusal is a finished sentence', () => {
    expect(unfinished(refusalSentences(language))).toEqual([]);
  });

  test('every reading is a finished phrase', () => {
    const phrases = readings('Xq').map(([topic, reading]) => readingSentence(topic, reading, translator(language)));
    expect(unfinished(phrases)).toEqual([]);
  });

  test.each([
    '{{x}}',
    '{{said}} {{target}} {{amount}} {{ship}} {{to}} {{at}} {{- ship}}',
    '$t(events.started)',
    '<b onclick="x">&amp;</b>',
    "$& $1 $$ $` $'",
    'events.started',
  ])('what a person types stays as typed: %s', (typed) => {
    // A ship's article depends on the first letter of its name.
    const standIn = typed.startsWith('e') ? 'Exq' : 'Xq';
    const expected = newsSentences(language, standIn).map((sentence) => sentence.split(standIn).join(typed));
    const changed = newsSentences(language, typed).filter((sentence, index) => sentence !== expected[index]);
    expect(changed.slice(0, 3)).toEqual([]);
  });
});

test('a party that finds no energy is not said to bring some back', () => {
  const target = { id: '1', kind: 'wreck', name: null } as const;
  const news = { type: 'partyBack', target, said: null, outcome: 'energy', amount: 0, cargo: [] } as const;
  expect(eventSentence(news, { own: 'Alba' }, translator('en'))).toMatch(/^The party from Alba is back from \D+1\.$/);
});
