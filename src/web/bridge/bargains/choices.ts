// What a crew is likely to put in a bargain, so that most offers need no typing.
import { answers, sameWhereabouts } from '../../../rules/bargains/terms.ts';
import type { Landmark, Whereabouts } from '../../../rules/model/bargains.ts';
import type { Kind } from '../../../rules/model/contacts.ts';
import { cellName, parseCellOn } from '../../../rules/model/space.ts';
import type { InLanguage } from '../../../rules/model/text.ts';
import { onChart } from '../../../rules/orders/situation.ts';
import { holds } from '../../../rules/ship/cargo.ts';
import { dueObjectives } from '../../../views/objectives.ts';
import type { CrewView, WhoView } from '../../../views/types.ts';
import { allContacts } from '../contacts.ts';

export type Asked = InLanguage<Landmark>;
export type Told = InLanguage<Whereabouts>;

/** A place as it stands in a form, where the name may be blank and the cell half typed. */
export type TypedPlace = Readonly<{ kind: Kind; name: string; cell: string }>;

/** What the crew can tell of, that fits what is `asked`: what stays put first, its own ship last. No cloud is news. */
export function knownPlaces(view: CrewView, peer: WhoView, asked: Asked | null): Told[] {
  const moves = ({ kind }: Told): number => Number(kind === 'ship' || kind === 'pod');
  const charted = allContacts(view).filter(({ id, cloud }) => id !== peer.id && cloud === undefined);
  const heard = view.hearsay.filter(({ from }) => from.id !== peer.id);
  return [...charted.toSorted((a, b) => moves(a) - moves(b)), ...heard, view.ship]
    .map(({ kind, name, at }) => ({ kind, name, at }))
    .filter((place, index, all) => all.findIndex((other) => sameWhereabouts(other, place)) === index)
    .filter((place) => !asked || answers(place, asked));
}

export function typedPlace({ kind, name, at }: Asked & Partial<Told>): TypedPlace {
  return { kind, name: name ?? '', cell: at ? cellName(at) : '' };
}

export function firstPlace(view: CrewView, peer: WhoView, asked: Asked | null): TypedPlace {
  return typedPlace(knownPlaces(view, peer, asked)[0] ?? asked ?? { kind: 'planet', name: null });
}

export function landmarkOf({ kind, name }: TypedPlace): Asked {
  return { kind, name: name.trim() || null };
}

export function placeOf(view: CrewView, typed: TypedPlace): Told | null {
  const at = parseCellOn(view.map, typed.cell);
  return at && { ...landmarkOf(typed), at };
}

/** The kind of thing that the mission has yet to find. */
export function soughtPlace({ mission }: CrewView): TypedPlace {
  const aims = dueObjectives(mission?.goal).flatMap((goal) => [goal, ...('to' in goal && goal.to ? [goal.to] : [])]);
  const [kind = 'planet'] = aims.flatMap((aim) => ('target' in aim && aim.target === null ? [aim.kind] : []));
  return typedPlace({ kind, name: null });
}

/** What a scan has shown in the other's hold, and what the mission lacks. */
export function soughtItems(view: CrewView, peer: WhoView): string[] {
  const scanned = onChart(view, peer.id)?.findings.flatMap(({ reading }) => ('cargo' in reading ? reading.cargo : []));
  const needed = dueObjectives(view.mission?.goal).flatMap((goal) => ('item' in goal ? [goal.item] : []));
  return [...new Set([...(scanned ?? []), ...needed.filter((item) => !holds(view.ship, item))])];
}
