import { race as words } from '../../../words/texts/generator/plots/race.ts';
import { character, landmark, raider, step } from '../blocks.ts';
import type { Plot } from '../plot.ts';

/** The first crew round the course is handed the prize, and has to get it home past all the others. */
export const race: Plot = {
  id: 'race',
  picture: 'race',
  longerStay: true,
  parts: (stage) => ({
    task: step(words.own.task, words.own.how, { dock: 'buoy' }),
    opening: [{ item: stage.prize }],
    twist: raider(stage, words.own.fans),
    ships: [character(words, { class: 'cutter', at: stage.claim(3, 0.85) })],
    things: [{ id: 'buoy', kind: 'unknown', name: words.own.buoy, at: stage.at(0) }],
    events: landmark('buoy', words.own.rounded),
  }),
};
