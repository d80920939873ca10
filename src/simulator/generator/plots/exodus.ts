import { exodus as words } from '../../../words/texts/generator/plots/exodus.ts';
import { character, hidingPlace, landmark, prizeAt } from '../blocks.ts';
import type { Plot } from '../plot.ts';

const FLARE = { every: 5, energy: 60 } as const;

/** The prize lies far out, and a flaring star keeps everybody short of fuel. */
export const exodus: Plot = {
  id: 'exodus',
  picture: 'beacon',
  parts: (stage) => ({
    opening: prizeAt(stage, '$shrine'),
    near: '$rumour',
    twist: [{ damage: 2 }],
    draws: hidingPlace('shrine', stage.prize, stage.at(stage.portRing + 1), 2),
    ships: [character(words, { class: 'battleship', at: stage.claim(1) })],
    things: [{ id: 'gate', kind: 'unknown', name: words.own.gate, at: stage.at(0), nature: words.own.nature }],
    events: [
      ...landmark('gate', words.own.touched),
      ...Array.from({ length: Math.floor(stage.lastRound / FLARE.every) }, (_, n) => ({
        when: { round: FLARE.every * (n + 1) },
        effects: [{ message: words.own.flare }, { energy: -FLARE.energy }],
      })),
    ],
  }),
};
