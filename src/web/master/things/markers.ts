import { cardOf } from '../../../views/crew-cards.ts';
import { tintOf } from '../../../views/livery.ts';
import type { MasterView, ThingView } from '../../../views/types.ts';
import { nameOnChart } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import type { Hazard, Marker } from '../../chart/types.ts';
import { isShip } from '../ships.ts';

function markerOf(view: MasterView, thing: ThingView, selected: string | undefined, t: Translate<'common'>): Marker {
  const marker = { id: thing.id, kind: thing.kind, at: thing.at, label: nameOnChart(thing, t) };
  if (!isShip(thing)) return { ...marker, cloud: thing.kind === 'unknown' && thing.quirk?.type === 'nebula' };
  const { facing, cloaked, control } = thing;
  const tint = control === 'master' ? undefined : tintOf(cardOf(view, thing));
  return { ...marker, facing, cloaked, tint, own: control === 'crew', selected: thing.id === selected };
}

export function markersOf(view: MasterView, selected: string | undefined, t: Translate<'common'>): Marker[] {
  return view.things
    .filter((thing) => !(isShip(thing) && thing.withdrawn))
    .map((thing) => markerOf(view, thing, selected, t));
}

export function hazardsOf({ things }: Pick<MasterView, 'things'>): Hazard[] {
  return things.flatMap((thing) => {
    const quirk = thing.kind === 'unknown' ? thing.quirk : null;
    if (quirk?.type !== 'mine' && quirk?.type !== 'nebula') return [];
    return [{ id: thing.id, at: thing.at, reach: quirk.radius, type: quirk.type }];
  });
}
