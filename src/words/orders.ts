import type { Lapse } from '../rules/orders/lapse.ts';
import type { Action, Buy, Order } from '../rules/orders/order.ts';
import { EQUIPMENT, SYSTEMS } from '../rules/model/power.ts';
import { type Quote, quoteOrder } from '../rules/orders/quote.ts';
import { onChart } from '../rules/orders/situation.ts';
import { cellName, sameCell } from '../rules/model/space.ts';
import type { CrewView } from '../views/types.ts';
import { mention } from './names.ts';
import { refusalSentence } from './refusals.ts';
import { fill, type Translate } from './translate.ts';

type Chart = Pick<CrewView, 'map' | 'tuning' | 'ship' | 'sheet' | 'offRadar'>;

function targetName(chart: Chart, id: string, t: Translate<'game'>): string {
  const contact = onChart(chart, id);
  return contact ? mention(contact, t) : t('orders.contact', { id });
}

/** `Hull +3, Radar +1`, or null if there is nothing on the list. */
export function goodsList({ repair = 0, upgrade = {} }: Omit<Buy, 'type'>, t: Translate<'common'>): string | null {
  const wanted = { hull: repair, ...upgrade };
  const goods = (['hull', ...EQUIPMENT] as const)
    .filter((item) => (wanted[item] ?? 0) > 0)
    .map((item) => `${t(item === 'hull' ? 'terms.repairs' : `terms.figure.${item}`)} +${wanted[item]}`);
  return goods.length > 0 ? goods.join(', ') : null;
}

export function movePhrase({ move, power, drive = 'warp' }: Order, chart: Chart, t: Translate<'game'>): string {
  if (move && move.type !== 'course') {
    const alongside = move.type === 'dock' && onChart(chart, move.contact)?.kind !== 'station';
    return t(`orders.${alongside ? 'alongside' : move.type}`, { target: targetName(chart, move.contact, t) });
  }
  const engines = { drive: t(`terms.drive.${drive}`).toLowerCase(), speed: power.speed };
  if (move && !sameCell(move.to, chart.ship.at)) return t('orders.course', { ...engines, cell: cellName(move.to) });
  if (power.speed > 0) return t('orders.drift', engines);
  return chart.ship.berth === 'space' ? t('orders.stay') : t(`orders.remain.${chart.ship.berth}`);
}

/** As a button or a heading names it. */
export function actionName(action: Action, t: Translate<'game'>): string {
  return fill(t, `orders.deed.${action.type === 'fire' ? action.weapon : action.type}`, action);
}

export function actionPhrase(action: Action, chart: Chart, t: Translate<'game'>): string {
  return fill(t, `orders.${action.type}`, {
    ...action,
    target: 'contact' in action && targetName(chart, action.contact, t),
    shots: action.type === 'fire' && t(`terms.shots.${action.weapon}`, { count: action.count }),
    goods: action.type === 'buy' && (goodsList(action, t) ?? t('orders.nothing')),
  });
}

/** An order in one line, with no full stop: `To H9 at warp 4, fire 3 torpedoes at Corvo`. It promises only what is paid for. */
export function orderSentence(order: Order, chart: Chart, t: Translate<'game'>): string {
  const { doable } = quoteOrder(chart, order);
  return [
    movePhrase(order, chart, t),
    order.facing && t('orders.facing', { way: t(`terms.facing.${order.facing}`) }),
    order.cloak ? t('orders.cloaked') : chart.ship.cloaked && t('orders.uncloak'),
    doable && actionPhrase(doable, chart, t),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The same, and then each setting that it changes: `Hold position, Shields 0→4`. The move has told the speed. */
export function orderWithPower(order: Order, chart: Chart, t: Translate<'game'>): string {
  const { power } = chart.ship;
  const changes = SYSTEMS.filter((system) => system !== 'speed' && order.power[system] !== power[system]).map(
    (system) =>
      t('orders.setting', { system: t(`terms.figure.${system}`), from: power[system], to: order.power[system] }),
  );
  return [orderSentence(order, chart, t), ...changes].join(', ');
}

function shortfall({ action }: Order, quote: Quote, t: Translate<'game'>): string | null {
  const { doable } = quote;
  if (action?.type === 'buy' && doable?.type === 'buy') {
    if (quote.action === null) return t('orders.short.unpriced');
    const goods = goodsList(action, t);
    return goods === null || goods === goodsList(doable, t) ? null : t('orders.short.buy', { goods });
  }
  if (action?.type === 'give' && doable?.type === 'give' && doable.amount < action.amount) {
    return t('orders.short.give', { amount: action.amount });
  }
  return action?.type === 'fire' && doable?.type === 'fire' && doable.count < action.count
    ? t('orders.short.fire')
    : null;
}

/** What is wrong with an order, or will not go as it was asked. */
export function orderCaution(order: Order, quote: Quote, t: Translate<'game' | 'bridge'>): string | null {
  if (quote.refusal) return refusalSentence(quote.refusal, t);
  if (quote.fatal) return t('bridge.order.fatal');
  if (quote.putOut) return t('bridge.order.putOut');
  const landing = quote.landingDamage > 0 && t('bridge.order.landing', { count: quote.landingDamage });
  const blind = quote.blind && t('orders.blind', quote.blind);
  return [landing, blind, shortfall(order, quote, t)].filter(Boolean).join(' ') || null;
}

/** Why an officer's word on the draft no longer stands. */
export function lapseSentence(lapse: Lapse, t: Translate<'game'>): string {
  if (lapse.why !== 'edited') return t(`orders.lapse.${lapse.why}`);
  return t('orders.lapse.edited', { by: t(`terms.role.${lapse.by}`), part: t(`terms.part.${lapse.part}`) });
}
