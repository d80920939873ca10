// Each ship reads a name in its own language if it knows the thing, and otherwise as it was said. People's words go as
// they typed them: a name that came translated would show that the sender truly knows the thing.
import { objectivesOf } from '../missions/goals.ts';
import type { Goods, Landmark, Terms } from '../model/bargains.ts';
import { memoize } from '../model/memoize.ts';
import type { Text } from '../model/text.ts';
import type { Ship } from '../model/world.ts';
import { sameItem } from '../ship/cargo.ts';

/** A name in both languages wins over one that somebody typed in only one. */
function among(known: readonly (Text | null)[], said: Text): Text {
  const alike = [...known.filter((name) => name !== null).filter((name) => sameItem(name, said)), said];
  return alike.find((name) => typeof name !== 'string') ?? alike[0] ?? said;
}

const itemsScanned = memoize((contacts: Ship['knowledge']['contacts']): Text[] => {
  const items: Text[] = [];
  for (const { findings } of contacts) {
    for (const { reading } of findings) if ('cargo' in reading) items.push(...reading.cargo);
  }
  return items;
});

function itemsKnownTo({ cargo, mission, knowledge }: Ship): Text[] {
  const wanted = objectivesOf(mission?.goal).filter((objective) => objective.type === 'carry');
  return [...cargo, ...wanted.map(({ item }) => item), ...itemsScanned(knowledge.contacts)];
}

export function goodsKnownTo(ship: Ship, { energy, item }: Goods): Goods {
  return { energy, item: item === null ? null : among(itemsKnownTo(ship), item) };
}

/** An item may lie somewhere as an object, so a ship can name that place before it has ever seen it. */
export function placeKnownTo<Place extends Landmark>(ship: Ship, place: Place): Place {
  if (place.name === null) return place;
  const charted = [...ship.knowledge.contacts, ...ship.hearsay].map(({ name }) => name);
  return { ...place, name: among([...charted, ...itemsKnownTo(ship)], place.name) };
}

export function termsKnownTo<Place extends Landmark>(ship: Ship, terms: Terms<Place>): Terms<Place> {
  return { ...goodsKnownTo(ship, terms), place: terms.place && placeKnownTo(ship, terms.place) };
}

/** Terms that repeat a name from those just `heard` give it as it was said, though the ship may not know the thing. */
export function termsAsHeard<Place extends Landmark>(heard: readonly Terms[], terms: Terms<Place>): Terms<Place> {
  const names = heard.flatMap(({ item, place }) => [item, place?.name ?? null]);
  const { item, place } = terms;
  return {
    ...terms,
    item: item && among(names, item),
    place: place?.name ? { ...place, name: among(names, place.name) } : place,
  };
}

/** The computer reads its view in English and must be understood in every room, so it speaks both languages. */
export function isBilingual({ control }: Ship): boolean {
  return control !== 'crew';
}
