import type { Standing } from '../rules/model/status.ts';
import type { Translate } from './translate.ts';

/** What settled a crew's place, beyond its objectives. */
export function tieBreakInWords({ retired, hull, energy }: Standing, t: Translate<'game'>): string | null {
  if (retired) return t('master.standing.retired');
  if (hull === undefined) return null;
  return energy === undefined ? t('master.standing.hull', { hull }) : t('master.standing.energy', { hull, energy });
}
