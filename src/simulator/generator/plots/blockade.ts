import { blockade as words } from '../../../words/texts/generator/plots/blockade.ts';
import { callAtPort, character, planet, READY } from '../blocks.ts';
import type { Plot } from '../plot.ts';

const MINES = ['mine-a', 'mine-b', 'mine-c'];

/** Every crew gets a cargo of its own, and the fight is for the one berth where it can be unloaded. */
export const blockade: Plot = {
  id: 'blockade',
  picture: 'convoy',
  start: 'rim',
  bound: 'besieged',
  // With more, nobody keeps the berth for a turn.
  mostCrews: 5,
  parts: (stage) => ({
    task: callAtPort,
    opening: [],
    twist: [{ orders: { guard: 'besieged' }, to: 'character' }],
    draws: MINES.map((id, n) => ({
      id: `${id}-cell`,
      name: words.own.mine,
      near: stage.at(3, n / MINES.length),
      within: 1,
    })),
    ships: [character(words, { class: 'battleship', race: 'brannik', at: stage.at(2, 0.1) })],
    things: [
      { ...planet('besieged', stage.word, stage.at(0), words.own.life), berths: 1 },
      ...MINES.map((id) => ({ id, kind: 'mine', name: words.own.mine, at: `$${id}-cell`, damage: 2, radius: 0 })),
    ],
    events: [{ when: READY, times: 'each', effects: { item: stage.prize } }],
  }),
};
