import type { InLanguage } from '../../rules/model/text.ts';
import type { Award, Highlight } from '../../views/debrief/types.ts';
import { termsWords } from '../../words/bargains.ts';
import { fill, type Translate } from '../../words/translate.ts';
import type { Cast } from './replay.ts';

type Told = Readonly<{ title: string; story: string }>;

/** A beat goes under the name of the ship that set it off. */
export function highlightInWords(
  { type, ship, other, count, text = '', terms }: InLanguage<Highlight>,
  { name }: Pick<Cast, 'name'>,
  t: Translate<'game' | 'debrief'>,
): Told {
  const values = {
    ship: name(ship),
    other: name(other),
    figure: count,
    cells: count === 0 ? t('debrief.sameCell') : t('debrief.cellsAway', { cells: t('terms.cells', { count }) }),
    turns: t('debrief.turns', { count }),
    text,
    ...(terms && { give: termsWords(terms.give, t), get: termsWords(terms.get, t) }),
  };
  return {
    title: type === 'beat' && ship !== null ? name(ship) : t(`debrief.highlight.${type}.title`),
    story: fill(t, `debrief.highlight.${type}.story`, values),
  };
}

export function awardInWords({ type, count, rank }: Award, t: Translate<'debrief'>): Told {
  const deed = t(`debrief.award.${type}.deed`, { count });
  return { title: t(`debrief.award.${type}.title`), story: rank ? `${deed} ${t(`debrief.rank.${rank}`)}` : deed };
}
