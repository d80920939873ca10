import { type Cell, distance } from '../rules/model/space.ts';
import { holds, sameItem } from '../rules/ship/cargo.ts';
import type { ContactView } from '../views/types.ts';
import { contactNumbered, findingOn, isMissing, type Mind } from './mind.ts';
import { bearerOf, sightingOf } from './rivals/leaders.ts';
import type { RivalRecord } from './rivals/record.ts';

/** How far from where the radio last put a leader its wreck may lie. */
const WRECK_NEAR = 5;
/** The rounds that a crew gives another to answer, before it takes what it wants. */
const PATIENCE = 3;

function latestLoss({ memory }: Mind, item: string): RivalRecord['losses'][number] | undefined {
  return memory.rivals.losses.findLast((loss) => sameItem(loss.item, item));
}

/** Roughly where the item was when it last changed hands, if it ever has. */
export function lastHeardOf(mind: Mind, item: string): Cell | undefined {
  const loss = latestLoss(mind, item);
  return loss && ('near' in loss ? loss.near : contactNumbered(mind, loss.thief)?.at);
}

export function scannedAboard(contact: ContactView, item: string): boolean {
  const reading = findingOn(contact, 'cargo')?.reading;
  return reading !== undefined && 'cargo' in reading && holds(reading, item);
}

/** Where the radio, the log and the scans say that an item is. An artefact is its own item. */
export function holderOf(mind: Mind, item: string): ContactView | undefined {
  const bearer = bearerOf(mind, item);
  if (bearer) return sightingOf(mind, bearer);
  const loss = latestLoss(mind, item);
  const since = loss?.round ?? -1;
  const hasIt = (contact: ContactView): boolean => {
    if (!loss && contact.kind === 'unknown' && contact.name !== null && sameItem(contact.name, item)) return true;
    const finding = findingOn(contact, 'cargo');
    const searched = mind.memory.searched.get(contact.id) ?? -1;
    // A scan from the very round of the loss may have been made before it.
    if (finding && finding.round > since) return searched < finding.round && scannedAboard(contact, item);
    if (!loss || searched > since) return false;
    if ('thief' in loss) return contact.id === loss.thief;
    const empty = finding?.round === since && !scannedAboard(contact, item);
    return (
      contact.kind === 'wreck' && !empty && distance(contact.at, loss.near) <= WRECK_NEAR && contact.name === loss.crew
    );
  };
  return mind.chart.find(
    (contact) => contact.kind !== 'station' && contact.kind !== 'pod' && hasIt(contact) && !isMissing(mind, contact),
  );
}

/** A ship's hold may have been filled since it was last scanned. */
export function mayHoldCargo({ view }: Mind, contact: ContactView): boolean {
  if (contact.kind === 'pod' || contact.kind === 'station' || contact.cloud !== undefined) return false;
  const scanned = findingOn(contact, 'cargo')?.round;
  return scanned === undefined || (contact.kind === 'ship' && scanned < view.round - 2);
}

/** T10: the ship has promised us the item, or has yet to answer our call or our offer, so this is no time to open fire. */
export function mayHandOver({ view, memory }: Mind, { id }: ContactView, item: string): boolean {
  const promised = view.deals.some(
    ({ peer, theirs: { state, left } }) =>
      peer.id === id && state === 'owed' && left.item !== null && sameItem(left.item, item),
  );
  const called = view.round - (memory.hailed.get(id) ?? -Infinity) < PATIENCE;
  const waiting = view.hails.some((peer) => peer?.id === id) || view.offers.some(({ peer }) => peer.id === id);
  return promised || (called && waiting);
}
