import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import type { Trigger, ScenarioEvent } from '../../rules/story/scenario-events.ts';
import type { Finding } from '../faults.ts';
import { key, REST, withTraits } from '../fields.ts';
import { byKey, form, type Form, type Forms } from '../forms.ts';
import { refs, type Use } from '../references.ts';
import { entriesOf, found, isWritten, legible, type Spot, under } from '../spots.ts';
import { cell, choice, listOf, prose, text } from '../values.ts';
import { ONLY } from './conditions.ts';
import { EFFECTS } from './effects.ts';
import { LONGEST_LIST, range, rounds } from './figures.ts';

function aimed(use: Use, description: string): Form<{ target: string }> {
  return form(key(refs.aim(use), description), {}, ({ target }) => ({ target }));
}

const FORMS: Forms<Trigger> = {
  round: form(key(rounds, 'This round begins.', { start: 3 }), {}, (round) => ({ round })),
  roundsLeft: form(
    key(rounds, 'A round begins with this many left, itself included.', { label: 'rounds', start: 3 }),
    {},
    (left) => ({ rounds: left }),
  ),
  lull: form(
    key(rounds, 'This many whole rounds go by with no shot, boarding, deal, objective or beat.', {
      label: 'rounds',
      start: 3,
    }),
    {},
    (quiet) => ({ rounds: quiet }),
  ),
  twist: form(
    key(text(LONGEST.name), 'The Master presses the button that has this name.', { label: 'name', hint: 'twist' }),
    {
      about: key(prose.optional(), 'For the Master: what it does, and when to use it.', {
        label: 'twistAbout',
        rows: 2,
      }),
      from: key(rounds.default(1), 'The first round in which it is offered.', { label: 'fromRound' }),
    },
    (name, { about, from }) => ({ name, about: about ?? null, from }),
  ),
  approach: form(
    key(refs.aim('any'), 'A ship ends a move near this ship or thing.'),
    { within: key(range.default(1), 'How near, in cells.') },
    ({ target }, { within }) => ({ target, within }),
  ),
  scan: aimed('scan', 'A ship scans this ship or thing.'),
  orbit: aimed('orbit', 'A ship enters this planet’s orbit.'),
  land: aimed('land', 'A ship lands on this planet.'),
  dock: aimed('dock', 'A ship enters this station, or comes alongside this thing.'),
  beam: aimed('beam', 'A ship beams a party here.'),
  board: aimed('board', 'A ship boards this ship or wreck.'),
  talk: aimed('talk', 'A ship has a radio channel opened with this one.'),
  destroyed: aimed('destroy', 'This ship is lost.'),
  goal: form(key(refs.objective, 'A crew does the objective with this id.', { hint: 'cueGoal' }), {}, (objective) => ({
    objective,
  })),
};

export const CUES = byKey<Trigger>('oneCue', FORMS, {
  family: 'cue',
  label: (name) => `editor.cue.${name}`,
  order: ['round', 'approach', 'orbit', 'dock', REST, 'roundsLeft', 'lull', 'twist'],
});

/** The event's cue, if it is one that no ship sets off. */
function cueWithoutDoer(event: Spot): Trigger['type'] | undefined {
  return (['round', 'roundsLeft', 'lull', 'twist', 'destroyed'] as const).find((cue) =>
    isWritten(under(event, 'when', cue)),
  );
}

/** Such an event cannot speak of the ship that set it off. */
function missingDoer(event: Spot): Finding[] {
  const cue = cueWithoutDoer(event);
  if (cue === undefined) return [];
  const effects = entriesOf(under(event, 'then'));
  const moves = effects.filter((effect) => legible(under(effect, 'move'), cell) && !isWritten(under(effect, 'to')));
  return [
    ...found(under(event, 'by'), isWritten(under(event, 'by')) && { code: 'byNobody', key: cue }),
    ...moves.flatMap((effect) => found(under(effect, 'move'), { code: 'nobodyToMove' })),
  ];
}

const effects = listOf(withTraits(EFFECTS.schema, { label: 'effect' }), 1, LONGEST_LIST);

export const EVENT_KEYS = {
  when: key(CUES.schema, 'What sets the event off.'),
  by: key(refs.aim('ship').optional(), 'The only ship that can set it off. Default: any crew.', {
    label: 'by',
    blank: 'anyCrew',
    offered: (holder) => cueWithoutDoer(holder) === undefined,
  }),
  times: key(choice(['once', 'each', 'always']).default('once'), 'Once, once for each ship, or every time.'),
  // oxlint-disable-next-line unicorn/no-thenable -- the author's word, and no function
  then: key(z.union([effects, EFFECTS.schema]), 'One effect, or a list of them.', {
    lone: true,
    expected: 'keys',
    label: 'effects',
    add: 'addEffect',
  }),
  ...ONLY,
};
const event = z.strictObject(EVENT_KEYS);

export const eventSchema: z.ZodType<ScenarioEvent> = withTraits(event, { check: missingDoer }).transform(
  ({ when, by, times, then }) => ({ when, by: by?.target ?? null, times, effects: [then].flat() }),
);
