import type { Action, Buy, Order } from '../rules/order.ts';
import { EQUIPMENT } from '../rules/power.ts';
import { onChart } from '../rules/situation.ts';
import { cellName, sameCell } from '../rules/space.ts';
import type { CrewView } from '../views/types.ts';
import { nameOf } from './names.ts';
import type { Translate } from './translator.ts';

type Chart = Pick<CrewView, 'ship' | 'sheet' | 'offRadar'>;

function targetName(chart: Chart, id: string, t: Translate): string {
  const contact = onChart(chart, id);
  return contact ? nameOf(contact, t) : t('orders.contact', { id });
}

/** `Hull +3, Radar +1`, or null if there is nothing on the list. */
export function goodsList({ repair = 0, upgrade = {} }: Omit<Buy, 'type'>, t: Translate): string | null {
  const wanted = { hull: repair, ...upgrade };
  const goods = (['hull', ...EQUIPMENT] as const)
    .filter((item) => (wanted[item] ?? 0) > 0)
    .map((item) => `${t(`terms.figure.${item}`)} +${wanted[item]}`);
  return goods.length > 0 ? goods.join(', ') : null;
}

function movePhrase({ move, power, drive = 'warp' }: Order, chart: Chart, t: Translate): string {
  if (move && move.type !== 'course') {
    const alongside = move.type === 'dock' && onChart(chart, move.contact)?.kind !== 'station';
    return t(`orders.${alongside ? 'alongside' : move.type}`, { target: targetName(chart, move.contact, t) });
  }
  const engines = { drive: t(`terms.drive.${drive}`).toLowerCase(), speed: power.speed };
  if (move && !sameCell(move.to, chart.ship.at)) return t('orders.course', { ...engines, cell: cellName(move.to) });
  if (power.speed > 0) return t('orders.drift', engines);
  return chart.ship.berth === 'space' ? t('orders.stay') : t(`orders.remain.${chart.ship.berth}`);
}

function actionPhrase(action: Action, chart: Chart, t: Translate): string {
  if (action.type === 'abandon') return t('orders.abandon');
  if (action.type === 'buy') return t('orders.buy', { goods: goodsList(action, t) ?? t('orders.nothing') });
  const target = targetName(chart, action.contact, t);
  if (action.type === 'give') return t('orders.give', { target, amount: action.amount });
  if (action.type !== 'fire') return t(`orders.${action.type}`, { target });
  return t('orders.fire', { target, shots: t(`terms.shots.${action.weapon}`, { count: action.count }) });
}

/** An order in one line, with no full stop: `To H9 at warp 4, fire 3 torpedoes at Corvo`. */
export function orderSentence(order: Order, chart: Chart, t: Translate): string {
  return [
    movePhrase(order, chart, t),
    order.facing && t('orders.facing', { way: t(`terms.facing.${order.facing}`) }),
    order.cloak ? t('orders.cloaked') : chart.ship.cloaked && t('orders.uncloak'),
    order.action && actionPhrase(order.action, chart, t),
  ]
    .filter(Boolean)
    .join(', ');
}
