import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import { MOST } from '../../rules/model/setup.ts';
import type { Voice } from '../../rules/model/thing-setup.ts';
import { key, withTraits } from '../fields.ts';
import { refs } from '../references.ts';
import { listOf, omissible, text, whole } from '../values.ts';

const speech = withTraits(text(LONGEST.speech), { rows: 2 });
const about = withTraits(text(LONGEST.speech), { label: 'cues', hint: 'cues' });
const ABOUT = 'Words or phrases with commas between them. One that ends in “-” is the start of a word.';

const answer = z.strictObject({
  about: key(about, `What a crew must mention. ${ABOUT}`),
  say: key(speech, 'What the ship answers.'),
});

const lore = z.strictObject({
  place: key(
    refs.aim('any').transform(({ target }) => target),
    'The id of a thing or a ship. It is told where it is at that moment.',
    { label: 'place' },
  ),
  price: key(whole(0, MOST.figure).default(0), 'The energy that it asks for it, as far as its tank has room.', {
    label: 'placePrice',
    hint: 'placePrice',
  }),
  about: key(
    omissible(about),
    `With this, it waits until a crew mentions one of these, or the place’s name. ${ABOUT}`,
    {
      label: 'onlyIfAsked',
    },
  ),
  say: key(omissible(speech), 'What it says as it tells or offers the place.'),
});

export const voiceSchema: z.ZodType<Voice> = z.strictObject({
  notes: key(
    omissible(withTraits(text(LONGEST.prose), { rows: 3 })),
    'How to play it. The Master reads this beside the reply box.',
    { label: 'character' },
  ),
  greeting: key(omissible(speech), 'What it says when a channel opens.'),
  answers: key(
    omissible(listOf(withTraits(answer, { label: 'answer' }), 0, MOST.sayings)),
    'The first that fits is given.',
    {
      add: 'addAnswer',
    },
  ),
  lines: key(
    omissible(listOf(withTraits(speech, { label: 'saying' }), 0, MOST.sayings)),
    'Said in turn when no answer fits, in place of the computer’s stock replies.',
    { label: 'sayings', add: 'addSaying' },
  ),
  knows: key(omissible(listOf(withTraits(lore, { label: 'lore' }), 0, MOST.known)), 'Places that it tells or sells.', {
    add: 'addLore',
  }),
  angry: key(omissible(speech), 'All that it says to a crew that has attacked it or cheated it.'),
  farewell: key(omissible(speech), 'What it says as it hangs up.'),
});
