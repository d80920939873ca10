import type { StandingOrder } from '../../rules/model/control.ts';
import { cellName } from '../../rules/model/space.ts';
import { thingById, trueName } from '../../rules/step.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Quirk } from '../../rules/model/thing-setup.ts';
import type { World } from '../../rules/model/world.ts';
import { memoize } from '../../rules/model/memoize.ts';
import { nameOf } from '../../words/names.ts';
import { fill } from '../../words/translate.ts';
import type { PdfDocument } from '../pdf-document.ts';

/** Also names what an event has yet to create. */
export function trueNameOf({ t, language }: PdfDocument, world: World, id: string): string {
  const coming = world.twists.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === 'create' ? [effect.thing] : [])),
  );
  const there = thingById(world, id);
  if (there) return nameOf(inLanguage(trueName(there), language), t);
  const thing = coming.find((each) => each.id === id);
  if (!thing) return t('terms.gone');
  const mark = { at: thing.at, quirk: thing.kind === 'unknown' ? thing.quirk?.type : undefined };
  return nameOf({ id, kind: thing.kind, name: inLanguage(thing.name ?? null, language), mark }, t);
}

const referencesIn = memoize((_: PdfDocument) => new Map<string, number>());

/** The number by which one document refers to an objective or a beat, in place of its id. */
export function referenceTo(pdf: PdfDocument, sort: 'objective' | 'beat', id: string): number {
  const references = referencesIn(pdf);
  const key = `${sort} ${id}`;
  const number = references.get(key) ?? references.size + 1;
  references.set(key, number);
  return number;
}

export function ordersInWords(pdf: PdfDocument, world: World, orders: StandingOrder): string {
  const target = 'target' in orders && orders.target !== undefined && trueNameOf(pdf, world, orders.target);
  return fill(pdf.t, `byHand.orders.${orders.type}`, {
    route: 'route' in orders && orders.route.map(cellName).join(', '),
    target: 'at' in orders ? cellName(orders.at) : target || pdf.t('goals.anyShip'),
  });
}

export function quirkInWords({ t, language }: PdfDocument, quirk: Quirk): string {
  const values = { ...inLanguage(quirk, language), ...('exit' in quirk && { exit: cellName(quirk.exit) }) };
  return fill(t, `byHand.quirk.${quirk.type}`, values);
}
