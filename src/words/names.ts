import { type Post, type Role, ROLES } from '../rules/model/crew.ts';
import type { WhoView } from '../views/types.ts';
import type { Translate } from './translate.ts';

/** What has no name shows as its kind and number: a crew's own contact number, or for the Master its id. */
export function nameOf({ id, kind, name }: WhoView, t: Translate<'common'>): string {
  if (name === null) return `${t(`terms.kind.${kind}`)} ${id}`;
  if (kind === 'wreck') return t('terms.wreckOf', { name });
  return kind === 'pod' ? t('terms.podOf', { name }) : name;
}

/** The far end of a channel, which is the Master when it is no ship. */
export function peerName(peer: WhoView | null, t: Translate<'common'>): string {
  return peer ? nameOf(peer, t) : t('terms.role.master');
}

/** A crew goes by its ship's name, or by its number if the ship has none. */
export function crewName(
  { name, number }: Readonly<{ name: string | null; number: number }>,
  t: Translate<'common'>,
): string {
  return name ?? t('terms.crew', { number });
}

export function roleNames(roles: readonly Role[], t: Translate<'common'>): string {
  return postName({ roles, title: null }, t);
}

export function postName({ roles, title }: Post, t: Translate<'common'>): string {
  const jobs = roles.length === ROLES.length ? [t('terms.wholeBridge')] : roles.map((role) => t(`terms.role.${role}`));
  return [...jobs, ...(title === null ? [] : [title])].join(', ');
}
