import { type Cell, distance, MILLION_KM_A_CELL } from '../../rules/model/space.ts';
import type { ContactView, CrewView } from '../../views/types.ts';
import type { Translate } from '../../words/translate.ts';

/** What is on the radar, then the rest of the chart, each nearest first. */
export function allContacts(view: CrewView): ContactView[] {
  const away = (contact: ContactView): number => distance(view.ship.at, contact.at);
  return [view.sheet.contacts, view.offRadar].flatMap((group) => group.toSorted((a, b) => away(a) - away(b)));
}

export function isOnRadar(view: CrewView, contact: ContactView): boolean {
  return view.sheet.contacts.some(({ id }) => id === contact.id);
}

export function lastSeen(view: CrewView, contact: ContactView, t: Translate<'bridge'>): string {
  if (isOnRadar(view, contact)) return t('bridge.contact.onRadar');
  if (contact.round === null) return t('bridge.contact.charted');
  return t('bridge.contact.seen', { round: Math.max(1, contact.round) });
}

/** R16 */
export function distanceInWords(from: Cell, to: Cell, t: Translate<'common'>): string {
  const cells = distance(from, to);
  return cells === 0 ? t('terms.sameCell') : t('terms.distance', { cells, km: cells * MILLION_KM_A_CELL });
}

/** T6: the mission is kept from boarders' eyes. */
export function hasVisitors(view: CrewView): boolean {
  return view.visitors.some(({ stage }) => stage === 'away');
}
