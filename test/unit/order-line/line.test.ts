import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TOPICS } from '../../../src/rules/model/contacts.ts';
import { DRIVES, MANOEUVRES, WEAPONS } from '../../../src/rules/orders/order.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { EQUIPMENT } from '../../../src/rules/model/power.ts';
import { FACINGS } from '../../../src/rules/model/space.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { LOCALES } from '../../../src/words/locales/index.ts';
import { ORDER_LINE } from '../../../src/words/locales/order-line.ts';
import { completionsOf, lineFaultSentence } from '../../../src/order-line/help.ts';
import { type Errand, readLine } from '../../../src/order-line/parse.ts';
import { plain } from '../../../src/order-line/vocabulary.ts';
import { writeLine } from '../../../src/order-line/write.ts';
import { translator } from '../../../src/words/translator.ts';
import { cell, play, power } from '../../support/rules/game.ts';

const RUNS = { seed: 1, numRuns: 1500 };

/** Contacts: 1 Corvo, 2 Città Alta, 3 Città Bassa, 4 Ωμέγα. */
const view = play({
  ships: {
    a: { at: 'E5', cargo: ['Fiamma da taglio'], power: { shields: 1, turrets: 2, radar: 5 } },
    b: { at: 'F2', name: 'Corvo' },
  },
  things: {
    p: { kind: 'planet', at: 'H5', name: 'Città Alta' },
    s: { kind: 'station', at: 'C6', name: 'Città Bassa' },
    w: { kind: 'wreck', at: 'E7', name: 'Ωμέγα' },
  },
}).view('a');

const errandsOf = (text: string) => {
  const read = readLine(text, view, 'en');
  return 'errands' in read ? read.errands : read.fault;
};
const order = (parts: object) => [
  { type: 'order', order: { power: power(1, 0, 2, 5), drive: 'warp', cloak: false, ...parts } },
];
const toH9 = { move: { type: 'course', to: cell('H9') } };
const fire = (weapon: string, count: number) => ({ action: { type: 'fire', contact: '1', weapon, count } });

test.each([
  ['h9', order({ ...toH9, power: power(1, 5, 2, 5) })],
  ['h9 scudi 3 radar 4', order({ ...toH9, power: power(3, 5, 2, 4) })],
  ['  To H9, SHIELDS=3; Radar: 4/6.', order({ ...toH9, power: power(3, 5, 2, 4) })],
  ['h9 s 3 r 4 to 0', order({ ...toH9, power: power(3, 5, 0, 4) })],
  ['sc3 ra4 h9 velocita 6', order({ ...toH9, power: power(3, 6, 2, 4) })],
  ['resta', order({})],
  ['impulso 3 prua so occulta', order({ drive: 'impulse', facing: 'SW', cloak: true, power: power(1, 3, 2, 5) })],
  ['orbita citta', order({ move: { type: 'orbit', contact: '2' }, power: power(1, 3, 2, 5) })],
  [
    'dock at Città Bassa repair 2 upgrade radar',
    order({
      move: { type: 'dock', contact: '3' },
      power: power(1, 2, 2, 5),
      action: { type: 'buy', repair: 2, upgrade: { radar: 1 } },
    }),
  ],
  ['recupera ΩΜΕ', order({ action: { type: 'salvage', contact: '4' } })],
  ['fuoco su corvo torri 3', order({ ...fire('torpedo', 3), power: power(1, 0, 3, 5) })],
  ['fuoco 1', order(fire('torpedo', 2))],
  ['fuoco 1 corvo', order(fire('torpedo', 1))],
  ['fuoco 1 su corvo', order(fire('torpedo', 1))],
  ['fuoco 1 e torri 3', order({ ...fire('torpedo', 3), power: power(1, 0, 3, 5) })],
  ['f 1 t 3', order({ ...fire('torpedo', 3), power: power(1, 0, 3, 5) })],
  ['fuoco 1 h9', order({ ...fire('torpedo', 2), ...toH9, power: power(1, 5, 2, 5) })],
  ['siluri 1 1', order(fire('torpedo', 1))],
  ['p cor 1', order(fire('phaser', 1))],
  [
    '? 1 danni stay chiama corvo',
    [{ type: 'scan', contact: '1', topic: 'hull' }, ...order({}), { type: 'hail', contact: '1' }],
  ],
  ['ask 4 Is it H9, or radar 3?', [{ type: 'ask', contact: '4', text: 'Is it H9, or radar 3?' }]],
  ['ripeti', [{ type: 'repeat' }]],
  ['', []],
])('“%s” is read', (text, errands) => {
  expect(errandsOf(text)).toEqual(errands);
});

