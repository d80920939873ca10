import { holds, sameItem } from '../rules/ship/cargo.ts';
import type { ContactView } from '../views/types.ts';
import { findingOn, isMissing, type Mind } from './mind.ts';

/** Where the scans say that an item is. An artefact is its own item. */
export function holderOf(mind: Mind, item: string): ContactView | undefined {
  return mind.chart.find((contact) => {
    const finding = findingOn(contact, 'cargo');
    const emptied = finding && (mind.memory.searched.get(contact.id) ?? -1) >= finding.round;
    const aboard = finding && !emptied && 'cargo' in finding.reading && holds(finding.reading, item);
    const itself = contact.kind === 'unknown' && contact.name !== null && sameItem(contact.name, item);
    return (aboard || itself) && contact.kind !== 'station' && !isMissing(mind, contact);
  });
}

/** A ship's hold may have been filled since it was last scanned. */
export function mayHoldCargo({ view }: Mind, contact: ContactView): boolean {
  if (contact.kind === 'pod' || contact.kind === 'station' || contact.cloud !== undefined) return false;
  const scanned = findingOn(contact, 'cargo')?.round;
  return scanned === undefined || (contact.kind === 'ship' && scanned < view.round - 2);
}
