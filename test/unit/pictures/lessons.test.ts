import { expect, test } from 'vitest';
import { gistOf, scriptOf, slidesFor, type Teaching } from '../../../src/pictures/lessons.ts';
import { LOOP_SECONDS, type Mark } from '../../../src/pictures/marks.ts';
import { pictureOf, stillOf } from '../../../src/pictures/picture.ts';
import { SLIDES } from '../../../src/rules/model/slides.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { TUNING } from '../../../src/rules/model/tuning.ts';
import { translator } from '../../../src/words/translator.ts';

const USUAL: Teaching = {
  tuning: TUNING,
  lastRound: 40,
  turnSeconds: 60,
  pace: 'classic',
  seals: true,
  bargains: true,
  ownInstruments: false,
  paper: 'none',
};
/** The table with most to be told. */
const FULLEST: Partial<Teaching> = {
  pace: 'brisk',
  paper: 'some',
  ownInstruments: true,
  tuning: { ...TUNING, debris: { chance: 5, hits: 3 } },
};
/** An unhurried reading aloud. */
const WORDS_A_MINUTE = 150;

function said(changes: Partial<Teaching>, language: (typeof LANGUAGES)[number] = 'en') {
  const [table, t] = [{ ...USUAL, ...changes }, translator(language)];
  return slidesFor(table)
    .flatMap((slide) => scriptOf(slide, table, t))
    .join(' ');
}

test.each<[Partial<Teaching>, RegExp, RegExp]>([
  [{}, /up to 60 seconds.*seals the order/, /brisk|paper|debris|no clock/],
  [{ turnSeconds: 45, lastRound: 17 }, /after round 17.*up to 45 seconds/, /60|40/],
  [{ turnSeconds: null, pace: 'brisk' }, /no clock/, /seconds|brisk/],
  [{ pace: 'brisk' }, /brisk pace/, /paper/],
  [{ seals: false, bargains: false }, /You may lie/, /seal|trade/],
  [{ ownInstruments: true }, /only its own officer’s/, /all your phones/],
  [{ paper: 'some', pace: 'brisk' }, /phones turn red.*red sheet.*ticked “Sealed”.*all of its time/, /When I bring/],
  [{ paper: 'all', pace: 'brisk' }, /When I bring you the red sheet/, /phone|brisk/],
  [FULLEST, /debris/, /no clock/],
])('the words follow the table: %j', (changes, has, lacks) => {
  expect(said(changes)).toMatch(has);
  expect(said(changes)).not.toMatch(lacks);
});

test.each(LANGUAGES)('the longest briefing is read aloud in five minutes: %s', (language) => {
  const words = said(FULLEST, language);
  expect(words).not.toMatch(/{{|school\./);
  expect(words.split(' ').length / WORDS_A_MINUTE).toBeLessThanOrEqual(5);
});

test('a slide that is up keeps its place when the settings drop it', () => {
  const table = { ...USUAL, seals: false };
  expect([slidesFor(table).slice(-2), slidesFor(table, 'seals').slice(-2)]).toEqual([
    ['radio', 'launch'],
    ['seals', 'launch'],
  ]);
});

const labelsOf = (marks: Mark[]) => stillOf(marks).flatMap((mark) => (mark.type === 'label' ? mark.text : []));

test('a still picture has the table’s own figures, once each', () => {
  const t = translator('en');
  const digits = (changes: Partial<Teaching>) =>
    labelsOf(pictureOf('turn', { ...USUAL, ...changes }, t)).filter((text) => /\d/.test(text));
  expect([digits({ turnSeconds: 45 }), digits({ turnSeconds: null })]).toEqual([['45'], []]);
  expect(labelsOf(pictureOf('energy', USUAL, t))).toEqual(expect.arrayContaining(['−9 Energy', '−36 Energy']));
  expect(gistOf('turn', { ...USUAL, turnSeconds: 45 }, t)).toContain('45 seconds');
});

function momentsIn(marks: readonly Mark[]): number[][] {
  return marks.flatMap((mark) => {
    if (mark.type === 'ripple') return [[mark.from]];
    if (mark.type !== 'group') return [];
    const shown = [mark.from, mark.until].filter((seconds) => seconds !== undefined);
    return [shown, mark.way?.map(([seconds]) => seconds) ?? [], ...momentsIn(mark.marks)];
  });
}

test.each(SLIDES)('the motion of %s runs forwards, and is over before the loop is', (slide) => {
  const runs = momentsIn(pictureOf(slide, USUAL, translator('it'))).filter((run) => run.length > 0);
  expect(runs).not.toEqual([]);
  for (const run of runs) {
    expect(run).toEqual(run.toSorted((a, b) => a - b));
    expect(run.at(-1)).toBeLessThan(LOOP_SECONDS - 1.5);
  }
});
