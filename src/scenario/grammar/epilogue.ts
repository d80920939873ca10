import { z } from 'zod';
import { OUTCOMES, type Passage } from '../../rules/story/passage.ts';
import { key, withTraits } from '../fields.ts';
import { refs } from '../references.ts';
import { choice, listOf, prose, refuse } from '../values.ts';
import { ONLY } from './conditions.ts';
import { LONGEST_LIST } from './figures.ts';

export const PASSAGE_KEYS = {
  text: key(prose, 'What is told, if all the other keys hold.', { label: 'message', rows: 3 }),
  winner: key(refs.rival.optional(), 'This ship or role won: by its mission, unless “ending” says otherwise.', {
    blank: 'whatever',
  }),
  ending: key(
    choice(OUTCOMES).optional(),
    'A mission was completed; none was; none was, and a crew won on points; nobody won.',
    { blank: 'whatever' },
  ),
  after: key(refs.beat.optional(), 'The beat with this id happened.', { blank: 'whatever', hint: 'after' }),
  unless: key(refs.beat.optional(), 'The beat with this id did not happen.', { blank: 'whatever' }),
  ...ONLY,
};

const passage = z.strictObject(PASSAGE_KEYS).transform(({ only: _only, ...read }, context): Passage => {
  const { winner, ending, after, unless } = read;
  const isImpossible = (winner !== undefined && ending === 'nobody') || (after !== undefined && after === unless);
  return isImpossible ? refuse(context, { code: 'neverTold' }) : read;
});

export const epilogueSchema = listOf(withTraits(passage, { label: 'passage' }), 0, LONGEST_LIST);