test.each([
  ['h9 scdi 3', 'scdi', 'word'],
  ['h9 scudi -1', '-1', 'number'],
  ['h9 scudi', '', 'number'],
  ['h9 r4', 'r4', 'secondCell'],
  ['radar 3 radar 4', 'radar', 'twice'],
  ['orbit 9', '9', 'contact'],
  ['scan citta hull', 'citta', 'unclear'],
  ['scan 1 colour', 'colour', 'topic'],
  ['re 3', 're', 'unclear'],
  ['aband', 'aband', 'inFull'],
  ['h9 repeat', 'repeat', 'twice'],
])('“%s” is faulty at “%s”', (text, word, code) => {
  const read = readLine(text, view, 'en');
  expect('fault' in read && [text.slice(read.fault.from, read.fault.to), read.fault.code]).toEqual([word, code]);
});

test.each([
  ['h9 sc', 'it', ['h9 scudi ']],
  ['orbit ', 'en', ['orbit alta ']],
  ['scan 1 en', 'en', ['scan 1 energy ', 'scan 1 engines ']],
  ['ask 1 is it sh', 'en', []],
  ['h9 ', 'en', []],
] as const)('“%s” is completed in %s', (text, language, lines) => {
  expect(completionsOf(text, view, language).map((completion) => completion.line)).toEqual(lines);
});

test.each([
  ['fuoco 4', 'fire', 'wreck'],
  ['phaser 2 scudi 2', 'fire', 'planet'],
])('“%s” is refused for the kind of its contact', (text, deed, kind) => {
  const [errand] = errandsOf(text) as Errand[];
  expect(errand.type === 'order' && quoteOrder(view, errand.order)).toMatchObject({
    refusal: { code: 'wrongKind', deed, kind },
  });
});

/** For each meaning, its forms in every language. */
function formsOf(set: 'words' | 'topics' | 'facings') {
  const entries = LANGUAGES.flatMap((language) => Object.entries<string>(ORDER_LINE[language][set]));
  const forms = entries.flatMap(([meaning, words]) =>
    plain(words)
      .split(' ')
      .map((form) => `${meaning} ${form}`),
  );
  return [...new Set(forms)].map((pair) => pair.replace(/.* /, ''));
}

test.each(['words', 'topics', 'facings'] as const)('none of the %s has two meanings', (set) => {
  const forms = formsOf(set);
  expect(forms.filter((form, index) => forms.indexOf(form) !== index)).toEqual([]);
});

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const figure = fc.oneof(upTo(6), upTo(9999));
const contact = fc.constantFrom('1', '2', '3', '4');
const typed = <const T extends string>(...types: T[]) => fc.constantFrom(...types);
const anyOrder = fc.record(
  {
    power: fc.record({ shields: figure, speed: figure, turrets: figure, radar: figure }),
    drive: typed(...DRIVES),
    cloak: fc.boolean(),
    facing: typed(...FACINGS),
    move: fc.oneof(
      fc.record({ type: typed('course'), to: fc.record({ x: upTo(199), y: upTo(199) }) }),
      fc.record({ type: typed(...MANOEUVRES), contact }),
    ),
    action: fc.oneof(
      fc.record({ type: typed('fire'), contact, weapon: typed(...WEAPONS), count: upTo(9999, 1) }),
      fc.record({ type: typed('give'), contact, amount: upTo(9999, 1) }),
      fc.record({ type: typed('deliver'), contact, item: typed('Fiamma da taglio') }),
      fc.record({ type: typed('salvage', 'board', 'beam'), contact }),
      fc.record({ type: typed('buy'), repair: figure }),
      fc.record(
        { type: typed('buy'), repair: figure, upgrade: fc.dictionary(typed(...EQUIPMENT), figure, { minKeys: 1 }) },
        { requiredKeys: ['type', 'upgrade'] },
      ),
      fc.record({ type: typed('abandon') }),
    ),
  },
  { requiredKeys: ['power', 'drive', 'cloak'] },
);
const signals = fc.array(
  fc.oneof(
    fc.record({ type: typed('scan'), contact, topic: typed(...TOPICS) }),
    fc.record({ type: typed('hail'), contact }),
  ),
  { maxLength: 2 },
);
const anyView = fc
  .record({ drive: typed(...DRIVES), cloaked: fc.boolean(), power: anyOrder.map((given) => given.power) })
  .map((ship) => ({ ...view, map: { width: 200, height: 200 }, ship: { ...view.ship, ...ship } }));

