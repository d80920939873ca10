// Each ship reads a name in its own language if it knows the thing, and otherwise as it was said. People's words go as
// they typed them: a name that came translated would show that the sender truly knows the thing.
import { objectivesOf } from '../missions/goals.ts';
import type { Goods, Landmark, Terms } from '../model/bargains.ts';
import type { Text } from '../model/text.ts';
import type { Ship } from '../model/world.ts';
import { sameItem } from '../ship/cargo.ts';

function among(known: readonly (Text | null)[], said: Text): Text {
  return known.find((name) => name !== null && sameItem(name, said)) ?? said;
}

export function goodsKnownTo({ cargo, mission, knowledge }: Ship, { energy, item }: Goods): Goods {
  if (item === null) return { energy, item };
  const wanted = objectivesOf(mission?.goal).flatMap((objective) => ('item' in objective ? [objective.item] : []));
  const readings = knowledge.contacts.flatMap(({ findings }) => findings.map(({ reading }) => reading));
  const scanned = readings.flatMap((reading) => ('cargo' in reading ? reading.cargo : []));
  return { energy, item: among([...cargo, ...wanted, ...scanned], item) };
}

export function placeKnownTo<Place extends Landmark>({ knowledge, hearsay }: Ship, place: Place): Place {
  const known = [...knowledge.contacts, ...hearsay].map(({ name }) => name);
  return place.name === null ? place : { ...place, name: among(known, place.name) };
}

export function termsKnownTo<Place extends Landmark>(ship: Ship, terms: Terms<Place>): Terms<Place> {
  return { ...goodsKnownTo(ship, terms), place: terms.place && placeKnownTo(ship, terms.place) };
}

/** The computer reads its view in English and must be understood in every room, so it speaks both languages. */
export function isBilingual({ control }: Ship): boolean {
  return control !== 'crew';
}
