import { hunt as words } from '../../../words/texts/generator/plots/hunt.ts';
import { appears, character, circuit, hidingPlace, raider } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The prize is aboard a ship of the Master's, which must be beaten first. */
export const hunt: Plot = {
  id: 'hunt',
  picture: 'duel',
  parts: (stage) => ({
    opening: appears(
      character(words, {
        kind: 'ship',
        class: 'cutter',
        race: 'zhaur',
        at: '$lair',
        cargo: [stage.prize],
        orders: { patrol: circuit(stage, 2) },
      }),
    ),
    near: '$rumour',
    twist: raider(stage, words.own.mate),
    draws: hidingPlace('lair', stage.prize, stage.at(0), 2),
    things: [
      { id: 'victim', kind: 'wreck', name: words.own.victim, at: stage.claim(3, 0.1), nature: words.own.nature },
    ],
    events: [
      { when: { round: 1 }, effects: { reveal: 'victim' } },
      { when: { destroyed: 'character' }, effects: { beat: words.own.sunk, id: 'sunk' } },
    ],
    epilogue: [{ after: 'sunk', text: words.own.gold }],
  }),
};
