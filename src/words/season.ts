import { POINTS_BY_PLACE, POINTS_FOR_PLAYING } from '../views/season.ts';
import type { Translate } from './translate.ts';

export function pointsRule(t: Translate<'season'>): string {
  const [first, second, third] = POINTS_BY_PLACE;
  return t('season.table.rule', { first, second, third, others: POINTS_FOR_PLAYING });
}

export function usualSeasonName(t: Translate<'season'>): string {
  return t('season.next.usualName', { year: String(new Date().getFullYear()) });
}
