import { readFileSync } from 'node:fs';
import { DOCTRINES } from '../../../../src/pilots/doctrine.ts';
import type { GameEvent } from '../../../../src/rules/model/news.ts';
import type { World } from '../../../../src/rules/model/world.ts';
import { playThrough } from '../../../../src/simulator/game.ts';
import { awardsOf } from '../../../../src/views/debrief/awards.ts';
import { Chronicler, isTurn } from '../../../../src/views/debrief/chronicle.ts';
import { highlightsOf } from '../../../../src/views/debrief/highlights.ts';
import { setupOf } from '../../../support/scenario.ts';

/** A whole game between computer crews: its debrief, and the record of each command that it was made from. */
export function simulated(scenario: string, seed: number) {
  const setup = setupOf(readFileSync(`scenarios/${scenario}.yaml`, 'utf8'));
  const record: { world: World; events: GameEvent[] }[] = [];
  const chronicler = new Chronicler();
  let untold: GameEvent[] = [];
  for (const { decision } of playThrough(setup, seed, () => DOCTRINES[seed % 2 ? 'veteran' : 'officer'])) {
    const { world, events } = decision;
    untold.push(...events);
    if (record.push({ world, events }) > 1 && !events.some(isTurn) && !world.ending) continue;
    chronicler.add({ world, events: untold });
    untold = [];
  }
  const chronicle = chronicler.chronicle(record.at(-1)!.world);
  return { record, debrief: { ...chronicle, highlights: highlightsOf(chronicle), awards: awardsOf(chronicle) } };
}
