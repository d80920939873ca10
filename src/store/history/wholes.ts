import type { Knowledge, World } from '../../rules/model/world.ts';
import type { WholeWorld } from '../format.ts';
import { storedPatch, withStoredPatch } from './patches.ts';

/** Crews' charts are mostly alike, and in a large game they are nearly all of the world. */
export function wholeOf(world: World): WholeWorld {
  const { ships } = world;
  return {
    ...world,
    ships: ships.map((ship) => ({ ...ship, knowledge: null })),
    charts: ships.map((ship, place) => storedPatch(ships[place - 1]?.knowledge, ship.knowledge) ?? {}),
  };
}

/** What the charts have in common stays shared in memory too. Format 1 stored the world itself. */
export function worldOf(whole: WholeWorld | World): World {
  if (!('charts' in whole)) return whole;
  const { charts, ...world } = whole;
  let knowledge: unknown;
  const ships = world.ships.map((ship, place) => {
    knowledge = withStoredPatch(knowledge, charts[place]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the patch was made between two ships' knowledge
    return { ...ship, knowledge: knowledge as Knowledge };
  });
  return { ...world, ships };
}
