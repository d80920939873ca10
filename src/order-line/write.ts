import type { Action, Buy, Order } from '../rules/orders/order.ts';
import { EQUIPMENT } from '../rules/model/power.ts';
import { cellName } from '../rules/model/space.ts';
import type { Language } from '../rules/model/text.ts';
import { type Errand, orderFrom } from './parse.ts';
import type { Bearings } from './reader.ts';
import { EQUIPMENT_WORDS, FACING_WORDS, type Keyword, KEYWORDS, TOPIC_WORDS } from './vocabulary.ts';

/** A keyword, and what follows it. */
type Phrase = readonly [Keyword, ...(string | number)[]];

function purchasePhrases(buy: Buy, language: Language): Phrase[] {
  const upgrades = EQUIPMENT.flatMap((item): Phrase[] => {
    const points = buy.upgrade?.[item];
    return points === undefined ? [] : [['upgrade', EQUIPMENT_WORDS.word(item, language), points]];
  });
  const repairs = buy.repair !== undefined || upgrades.length === 0;
  return repairs ? [['repair', buy.repair ?? 0], ...upgrades] : upgrades;
}

function actionPhrases(action: Action, language: Language): Phrase[] {
  if (action.type === 'buy') return purchasePhrases(action, language);
  if (action.type === 'fire') return [[action.weapon, action.count, `#${action.contact}`]];
  const amount = 'amount' in action ? [action.amount] : [];
  const item = 'item' in action ? [action.item] : [];
  const contact = 'contact' in action ? [`#${action.contact}`] : [];
  return [[action.type, ...amount, ...item, ...contact]];
}

function spelt([keyword, ...rest]: Phrase, language: Language): string {
  return [KEYWORDS.word(keyword, language), ...rest].join(' ');
}

function orderLine(order: Order, bearings: Bearings, language: Language): string {
  const { move, drive = 'warp', cloak = false, facing, power, action } = order;
  const unsaid = orderFrom({ move, drive }, bearings);
  const phrases: Phrase[] = [];
  if (move?.type !== 'course') phrases.push(move ? [move.type, `#${move.contact}`] : ['stay']);
  if (power.speed !== unsaid.power.speed) phrases.push([drive, power.speed]);
  else if (drive !== bearings.ship.drive) phrases.push([drive]);
  if (facing) phrases.push(['facing', FACING_WORDS.word(facing, language)]);
  for (const system of ['shields', 'turrets', 'radar'] as const) {
    if (power[system] !== unsaid.power[system]) phrases.push([system, power[system]]);
  }
  if (cloak !== unsaid.cloak) phrases.push([cloak ? 'cloak' : 'uncloak']);
  if (action) phrases.push(...actionPhrases(action, language));
  const course = move?.type === 'course' ? [cellName(move.to)] : [];
  return [...course, ...phrases.map((phrase) => spelt(phrase, language))].join(' ');
}

function errandLine(errand: Errand, bearings: Bearings, language: Language): string {
  if (errand.type === 'order') return orderLine(errand.order, bearings, language);
  const contact = 'contact' in errand ? [`#${errand.contact}`] : [];
  const topic = 'topic' in errand ? [TOPIC_WORDS.word(errand.topic, language)] : [];
  const text = 'text' in errand && errand.text ? [errand.text] : [];
  return spelt([errand.type, ...contact, ...topic, ...text], language);
}

/** The line that asks for these errands, leaving out whatever stays as it was. */
export function writeLine(errands: readonly Errand[], bearings: Bearings, language: Language): string {
  return errands.map((errand) => errandLine(errand, bearings, language)).join(' ');
}
