import type { StandingOrder } from '../../rules/model/control.ts';
import { cellName } from '../../rules/model/space.ts';
import { thingById } from '../../rules/step.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Quirk } from '../../rules/model/thing-setup.ts';
import type { World } from '../../rules/model/world.ts';
import { nameOf } from '../../words/names.ts';
import { fill } from '../../words/translate.ts';
import type { PdfDocument } from '../pdf-document.ts';

/** Also names what an event has yet to create. */
export function trueNameOf({ t, language }: PdfDocument, world: World, id: string): string {
  const coming = world.twists.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === 'create' ? [effect.thing] : [])),
  );
  const thing = thingById(world, id) ?? coming.find((each) => each.id === id);
  return thing ? nameOf({ id, kind: thing.kind, name: inLanguage(thing.name ?? null, language) }, t) : id;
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
