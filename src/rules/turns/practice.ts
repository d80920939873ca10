import type { Mission } from '../missions/goals.ts';
import { openingKnowledge } from '../signals/knowledge.ts';
import { newBody, newShip } from '../model/setup.ts';
import { BOWS, type Cell, FACINGS } from '../model/space.ts';
import type { Step } from '../step.ts';
import { chosenFor } from './christening.ts';

const SIDE = 13;
const CENTRE: Cell = { x: 6, y: 6 };
const RING = 2;
const PLANET = { target: 'practice-planet', kind: 'planet' } as const;
const SHIELDS = 2;

function wayRound(place: number): Cell {
  return BOWS[FACINGS[place % FACINGS.length] ?? 'N'];
}

/** Two turns, with something for each officer. The cell is a little way round the planet, where no ship starts. */
function practiceMission(place: number): Mission {
  const [a, b] = [wayRound(place + 1), wayRound(place + 2)];
  const at = { x: CENTRE.x + a.x + b.x, y: CENTRE.y + a.y + b.y };
  const flight = [
    { type: 'reach', at, done: false },
    { type: 'orbit', ...PLANET, done: false },
  ] as const;
  const goals = [
    { type: 'sequence', goals: flight },
    { type: 'power', power: { shields: SHIELDS }, done: false },
    { type: 'scan', ...PLANET, done: false },
  ] as const;
  return { briefing: null, goal: { type: 'all', goals } };
}

/**
 * Practice has a sector of its own, with plain cruisers and a small mission that wins nothing: on the real map it would show
 * each crew what it is meant to find out.
 */
export function enterPracticeSector(step: Step): void {
  const { world } = step;
  world.practice = true;
  world.twists = [];
  world.map = { width: SIDE, height: SIDE };
  world.bodies = [
    newBody({ id: PLANET.target, kind: 'planet', name: 'Alfa', at: CENTRE, charted: true }),
    newBody({ id: 'practice-station', kind: 'station', name: 'Beta', at: { x: 9, y: 5 }, charted: true }),
    newBody({ id: 'practice-wreck', kind: 'wreck', name: 'Gamma', at: { x: 5, y: 7 }, energy: 150 }),
  ];
  const knowledge = openingKnowledge(world.bodies);
  world.ships = world.ships
    .filter((ship) => ship.control !== 'master')
    .map((ship, index) => {
      const { id, name, control, strength, number, withdrawn, issued, paper, uncarried, turnSeconds } = ship;
      const way = wayRound(index);
      const at = { x: CENTRE.x + way.x * RING, y: CENTRE.y + way.y * RING };
      const cruiser = newShip({ id, name: name ?? undefined, control, at, mission: practiceMission(index) }, number, {
        ...world,
        seed: ~world.seed,
      });
      return { ...cruiser, ...chosenFor(ship), strength, withdrawn, issued, paper, uncarried, turnSeconds, knowledge };
    });
}
