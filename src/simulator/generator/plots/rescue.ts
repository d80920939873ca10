import { rescue as words } from '../../../words/texts/generator/plots/rescue.ts';
import { appears, character, hidingPlace } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The prize is in a wreck that has to be located, with a creature beside it. */
export const rescue: Plot = {
  id: 'rescue',
  picture: 'liner',
  parts: (stage) => ({
    opening: [
      ...appears({ id: 'liner', kind: 'wreck', name: words.own.liner, at: '$wreckage', cargo: [stage.prize] }),
      { create: { id: 'cub', kind: 'creature', name: words.own.creature, at: '$rumour', drain: 40 } },
    ],
    near: '$rumour',
    twist: appears({ id: 'mother', kind: 'creature', name: words.own.mother, at: stage.at(0), drain: 100, speed: 3 }),
    draws: hidingPlace('wreckage', words.own.liner, stage.at(0), 3),
    ships: [character(words, { class: 'cutter', at: stage.claim(3, 0.85), power: { shields: 1, radar: 3 } })],
    events: [{ when: { board: 'liner' }, effects: { beat: words.own.boarded } }],
  }),
};
