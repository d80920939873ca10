import type { Surprise } from '../rules/model/seal.ts';
import { cellName } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import { mention } from './names.ts';
import { refusalSentence } from './refusals.ts';
import type { Translate } from './translate.ts';

/** A crew has seconds to read these, and the chart shows the rest. */
const MOST_TOLD = 4;

function surpriseSentence(surprise: InLanguage<Surprise>, t: Translate<'game'>): string {
  if (surprise.type === 'illegal') return refusalSentence(surprise.refusal, t);
  if (surprise.type === 'news') return t('events.surprise.news');
  const sighting = { target: mention(surprise.target, t), at: cellName(surprise.target.at) };
  return surprise.type === 'moved'
    ? t('events.surprise.moved', { ...sighting, from: cellName(surprise.from) })
    : t(`events.surprise.${surprise.type}`, sighting);
}

/** T8: what has changed since an order was sealed. That it has become illegal comes first. */
export function surpriseSentences(surprises: readonly InLanguage<Surprise>[], t: Translate<'game'>): string[] {
  const told = surprises
    .toSorted((a, b) => Number(b.type === 'illegal') - Number(a.type === 'illegal'))
    .slice(0, MOST_TOLD)
    .map((surprise) => surpriseSentence(surprise, t));
  const count = surprises.length - told.length;
  return count > 0 ? [...told, t('events.surprise.more', { count })] : told;
}
