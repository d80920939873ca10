import { expect, test } from 'vitest';
import type { Kind } from '../../../src/rules/model/contacts.ts';
import { termsWords } from '../../../src/words/bargains.ts';
import { eventSentence } from '../../../src/words/events.ts';
import { nameOf } from '../../../src/words/names.ts';
import { translator } from '../../../src/words/translator.ts';

const [en, it] = [translator('en'), translator('it')];
const who = (kind: Kind, name: string) => ({ id: '1', kind, name });

test.each([
  ['wreck', 'Argo', 'the wreck of Argo', 'del relitto di Argo'],
  ['wreck', 'La Perla', 'the wreck of La Perla', 'del relitto della Perla'],
  ['pod', 'Argo', 'Argo’s pod', 'della pod di Argo'],
  ['unknown', 'Il Faro', 'Il Faro', 'del Faro'],
  ['unknown', 'L’Ospite', 'L’Ospite', 'dell’Ospite'],
  ['unknown', 'Gli Scogli', 'Gli Scogli', 'degli Scogli'],
  ['planet', 'Lago', 'Lago', 'di Lago'],
] as const)('an offer names the %s %s as one would say it', (kind, name, english, italian) => {
  const terms = { energy: 0, item: null, place: { kind, name } };
  expect([termsWords(terms, en), termsWords(terms, it)]).toEqual([
    `the position of ${english}`,
    `la posizione ${italian}`,
  ]);
});

test('a wreck has its article in news and orders, and none as a label', () => {
  const target = who('wreck', 'Argo');
  expect(eventSentence({ type: 'salvaged', target, amount: 40 }, { own: 'Idra' }, it)).toBe(
    'Idra recupera 40 di energia dal relitto di Argo.',
  );
  expect(it('events.contactLost', { target: nameOf(target, it) })).toMatch(/^Il relitto di Argo non è più/);
  expect(it('orders.alongside', { target: nameOf(target, it) })).toBe('Agganciati al relitto di Argo');
  expect(en('events.bargain.placeAt', { place: nameOf(target, en), at: 'D4' })).toBe('Wreck of Argo at D4');
});

test('what people type stays as they typed it', () => {
  const said = 'Relitto di Argo, vicino a Il Faro';
  expect(it('events.said', { from: 'Idra', to: 'La Perla', said })).toBe(`Idra → La Perla: «${said}»`);
});
