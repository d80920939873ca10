import { expect, test } from 'vitest';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { repeatOf } from '../../../src/rules/orders/timeout.ts';
import { eventSentence } from '../../../src/words/events.ts';
import { orderCaution, orderSentence, orderWithPower } from '../../../src/words/orders.ts';
import { translator } from '../../../src/words/translator.ts';
import { type Game, type Plan, play, power, torpedoes } from '../../support/rules/game.ts';

const t = translator('en');
const scene = (a = {}) =>
  play({
    ships: { a: { at: 'E5', ...a }, b: { at: 'D5' } },
    things: { vesta: { kind: 'planet', at: 'E4' }, port: { kind: 'station', at: 'C5' } },
  });

/** The order bar's two lines. */
function bar(game: Game, plan: Plan) {
  const [view, order] = [game.view('a'), game.orderOf('a', plan)];
  return [orderSentence(order, view, t), orderCaution(order, quoteOrder(view, order), t)];
}

test.each([
  ['To I7 at warp 3', { speed: 3, to: 'G6' }, 500],
  ['Stay in orbit', { speed: 1, orbit: 'vesta' }, 500],
  ['To A5 at warp 3', { speed: 3, to: 'B5' }, 500],
  ['To E9 at warp 2, drop the cloak', { speed: 2, to: 'E7', cloak: true }, 50],
  ['To E12 at warp 2', { ...power(2, 5, 0, 3), to: 'E10' }, 40],
  ['Hold position, Radar 3→0', { speed: 2, to: 'E7' }, 7],
])('T4 a crew’s own view foretells its timeout: %s', (words, plan, energy) => {
  const game = scene({ energy }).order('a', plan).skipTo('a');
  const view = game.view('a');
  const { order } = repeatOf(view);
  expect(orderWithPower(order, view, t)).toBe(words);

  const { arrival, energyAfter } = quoteOrder(view, order);
  expect(game.timeOut().view('a').ship).toMatchObject({ ...arrival, energy: energyAfter, cloaked: order.cloak });
});

test('T4 the log says why a timeout dropped the cloak and shed power', () => {
  const game = scene({ energy: 42 }).order('a', { speed: 2, to: 'E7', cloak: true }).skipTo('a').timeOut();
  const unpaid = game.events.flatMap(({ to, news }) => (to === 'a' && 'unpaid' in news ? [news] : []));
  expect(unpaid.map((news) => eventSentence(news, { own: 'A' }, t))).toEqual([
    'A cannot pay for its cloak, and drops it.',
    'A cannot pay its upkeep, and sheds power: shields 0, speed 1, turrets 0, radar 2.',
  ]);
});

test('R11 the bar promises the purchases that the ship then gets', () => {
  const game = scene({ hull: 8, energy: 100 });
  const action = { type: 'buy', repair: 4, upgrade: { radar: 1 } } as const;
  expect(bar(game, { speed: 2, dock: 'port', action })[1]).toMatch(/^Prices are not known/);

  game.order('a', { speed: 2, dock: 'port' }).skipTo('a');
  expect(bar(game, { action })).toEqual([
    'Stay in the station, buy Hull +3',
    'The ship cannot pay for the whole list (Hull +4, Radar +1).',
  ]);
  expect(game.order('a', { action }).ship('a')).toMatchObject({ hull: 11, limits: { radar: 6 } });
});

test('R11 a ship that will be put out is promised nothing', () => {
  const game = scene({ hull: 8, energy: 30 }).order('a', { speed: 2, dock: 'port' }).skipTo('a');
  expect(bar(game, { action: { type: 'buy', repair: 1 } })[0]).toBe('Stay in the station, buy nothing');
});

test('R8 a gift is promised only from what the docking fee leaves', () => {
  const game = scene({ energy: 100 }).order('a', { speed: 2, dock: 'port' }).order('b').skipTo('a');
  const plan: Plan = { action: { type: 'give', contact: 'b', amount: 70 } };
  expect(bar(game, plan)[0]).toBe('Stay in the station, give 60 energy to B');
});

test('R4 a volley is promised only from the turrets that a landing leaves armed', () => {
  const game = scene();
  const plan = { ...power(0, 1, 6, 3), land: 'vesta', action: torpedoes(6, 'b') };
  expect(bar(game, plan)[0]).toBe('Land on VESTA, fire 4 torpedoes at B');
  expect(game.order('a', plan).events.find(({ news }) => news.type === 'fired')?.news).toMatchObject({ shots: 4 });
});
