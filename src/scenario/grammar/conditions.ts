import { z } from 'zod';
import { MOST } from '../../rules/model/setup.ts';
import { key, withTraits } from '../fields.ts';
import { isWritten, type Spot, under } from '../spots.ts';
import { id, omissible, whole } from '../values.ts';

const crewCount = whole(1, MOST.crews);
const presence = withTraits(id, { control: { type: 'presence' } });

export const CREWS_KEYS = {
  min: key(crewCount.optional(), 'The fewest crews that can play. Default: all that are listed.', { label: 'fewest' }),
  usual: key(crewCount.optional(), 'How many play unless the host chooses. Default: the most.'),
  max: key(crewCount.optional(), 'The most: as many as there are ships for crews.', { label: 'most' }),
};
export const crewsSchema = z.strictObject(CREWS_KEYS);

export const CONDITION_KEYS = {
  minCrews: key(crewCount.optional(), 'With at least so many crews.'),
  maxCrews: key(crewCount.optional(), 'With at most so many crews.'),
  with: key(presence.optional(), 'With this ship, thing or role, or this word of a “oneOf”.', { blank: 'whatever' }),
  without: key(presence.optional(), 'Without this ship, thing, role or word.', { blank: 'whatever' }),
};
export const conditionSchema = z.strictObject(CONDITION_KEYS);
export type Condition = z.output<typeof conditionSchema>;

/** The keys at the top of a file that make one game differ from another. */
export const VARYING = ['crews', 'roles', 'draws'] as const;

export function mayVary(root: Spot): boolean {
  return VARYING.some((top) => isWritten(under(root, top)));
}

/** For whatever may be left out of a game. It is taken off before the game's own scenario is read. */
export const ONLY = {
  only: key(omissible(conditionSchema), 'It is in a game only if all of this holds.', {
    isCondition: true,
    hint: 'only',
    more: true,
    offered: (_, root) => mayVary(root),
  }),
};
