import { answers, sameLandmark } from '../../rules/bargains/terms.ts';
import type { Landmark, Whereabouts } from '../../rules/model/bargains.ts';
import { type Cell, cellsWithin, distance } from '../../rules/model/space.ts';
import { memoize } from '../../rules/model/memoize.ts';
import type { ContactView, WhoView } from '../../views/types.ts';
import { contactNumbered, isMissing, least, type Mind, whim } from '../mind.ts';
import { ILL_WILL, wouldCheat } from './trust.ts';
import { costOfPlace } from './worth.ts';

/** A place that we could send, and what sending it would cost us. */
export type Ware = Readonly<{ place: Whereabouts; cost: number }>;

/** Nearer than this to the buyer, its own radar is likely to show the place, or to show up a lie at once. */
const IN_ITS_SIGHT = 5;
const WILD_CHASE = 9;

function cellOf(mind: Mind, peer: WhoView): Cell {
  return contactNumbered(mind, peer.id)?.at ?? mind.view.ship.at;
}

/** The places that every chart shows from the start have the first numbers, in reading order. */
const commonKnowledge = memoize(({ chart, memory }: Mind): ContactView[] => {
  const numbered = chart.toSorted((a, b) => Number(a.id) - Number(b.id));
  const end = numbered.findIndex(({ id, kind, at }, n) => {
    const before = numbered[n - 1]?.at ?? at;
    return (
      (kind !== 'planet' && kind !== 'station') || memory.located.has(id) || (at.y - before.y || at.x - before.x) < 0
    );
  });
  return end < 0 ? numbered : numbered.slice(0, end);
});

/** Not on every chart from the start, nor a cloud that nobody can miss, and still there for all we know. */
function isNews(mind: Mind, contact: ContactView): boolean {
  const { memory, view } = mind;
  const moves = contact.kind === 'pod' || memory.roving.has(contact.id);
  if (contact.cloud !== undefined || isMissing(mind, contact) || memory.salvaged.has(contact.id)) return false;
  if (!moves && memory.located.has(contact.id)) return true;
  return moves || contact.kind === 'ship'
    ? (contact.round ?? -1) >= view.round - 1
    : !commonKnowledge(mind).includes(contact);
}

/** Out of the buyer's sight, and as far from us as may be. */
function falseCell(mind: Mind, peer: WhoView, truth: Cell | undefined): Cell | undefined {
  const { map, ship } = mind.view;
  const from = cellOf(mind, peer);
  const cells = cellsWithin(map, from, WILD_CHASE).filter(
    (cell) => distance(cell, from) > IN_ITS_SIGHT && (!truth || distance(cell, truth) > IN_ITS_SIGHT),
  );
  return least(cells, (cell) => 6 * whim(mind, 3_000_000 + cell.x + cell.y * map.width) - distance(cell, ship.at));
}

/**
 * The places that we could send to `peer`, or those that answer what it has `asked`, the likeliest to be wanted first.
 * A crew that would cheat sends a false cell for a secret, or for a thing that it has never seen.
 */
export function wares(mind: Mind, peer: WhoView, sent: readonly Landmark[], asked?: Landmark): Ware[] {
  const lies = wouldCheat(mind, peer, mind.view.round);
  const lie = ({ kind, name }: Landmark, truth?: Cell): Ware[] => {
    const at = lies ? falseCell(mind, peer, truth) : undefined;
    return at ? [{ place: { kind, name, at }, cost: ILL_WILL }] : [];
  };
  const from = cellOf(mind, peer);
  const novelty = ({ id, at }: ContactView): number => distance(at, from) + (mind.memory.located.has(id) ? 20 : 0);
  const isPlainToSee = ({ at }: ContactView): boolean => distance(at, from) <= IN_ITS_SIGHT;
  const fits = (contact: ContactView): boolean => {
    if (asked?.name) return answers(contact, asked) && !isMissing(mind, contact);
    if (!isNews(mind, contact) || sent.some((place) => sameLandmark(place, contact))) return false;
    return asked ? contact.kind === asked.kind : contact.name !== null && !isPlainToSee(contact);
  };
  const known = mind.chart.filter((contact) => contact.id !== peer.id && fits(contact));
  if (known.length === 0) return asked?.name ? lie(asked) : [];
  return known
    .toSorted((a, b) => novelty(b) - novelty(a))
    .flatMap((contact) => {
      const { kind, name, at } = contact;
      const cost = costOfPlace(mind, contact);
      if (cost < Infinity) return [{ place: { kind, name, at }, cost }];
      return asked ? lie(contact, at) : [];
    });
}
