import { Readable } from 'node:stream';
import Pdf from 'pdfkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { kitJob, positionJob } from '../../../src/print/jobs.ts';
import { plainAim } from '../../../src/print/master/tables.ts';
import { PdfDocument } from '../../../src/print/pdf-document.ts';
import { pdfOf } from '../../../src/print/pdf.ts';
import { INK } from '../../../src/print/type.ts';
import { aimFactors } from '../../../src/rules/ship/odds.ts';
import { WEAPONS } from '../../../src/rules/orders/order.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { type Case, cell, play, worldOf } from '../../support/rules/game.ts';
import { pagesOf, squeezed } from '../../support/pdf.ts';

const A4 = { lang: 'en', paper: 'a4' } as const;
const kitOf = (world: World, options: Parameters<typeof kitJob>[1] = A4) =>
  pdfOf(kitJob(world, options, () => null)).then(pagesOf);
const briefed = (briefing: string) => ({ briefing, goal: { reach: 'A1' } });

const SCENE: Case = {
  ships: {
    a: { at: 'C3', name: 'Aurora', mission: briefed('Find the pearl.') },
    b: { at: 'X20', name: 'Corvo', mission: briefed('Sell the opal.') },
    m: { at: 'K9', name: 'Shade', control: 'master', orders: { hunt: 'a' } },
  },
  things: {
    p: { kind: 'planet', at: 'H9', name: 'Vesta', charted: true },
    u: { kind: 'wormhole', at: 'P20', name: 'Echo', exit: 'B17' },
  },
  events: `{ when: { round: 4 }, then: [
    { create: { id: n, kind: ship, name: Nemesis, at: M13 } },
    { orders: { guard: p }, to: n },
    { mission: { goal: { destroy: n } }, to: all } ] }`,
};

