import { z } from 'zod';
import type { Text } from '../../rules/model/text.ts';
import { key, REST, withTraits } from '../fields.ts';
import { byKey, form, type Forms } from '../forms.ts';
import { id, idOf, listOf, name, omissible, prose } from '../values.ts';
import { ONLY } from './conditions.ts';
import { LONGEST_LIST, range } from './figures.ts';

/** As it is written, since its cells and entries may name other draws. */
export type Draw = Readonly<{ id: string; name?: Text }> &
  Readonly<
    | { type: 'from'; from: string; to: string }
    | { type: 'near'; near: string; within: number }
    | { type: 'oneOf' | 'shuffle' | 'cases'; entries: readonly Text[] }
  >;

const NAMED = {
  id: key(idOf('thing'), 'What the rest of the file calls it, after a “$”.', { hint: 'drawId' }),
  name: key(omissible(name), 'What the Master reads beside the result.', { hint: 'drawName' }),
};

const corner = withTraits(id, { control: { type: 'cell' }, expected: 'cell' });
/** A number reaches the reader as text like any other, but not a text editor, so the JSON Schema is told. */
const entry = withTraits(prose.meta({ orNumber: true }), { control: { type: 'text' }, label: 'entry' });
const entries = withTraits(listOf(entry, 1, LONGEST_LIST), { label: 'entries', add: 'addEntry' });

const CASE_KEYS = {
  use: key(omissible(entry), 'A text, a number, a cell or an id. Default: no words at all.', { label: 'entry' }),
  only: key(ONLY.only, 'In which games this case holds. Default: all.', { more: undefined, hint: undefined }),
};
const cases = listOf(withTraits(z.strictObject(CASE_KEYS), { label: 'case' }), 1, LONGEST_LIST);

const FORMS: Forms<Draw> = {
  from: form(
    key(corner, 'Draw a cell in the rectangle that has this corner.'),
    { to: key(corner, 'The opposite corner.', { label: 'farCorner' }), ...NAMED },
    (from, rest) => ({ from, ...rest }),
  ),
  near: form(
    key(corner, 'Draw a cell near this one, which is often itself drawn.', { label: 'centre' }),
    { within: key(range, 'How near, in cells.', { start: 3 }), ...NAMED },
    (near, rest) => ({ near, ...rest }),
  ),
  oneOf: form(key(entries, 'Draw one of these.', { hint: 'oneOf' }), NAMED, (all, rest) => ({ entries: all, ...rest })),
  shuffle: form(key(entries, 'Shuffle these: $id.1 is the first.', { hint: 'shuffle' }), NAMED, (all, rest) => ({
    entries: all,
    ...rest,
  })),
  cases: form(
    key(cases, 'Use the first whose “only” holds.', { add: 'addCase', hint: 'cases' }),
    NAMED,
    (all, rest) => ({
      entries: all.map(({ use = '' }) => use),
      ...rest,
    }),
  ),
};

export const DRAWS = byKey<Draw>('oneDraw', FORMS, {
  family: 'draw',
  label: (type) => `editor.draw.${type}`,
  keyOrder: ['id', 'name', REST],
  shared: ONLY,
});
