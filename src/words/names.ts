import { type Post, ROLES } from '../rules/crew.ts';
import type { WhoView } from '../views/types.ts';
import type { Translate } from './translator.ts';

/** What has no name shows as its kind and number: a crew's own contact number, or for the Master its id. */
export function nameOf({ id, kind, name }: WhoView, t: Translate): string {
  if (name === null) return `${t(`terms.kind.${kind}`)} ${id}`;
  if (kind === 'wreck') return t('terms.wreckOf', { name });
  return kind === 'pod' ? t('terms.podOf', { name }) : name;
}

export function postName({ roles, title }: Post, t: Translate): string {
  const jobs = roles.length === ROLES.length ? [t('terms.wholeBridge')] : roles.map((role) => t(`terms.role.${role}`));
  return [...jobs, ...(title === null ? [] : [title])].join(', ');
}