test.each(LANGUAGES.flatMap((lang) => (['a4', 'letter'] as const).map((paper) => ({ lang, paper }))))(
  'in $lang on $paper, a crew has ten pages and the Master seven, with every sentence finished and on its page',
  async (options) => {
    const pages = await kitOf(worldOf(SCENE), options);
    expect(pages.map(({ text }) => /·(Aurora|Corvo|Master)/.exec(text)?.[1])).toEqual([
      ...Array(10).fill('Aurora'),
      ...Array(10).fill('Corvo'),
      ...Array(7).fill('Master'),
    ]);
    expect(pages[0]?.size).toEqual(options.paper === 'a4' ? [595, 842] : [612, 792]);
    expect(pages.flatMap(({ stray, overprinted }) => [...stray, ...overprinted])).toEqual([]);
    expect(
      pages.flatMap(
        ({ text }) => text.match(/.{0,20}(\{\{|undefined|NaN|false|\[object|byHand\.|kit\.|school\.).{0,20}/g) ?? [],
      ),
    ).toEqual([]);
  },
);

test.each([
  ['no crew has seen', 'P3', 1],
  ['one crew has seen', 'C6', 2],
])('a cloud that %s is shaded on the Master’s map, and only on the charts that show it', async (_, at, maps) => {
  const paint = vi.spyOn(PdfDocument.prototype, 'paint');
  onTestFinished(() => paint.mockRestore());
  await kitOf(play(SCENE, { things: { fog: { kind: 'nebula', at, radius: 1 } } }).world);
  expect(paint.mock.calls.filter(([{ fill }]) => fill === INK.cloud)).toHaveLength(9 * maps);
});

test('a column is as wide as the longest word at its head', async () => {
  const pages = await kitOf(worldOf(SCENE), { lang: 'it', paper: 'a4' });
  const ends = pages.flatMap(({ lines }) => lines).filter((line) => /^[a-z]*bili$/.test(line));
  expect(new Set(ends)).toEqual(new Set(['sopportabili']));
});

test('a crew’s pages have its own secrets and no others, and the Master’s have them all', async () => {
  const pages = await kitOf(worldOf(SCENE));
  const secrets = [
    'pearl',
    'Vesta',
    'opal',
    'Shade',
    'Echo',
    'B17',
    'HuntsAurora',
    'PutNemesisatM13',
    'DestroyNemesis',
  ];
  const found = (from: number, to?: number) =>
    secrets.filter((secret) => pages.slice(from, to).some(({ text }) => text.includes(secret)));
  expect([found(0, 1), found(0, 10), found(20)]).toEqual([[], ['pearl', 'Vesta'], secrets]);
});

test('the figures are the game’s own', async () => {
  const tuning = {
    torpedo: { cost: 71, base: 872, perCell: 1, perSpeed: 1 },
    shieldCost: 73,
    cloak: { factor: 2, extra: 74 },
    questionsATurn: 75,
  };
  const text = (await kitOf(worldOf({ ...SCENE, tuning, table: { turnSeconds: 76, lastRound: 77 } }))).map(
    (page) => page.text,
  );
  const expected = ['71energyeach', 'costs73energy', 'plus74', '75questions', '76seconds', 'round77'];
  expect(expected.filter((words) => !text[9]?.includes(words))).toEqual([]);
  expect(text.join('')).toContain('d=1871870869');
});

test('the Master’s table of aims, with the printed steps, gives the aim that the rules do', () => {
  const { tuning } = worldOf(SCENE);
  const shooter = { at: cell('C3'), facing: 'E', velocity: { x: 2, y: 0 }, skill: -1 } as const;
  const mark = { at: cell('E3'), facing: 'N', velocity: { x: -1, y: 0 }, weaving: 1, shields: 0 } as const;
  for (const weapon of WEAPONS) {
    const byHand = plainAim(tuning, weapon, 2, 4) - tuning.aim.perSkill + tuning.aim.side.fore;
    expect(byHand).toBe(aimFactors(shooter, mark, weapon, tuning).aim);
  }
});

test('the position has what has changed since the start', async () => {
  const game = play(SCENE).order('a', { to: 'F2', speed: 3, shields: 2 });
  const [position] = await pagesOf(await pdfOf(positionJob(game.world, A4)));
  expect(position?.text).toContain(`AuroraCrewhasplayedF2east${game.ship('a').energy}/`);
  expect(position?.text).toContain('Velocity:+3east,-1south');
  expect(position?.text).toContain('CorvoCrewONTURN');
});

test('names in European alphabets, a very long name and a long briefing print whole', async () => {
  const names = ['Łódź Şafak Őrség Ħamrun', 'Ἀργώ Οδύσσεια', 'Їжак Ђорђе Щука', 'W'.repeat(60)];
  const briefing = Array.from({ length: 570 }, (_, n) => `é${1000 + n}ж`).join(' ');
  const world = worldOf({
    ships: Object.fromEntries(names.map((name, n) => [`s${n}`, { at: 'A1', name, goal: 'reach: A1' }])),
  });
  // Longer than a scenario allows, so that it fills several pages.
  const ships = world.ships.map((ship, n) => ({
    ...ship,
    mission: { ...ship.mission!, briefing: `${briefing}\n`.repeat(n === 0 ? 3 : 0) },
  }));
  const pages = await kitOf({ ...world, ships });
  const doors = pages.filter(({ text }) => text.includes('NOENTRY'));
  expect(doors.map(({ text }, n) => text.split(squeezed(names[n])).length - 1)).toEqual([2, 2, 2, 2]);
  const briefings = pages.filter(({ text }) => text.includes('Yourmission') && text.includes('Łódź'));
  expect(briefings.length).toBeGreaterThan(1);
  expect(briefings.flatMap(({ text }) => text.match(/é\d{4}ж/g) ?? []).join(' ')).toBe(
    [briefing, briefing, briefing].join(' '),
  );
  expect(pages.flatMap(({ stray }) => stray)).toEqual([]);
});

test('the largest map is tiled from corner to corner, with each thing on its tile', async () => {
  const things = { p: { kind: 'planet', at: 'GR200', name: 'Ultima' } } as const;
  const pages = await pagesOf(
    await pdfOf(positionJob(worldOf({ ships: { a: { at: 'A1' } }, things, map: { width: 200, height: 200 } }), A4)),
  );
  const tiles = pages.flatMap(({ text }) => {
    const [, from, to] = /Thetruemap\d+\/\d+·([A-Z]+\d+)–([A-Z]+\d+)/.exec(text) ?? [];
    return from && to ? [{ from: cell(from), to: cell(to), text }] : [];
  });
  expect(tiles.reduce((cells, { from, to }) => cells + (to.x - from.x + 1) * (to.y - from.y + 1), 0)).toBe(200 * 200);
  expect(tiles.filter(({ text }) => text.includes('Ultima')).map(({ to }) => to)).toEqual([cell('GR200')]);
  expect(pages.flatMap(({ stray }) => stray)).toEqual([]);
});

test('a PDF is whole where each read of its stream gives only a piece, as on Node 26', async () => {
  const world = worldOf({ ships: { a: { at: 'A1' } } });
  const whole = await kitOf(world);
  const piecemeal = vi.spyOn(Pdf.prototype, 'read').mockImplementation(function (this: Readable, size) {
    return Readable.prototype.read.call(this, size ?? (Math.min(this.readableLength, 1000) || undefined));
  });
  onTestFinished(() => piecemeal.mockRestore());
  expect(await kitOf(world)).toEqual(whole);
  expect(piecemeal.mock.calls.length).toBeGreaterThan(10);
});

test.each(LANGUAGES)(
  'in %s the Master’s pages have the cues, twists, beats and epilogue, and no crew’s do',
  async (lang) => {
    const events = [
      '{ when: { roundsLeft: 2 }, then: { prompt: Hurry, say: Dusk } }',
      '{ when: { lull: 3 }, then: { beat: Doldrums, id: calm } }',
      '{ when: { twist: { it: Flare, en: Flare }, about: Dazzles }, then: { damage: 1 } }',
    ];
    const epilogue = [
      { text: 'Laurels', winner: 'a', after: 'calm' },
      { text: 'Ashes', ending: 'nobody', unless: 'calm' },
    ] as const;
    const pages = await kitOf({ ...worldOf(SCENE, { events }), epilogue }, { lang, paper: 'a4' });
    const [crews, master] = [pages.slice(0, 18), pages.slice(18)].map((some) => some.map(({ text }) => text).join(''));
    const secrets = ['Hurry', 'Dusk', 'Doldrums', '[1]', 'Flare', 'Dazzles', 'Laurels', 'Ashes'];
    expect([crews, master].map((text) => secrets.filter((secret) => text.includes(secret)))).toEqual([[], secrets]);
    expect(master).not.toMatch(/\{\{|undefined|\[object|byHand\./);
  },
);

test('the rules card is a page of pictures for this table, with the formulas on the next', async () => {
  const pages = await kitOf(worldOf(SCENE, { table: { seals: false } }));
  const front = pages.findIndex(({ text }) => text.includes(squeezed('The rules in pictures')));
  expect(pages[front].text).toMatch(/Hasteisdear.*36Energy.*Nobodyiseverout/);
  expect(pages[front].text).not.toMatch(/Seal|squared/);
  expect(pages[front + 1].text).toContain(squeezed('The rules on one page'));
});
