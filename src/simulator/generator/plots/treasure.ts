import { treasure as words } from '../../../words/texts/generator/plots/treasure.ts';
import { character, READY, rumourOf } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The first has the gold. */
const HULKS = ['galleon', 'decoy-a', 'decoy-b'];

/** The prize is in one of three wrecks, and the other two are traps. */
export const treasure: Plot = {
  id: 'treasure',
  picture: 'nebula',
  parts: (stage) => ({
    // Names, cells and the order of the news are all drawn, so that none gives the gold away.
    opening: [
      ...HULKS.map((id, n) => ({
        create: {
          id,
          kind: 'wreck',
          name: `$hulls.${n + 1}`,
          at: `$graves.${n + 1}`,
          ...(n === 0 && { cargo: [stage.prize] }),
        },
      })),
      ...HULKS.map((_, n) => ({ reveal: `$sighted.${n + 1}`, to: 'all' })),
    ],
    near: '$rumour',
    twist: [{ energy: -150 }],
    draws: [
      { id: 'hulls', name: words.own.hulls, shuffle: ['Santa Rita', 'Santa Marta', 'Santa Lucia'] },
      { id: 'graves', name: words.own.graves, shuffle: [0, 1, 2].map((third) => stage.claim(3, third / 3 + 0.1)) },
      { id: 'sighted', name: words.own.sighted, shuffle: HULKS },
      rumourOf(stage.at(0), 1),
    ],
    ships: [character(words, { class: 'cutter', race: 'tessil', at: stage.claim(1), power: { shields: 1, radar: 3 } })],
    events: [
      { when: READY, times: 'each', effects: { message: words.own.which } },
      ...HULKS.slice(1).map((id) => ({
        when: { board: id },
        effects: [{ message: words.own.trap }, { damage: 2 }, { beat: words.own.sprung }],
      })),
    ],
  }),
};
