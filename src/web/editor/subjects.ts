import { cellName, parseCell } from '../../rules/model/space.ts';
import { type Language, textLanguageFor } from '../../rules/model/text.ts';
import type { Path } from '../../scenario/faults.ts';
import type { Fields } from '../../scenario/fields.ts';
import { THINGS } from '../../scenario/grammar/things.ts';
import type { Placed } from '../../scenario/outline.ts';
import { type Spot, under, written } from '../../scenario/spots.ts';
import { inAnyCase } from '../../scenario/values.ts';
import { TOP, variantAt } from '../../scenario/walk.ts';
import { fill, type Translate } from '../../words/translate.ts';
import { meaning } from './grammar/names.ts';
import { type Reading, wordsAt } from './text/reading.ts';

export const PAGE_NAMES = ['scenario', 'table', 'rules', 'epilogue'] as const;
const LISTS = ['ships', 'things', 'events', 'roles', 'draws'] as const;
export type List = (typeof LISTS)[number];

/** What the form beside the map is about. */
export type Subject = readonly [page: (typeof PAGE_NAMES)[number]] | readonly [list: List, index: number];

/** The keys at the top of a file that a page shows. */
export function fieldsOn(name: (typeof PAGE_NAMES)[number]): Fields {
  return Object.fromEntries(Object.entries(TOP).filter(([, { page = 'scenario' }]) => page === name));
}

export function subjectOf([first, second]: Path): Subject {
  const list = LISTS.find((name) => name === first);
  if (list && typeof second === 'number') return [list, second];
  return [PAGE_NAMES.find((page) => page === first || String(first) in fieldsOn(page)) ?? 'scenario'];
}

/** A ship or thing with no name goes by its sort and its cell. A role or a draw goes by the word that its signs use. */
export function nameOf(thing: Spot, language: Language, t: Translate<'editor'>): string {
  const name = wordsAt(under(thing, 'name'), language);
  if (name) return name;
  if (thing.path[0] === 'roles' || thing.path[0] === 'draws') return written(under(thing, 'id')) || '?';
  const sort = thing.path[0] === 'ships' ? 'ship' : inAnyCase([...THINGS.names, 'ship'], written(under(thing, 'kind')));
  const cell = parseCell(written(under(thing, 'at')));
  return `${t(`editor.sort.${sort ?? 'unknown'}`)}${cell ? ` (${cellName(cell)})` : ''}`;
}

/** What the map and the list call a ship or thing. A name that is drawn is given as in the game on show. */
export function labelOf(thing: Placed, { sample }: Reading, language: Language, t: Translate<'editor'>): string {
  const { id, spot } = thing;
  const name = wordsAt(under(spot, 'name'), language);
  const isDrawn = id !== null && name.includes('$') && sample?.cast.has(spot);
  return (isDrawn && sample?.meanings.nameOf(id, textLanguageFor(language))) || name || sortOf(thing, t);
}

export function subjectName(subject: Subject, root: Spot, language: Language, t: Translate<'editor'>): string {
  if (subject.length === 1) return t(`editor.page.${subject[0]}`);
  return subject[0] === 'events'
    ? `${t('editor.field.event')} ${subject[1] + 1}`
    : nameOf(under(root, ...subject), language, t);
}

/** What a thing is, in a word or two. */
export function sortOf({ spot, sort, control }: Placed, t: Translate<'editor'>): string {
  if (spot.path[0] === 'roles') return t('editor.field.role');
  return sort === 'ship' ? t(`editor.tool.${control ?? 'crew'}`) : t(`editor.sort.${sort ?? 'unknown'}`);
}

/** An event, known by what sets it off. */
export function cueOf(reading: Reading, event: Spot, language: Language, t: Translate<'editor'>): string {
  const cue = variantAt('cue', under(event, 'when'));
  if (!cue) return t('editor.field.event');
  const field = cue.fields[cue.name];
  const spot = under(event, 'when', cue.name);
  const meant = field?.type === 'target' ? meaning(reading, field, spot) : null;
  const about = meant && meant !== 'all' && 'spot' in meant ? nameOf(meant.spot, language, t) : wordsAt(spot, language);
  return `${fill(t, cue.label, {})}: ${about}`;
}
