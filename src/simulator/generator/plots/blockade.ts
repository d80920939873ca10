import { blockade as words } from '../../../words/texts/generator/plots/blockade.ts';
import { character, hidingPlace, planet, prizeAt } from '../blocks.ts';
import type { Plot } from '../plot.ts';

const MINES = ['mine-a', 'mine-b', 'mine-c'];

/** The prize lies among mines. Some crews must get it to the besieged planet, and others mean it never to arrive. */
export const blockade: Plot = {
  id: 'blockade',
  picture: 'convoy',
  bound: 'besieged',
  longerStay: true,
  parts: (stage) => ({
    opening: prizeAt(stage, '$barge'),
    near: '$rumour',
    twist: [{ orders: { guard: 'besieged' }, to: 'character' }],
    draws: [
      ...hidingPlace('barge', stage.prize, stage.at(0), 1),
      ...MINES.map((id, n) => ({
        id: `${id}-cell`,
        name: words.own.mine,
        oneOf: [0, 0.5].map((further) => stage.claim(3, (n + further) / MINES.length)),
      })),
    ],
    ships: [character(words, { class: 'battleship', race: 'brannik', at: stage.claim(2, 0.1) })],
    things: [
      planet('besieged', stage.word, stage.claim(stage.portRing + 1, 0.05), words.own.life),
      ...MINES.map((id) => ({ id, kind: 'mine', name: words.own.mine, at: `$${id}-cell`, damage: 2, radius: 0 })),
    ],
  }),
};
