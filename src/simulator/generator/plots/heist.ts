import { heist as words } from '../../../words/texts/generator/plots/heist.ts';
import { character, landmark, prizeAt } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The prize lies in a vault in the middle, and each crew has its own buyer. */
export const heist: Plot = {
  id: 'heist',
  picture: 'outpost',
  parts: (stage) => ({
    opening: [{ remove: 'vault' }, ...prizeAt(stage, stage.at(0))],
    near: stage.at(0),
    twist: [{ orders: 'hunt', to: 'character' }],
    ships: [character(words, { class: 'cutter', at: stage.claim(1) })],
    things: [{ id: 'vault', kind: 'unknown', name: words.own.vault, at: stage.at(0), nature: words.own.nature }],
    events: landmark('vault', words.own.knock),
  }),
};
