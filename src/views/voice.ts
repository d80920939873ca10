import type { Whereabouts } from '../rules/model/bargains.ts';
import type { Voice } from '../rules/model/thing-setup.ts';
import type { Channel, Ship, World } from '../rules/model/world.ts';
import { thingById } from '../rules/step.ts';

/** A ship's voice, with the places that it knows as they are now. One that is off the map is left out. */
export function voiceOf(world: World, { voice, control }: Ship): Voice<Whereabouts> | null {
  if (!voice || control !== 'master') return null;
  const knows = voice.knows?.flatMap((lore) => {
    const thing = thingById(world, lore.place);
    if (!thing || ('withdrawn' in thing && thing.withdrawn)) return [];
    return [{ ...lore, place: { kind: thing.kind, name: thing.name, at: thing.at } }];
  });
  return { ...voice, knows };
}

export function voiceOn(world: World, { ends }: Channel): Voice<Whereabouts> | null {
  const ships = world.ships.filter(({ id }) => ends.some(({ ship }) => ship === id));
  return ships.map((ship) => voiceOf(world, ship)).find(Boolean) ?? null;
}