test.each([
  [['Fiamma da taglio'], 'consegna 1 radar 5', 'Fiamma da taglio'],
  [['Radar', 'Fiamma da taglio'], 'consegna fiamma da taglio a corvo', 'Fiamma da taglio'],
  [['Radar', 'Fiamma da taglio'], 'deliver corvo tag', 'Fiamma da taglio'],
  [['Radar', 'Radar case'], 'deliver radar #1', 'Radar'],
  [['Radar', 'Fiamma da taglio'], 'deliver 1', { code: 'item', options: ['Radar', 'Fiamma da taglio'] }],
  [['Red key', 'Blue key'], 'deliver key 1', { code: 'unclear', options: ['Red key', 'Blue key'] }],
  [['Magnet'], 'deliver magnete to corvo', { code: 'item', options: ['Magnet'] }],
  [['Magnet'], 'deliver crovo magnet', { code: 'contact' }],
  [[], 'deliver 1', { code: 'emptyHold' }],
])('with %j aboard, “%s” hands over %j', (cargo, text, meant) => {
  const read = readLine(text, { ...view, ship: { ...view.ship, cargo } }, 'en');
  const action = { type: 'deliver', contact: '1', item: meant };
  expect(read).toMatchObject(typeof meant === 'string' ? { errands: order({ action }) } : { fault: meant });
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('any order printed as a line reads back as itself', () => {
    const property = fc.property(anyView, signals, anyOrder, signals, (seen, before, given, after) => {
      const errands: Errand[] = [...before, { type: 'order', order: given }, ...after];
      expect(readLine(writeLine(errands, seen, language), seen, language)).toEqual({ errands });
    });
    fc.assert(property, RUNS);
  });

  test('no input crashes the line, and every fault points into it and is a finished sentence', () => {
    const known = [...formsOf('words'), ...formsOf('topics')];
    const piece = fc.oneof(
      typed(...known, '#1', 'h9', 'città', '__proto__', 'ǆ2', 'ﬁ3'),
      figure.map(String),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const soup = fc
      .array(fc.tuple(piece, typed(' ', ' ', '', ',')), { maxLength: 8 })
      .map((pieces) => pieces.flat().join(''));
    const property = fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary', size: 'large' })), (text) => {
      const read = readLine(text, view, language);
      expect(completionsOf(text, view, language).length).toBeLessThan(30);
      if ('errands' in read) return;
      const { from, to } = read.fault;
      expect(from >= 0 && from <= to && to <= text.length).toBe(true);
      expect(lineFaultSentence(read.fault, 'x'.repeat(text.length), translator(language))).toMatch(/^[^{]+\.$/);
    });
    fc.assert(property, RUNS);
  });

  test('every example that the desk shows can be read', () => {
    const examples = Object.values(LOCALES[language].desk.desk.crib).flatMap((crib) => crib.split(' · '));
    expect(examples.filter((example) => 'fault' in readLine(example, view, language))).toEqual([]);
  });
});
