import type { Path } from '../../../scenario/faults.ts';
import { isKeyed, itemsOf, type Spot, under, written } from '../../../scenario/spots.ts';
import { type Filled, filledFields, variantAt } from '../../../scenario/walk.ts';
import { fill, type Translate } from '../../../words/translate.ts';
import { Kept, type Value } from '../text/changes.ts';
import { isWithin, samePath, wordsAt } from '../text/reading.ts';
import type { Setting } from './starters.ts';

const LONGEST_QUOTE = 40;

function keptIn(value: Value): Path[] {
  if (value instanceof Kept) return [value.path];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(keptIn) : [];
}

function partsOf(spot: Spot): Spot[] {
  return isKeyed(spot.value) ? Object.keys(spot.value).map((key) => under(spot, key)) : itemsOf(spot);
}

export function quoted(words: string): string {
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).trimEnd()}…` : words;
}

/** What is written at `spot` and is no part of `value`, which is to take its place: each in a few words. */
export function droppedFrom(
  { reading, language }: Setting,
  spot: Spot,
  value: Value,
  t: Translate<'editor'>,
): string[] {
  const kept = keptIn(value);
  const filled = filledFields(reading.root);
  const fieldAt = ({ path }: Spot): Filled['field'] | undefined =>
    filled.find((one) => samePath(one.spot.path, path))?.field;
  const gist = (part: Spot): string => wordsAt(part, language) || partsOf(part).map(gist).join(', ');

  function inWords(part: Spot): string[] {
    const field = fieldAt(part);
    if (field?.label === 'goals') return partsOf(part).flatMap(inWords);
    const kind = field?.type === 'variant' ? variantAt(field.family, part) : undefined;
    if (kind && Object.values(kind.fields).some(({ label }) => label === 'goals'))
      return partsOf(part).flatMap(inWords);
    const label = kind ? fill(t, kind.label, {}) : field && t(`editor.field.${field.label}`);
    const words = kind?.by === 'word' ? '' : quoted(gist(part));
    if (!kind && words === '') return [];
    return [[label ?? String(part.path.at(-1)), words].filter(Boolean).join(': ')];
  }

  function dropped(part: Spot): string[] {
    if (kept.some((path) => isWithin(part.path, path)) || part.path.at(-1) === 'kind') return [];
    if (kept.some((path) => isWithin(path, part.path))) return partsOf(part).flatMap(dropped);
    // A bare word, such as `flee`, is the pick itself, and holds nothing more.
    return part === spot && fieldAt(spot)?.type === 'variant' && written(spot) !== '' ? [] : inWords(part);
  }

  return dropped(spot);
}
