import { openingKnowledge } from '../signals/knowledge.ts';
import { newBody, newShip } from '../model/setup.ts';
import { BOWS, type Cell, FACINGS } from '../model/space.ts';
import type { Step } from '../step.ts';
import { chosenFor } from './christening.ts';

const SIDE = 13;
const CENTRE: Cell = { x: 6, y: 6 };
const RING = 2;

/**
 * Practice has a sector of its own, with plain cruisers and no missions: on the real map it would show
 * each crew what it is meant to find out.
 */
export function enterPracticeSector(step: Step): void {
  const { world } = step;
  world.practice = true;
  world.twists = [];
  world.map = { width: SIDE, height: SIDE };
  world.bodies = [
    newBody({ id: 'practice-planet', kind: 'planet', name: 'Alfa', at: CENTRE, charted: true }),
    newBody({ id: 'practice-station', kind: 'station', name: 'Beta', at: { x: 9, y: 5 }, charted: true }),
    newBody({ id: 'practice-wreck', kind: 'wreck', name: 'Gamma', at: { x: 5, y: 7 }, energy: 150 }),
  ];
  const knowledge = openingKnowledge(world.bodies);
  world.ships = world.ships
    .filter((ship) => ship.control !== 'master')
    .map((ship, index) => {
      const { id, name, control, strength, number, withdrawn, issued, paper, uncarried, turnSeconds } = ship;
      const way = BOWS[FACINGS[index % FACINGS.length] ?? 'N'];
      const at = { x: CENTRE.x + way.x * RING, y: CENTRE.y + way.y * RING };
      const cruiser = newShip({ id, name: name ?? undefined, control, at }, number, { ...world, seed: ~world.seed });
      return { ...cruiser, ...chosenFor(ship), strength, withdrawn, issued, paper, uncarried, turnSeconds, knowledge };
    });
}
