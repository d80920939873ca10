import { readdirSync, readFileSync } from 'node:fs';
import { written } from '../../../src/scenario/spots.ts';
import { idsIn, renaming } from '../../../src/web/editor/grammar/names.ts';
import { changed } from '../../../src/web/editor/text/changes.ts';
import { readingOf } from '../../../src/web/editor/text/reading.ts';

const FOLDER = new URL('../../../scenarios/', import.meta.url);
const REALMS = ['thing', 'objective', 'beat', 'class', 'race'] as const;

export const SHIPPED_NAMES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);

/** A marked id, one that Plancia issues in play, or what is left of a phrase that could not be put together. */
const AN_ID =
  /zq\d+|(?:ship|pod|wreck|planet|station|unknown|request|channel|party|deal)-\d+|practice-[a-z]+|\{\{|undefined|NaN|\[object/g;

/** Each id in the text, with some words either side. */
export function idsShownIn(text: string) {
  return [...text.matchAll(AN_ID)].map(({ index }) => text.slice(Math.max(0, index - 40), index + 40));
}

/**
 * A shipped scenario whose every id is `zq` and a number. Its own ids are ordinary words, such as its ships' names,
 * and could not be told from what ought to be shown.
 */
export function withMarkedIds(name: string) {
  const text = readFileSync(new URL(`${name}.yaml`, FOLDER), 'utf8');
  const marks = new Map<string, string>();
  const reading = readingOf(text)!;
  const values = new Map<string, Parameters<typeof changed>[1][number]>();
  const signs = (words: string) =>
    words.replaceAll(/\$(\w+(?:-\w+)*)/g, (sign, id: string) => {
      const mark = marks.get(`thing ${id.toLowerCase()}`);
      return mark ? `$${mark}` : sign;
    });
  for (const realm of REALMS) {
    for (const id of idsIn(reading, realm)) {
      const key = `${realm} ${written(id).toLowerCase()}`;
      const mark = marks.get(key) ?? `zq${marks.size}`;
      marks.set(key, mark);
      // One text may hold several signs, so those are replaced afterwards, all at once.
      for (const change of renaming(reading, realm, id, mark)) {
        if ('to' in change && change.to === mark) values.set(change.set.join(), change);
      }
    }
  }
  return signs(changed(text, [...values.values()]));
}
