import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import type { Strength } from '../../../src/rules/model/control.ts';
import type { News } from '../../../src/rules/model/news.ts';
import { cellName } from '../../../src/rules/model/space.ts';
import { shipById } from '../../../src/rules/step.ts';
import { playThrough } from '../../../src/simulator/game.ts';
import { setupOf } from '../scenario.ts';
import { scenarioOf } from '../scene.ts';

/** Ships and things, each as the inside of a YAML flow mapping. */
export function sector(ships: string[], things: string[] = [], lastRound = 40) {
  const list = (entries: string[]) => entries.map((entry) => `{ ${entry} }`).join(', ');
  return scenarioOf({ map: { width: 20, height: 20 }, table: { lastRound }, ships: list(ships), things: list(things) });
}

/** A whole game flown by the computer. */
export function flight(scenario: string, strength: Strength = 'veteran', seed = 1) {
  const duties = [...playThrough(setupOf(scenario), seed, () => DOCTRINES[strength])];
  const events = duties.flatMap(({ decision }) => decision.events);
  const end = duties.at(-1).decision.world;
  const told = (ship: string, type: News['type']) =>
    events.flatMap(({ to, news }) => (to === ship && news.type === type ? [news] : []));
  const path = (ship: string) => told(ship, 'moved').map(({ to }) => cellName(to));
  return { duties, end, told, path, ship: (id: string) => shipById(end, id) };
}
