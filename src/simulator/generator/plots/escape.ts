import { escape as words } from '../../../words/texts/generator/plots/escape.ts';
import { character, circuit, hidingPlace, prizeAt, raider } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The prize is thrown out of a ship of the Master's, which then patrols where the fight is. */
export const escape: Plot = {
  id: 'escape',
  picture: 'worlds',
  parts: (stage) => ({
    opening: [...prizeAt(stage, '$hatch'), { orders: { patrol: circuit(stage, 3) }, to: 'character' }],
    near: '$rumour',
    twist: raider(stage, words.own.launch),
    draws: hidingPlace('hatch', stage.prize, stage.at(0), 2),
    ships: [character(words, { class: 'battleship', at: stage.claim(stage.rim) })],
  }),
};
