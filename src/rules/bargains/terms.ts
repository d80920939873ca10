// What the rules, the pages and the pilots all ask of a bargain's terms.
import type { Goods, Landmark, Terms, Whereabouts } from '../model/bargains.ts';
import type { ShipCommand } from '../model/commands.ts';
import { sameCell } from '../model/space.ts';
import type { Text } from '../model/text.ts';
import { sameItem } from '../ship/cargo.ts';

export function hasGoods({ energy, item }: Goods): boolean {
  return energy > 0 || item !== null;
}

export function isEmpty(terms: Terms): boolean {
  return !hasGoods(terms) && terms.place === null;
}

function sameName(a: Text | null, b: Text | null): boolean {
  return a === null || b === null ? a === b : sameItem(a, b);
}

export function sameLandmark(a: Landmark, b: Landmark): boolean {
  return a.kind === b.kind && sameName(a.name, b.name);
}

export function sameWhereabouts(a: Whereabouts, b: Whereabouts): boolean {
  return sameLandmark(a, b) && sameCell(a.at, b.at);
}

export function sameTerms(a: Terms, b: Terms): boolean {
  const samePlace = a.place && b.place ? sameLandmark(a.place, b.place) : a.place === b.place;
  return a.energy === b.energy && sameName(a.item, b.item) && samePlace;
}

/** Whether a place is of the sort asked for. With no name asked, any of that kind will do. */
export function answers(place: Landmark, asked: Landmark): boolean {
  return asked.name === null ? place.kind === asked.kind : sameLandmark(place, asked);
}

/** Whether a thing is what was told of. Either may lack a name, as an unknown object does until it is scanned. */
export function bearsOut(thing: Whereabouts, told: Whereabouts): boolean {
  return sameCell(thing.at, told.at) && (answers(thing, told) || answers(told, thing));
}

/** The terms as the other side hears them: which place, and not where. */
export function withoutCell({ energy, item, place }: Terms): Terms {
  return { energy, item, place: place && { kind: place.kind, name: place.name } };
}

/** Where bargains are off, one of the Master's ships can still tell of a place, as a scenario may need it to. */
export function mayBargain(bargains: boolean, ofTheMaster: boolean, type: ShipCommand['type']): boolean {
  return bargains || (ofTheMaster && type === 'sendPlace');
}
