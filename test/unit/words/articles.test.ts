import { expect, test } from 'vitest';
import type { Kind } from '../../../src/rules/model/contacts.ts';
import { termsWords } from '../../../src/words/bargains.ts';
import { eventSentence } from '../../../src/words/events.ts';
import { mention, nameOf } from '../../../src/words/names.ts';
import { translator } from '../../../src/words/translator.ts';

const [en, it] = [translator('en'), translator('it')];
const who = (kind: Kind, name: string) => ({ id: '1', kind, name });

test.each([
  ['wreck', 'Argo', 'the wreck of Argo', 'del relitto dell’Argo'],
  ['wreck', 'La Perla', 'the wreck of La Perla', 'del relitto della Perla'],
  ['pod', 'Argo', 'Argo’s pod', 'della pod dell’Argo'],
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
    'L’Idra recupera 40 di energia dal relitto dell’Argo.',
  );
  expect(eventSentence({ type: 'salvaged', target, amount: 0 }, { own: 'Idra' }, it)).toBe(
    'L’Idra non recupera energia dal relitto dell’Argo.',
  );
  expect(it('events.contactLost', { target: nameOf(target, it) })).toMatch(/^Il relitto dell’Argo non è più/);
  expect(it('orders.alongside', { target: nameOf(target, it) })).toBe('Agganciati al relitto dell’Argo');
  expect(en('events.bargain.placeAt', { place: nameOf(target, en), at: 'D4' })).toBe('Wreck of Argo at D4');
});

test.each([
  ['planet', 'Alfa', 'ad Alfa'],
  ['planet', 'Ocra', 'a Ocra'],
  ['ship', 'Argano', 'all’Argano'],
  ['ship', 'Iena', 'alla Iena'],
  ['ship', 'Il Nibbio', 'al Nibbio'],
  ['ship', 'Rimorchiatore Sette', 'al Rimorchiatore Sette'],
  ['station', 'Beta', 'alla stazione Beta'],
  ['station', 'Scalo Nord', 'allo Scalo Nord'],
  ['unknown', 'Radiofaro', 'al Radiofaro'],
  ['unknown', 'Uovo di cometa', 'all’Uovo di cometa'],
  ['unknown', 'Voce lontana', 'a «Voce lontana»'],
  ['unknown', null, 'all’oggetto sconosciuto 1'],
  ['wreck', 'Relitto antico', 'al Relitto antico'],
] as const)('the %s %s takes the article that an Italian would give it', (kind, name, words) => {
  const news = { type: 'moored', berth: 'alongside', target: { id: '1', kind, name } } as const;
  expect(eventSentence(news, { own: 'Daga' }, it)).toBe(`La Daga si aggancia ${words}.`);
});

test.each([
  ['Radiofaro', 1, 'Il Radiofaro trasmette le sue carte. Sulla mappa dell’Argano compare un nuovo luogo.'],
  ['Eco', 2, 'L’Eco è un radiofaro. Sulla mappa dell’Argano compaiono 2 nuovi luoghi.'],
])('a beacon called %s is said to be one only if its name does not say so', (name, amount, sentence) => {
  const news = { type: 'quirk', quirk: 'beacon', target: who('unknown', name), amount } as const;
  expect(eventSentence(news, { own: 'Argano' }, it)).toBe(sentence);
});

test.each([
  ['I Lupi', 'dei Lupi'],
  ['Gli Squali', 'degli Squali'],
  ['le Tigri', 'delle Tigri'],
])('a ship called %s has a verb that agrees with it, and stays itself as a label', (name, whose) => {
  const news = { type: 'moored', berth: 'alongside', target: who('planet', 'Ocra') } as const;
  expect(eventSentence(news, { own: name }, it)).toBe(`La nave ${whose} si aggancia a Ocra.`);
  expect(it('events.contactLost', { target: mention(who('ship', name), it) })).toMatch(`La nave ${whose} non è più`);
  expect(it('terms.wreckOf', { ship: name })).toBe(`Relitto ${whose}`);
  expect(it('events.said', { from: 'Idra', to: name, said: 'Ciao' })).toBe(`Idra → ${name}: «Ciao»`);
});

test('what people type stays as they typed it', () => {
  const said = 'Relitto di Argo, vicino a Il Faro';
  expect(it('events.said', { from: 'Idra', to: 'La Perla', said })).toBe(`Idra → La Perla: «${said}»`);
});
