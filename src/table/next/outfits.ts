import { isDeepStrictEqual } from 'node:util';
import type { Chosen } from '../../rules/model/livery.ts';
import { inLanguage, type Text, TEXT_LANGUAGES, withNames } from '../../rules/model/text.ts';
import type { World } from '../../rules/model/world.ts';
import { replaced, shipById } from '../../rules/step.ts';
import { soundAlike } from '../../rules/turns/christening.ts';

/** What a crew brings from an earlier game to the ship with this `id`. */
export type Outfit = Chosen & Readonly<{ id: string; name: Text | null }>;

function renamed(world: World, id: string, name: Text): World {
  return { ...world, ships: world.ships.map((ship) => (ship.id === id ? { ...ship, name } : ship)) };
}

/** Another crew's ship that had the name takes the one that has come free. */
function outfitted(world: World, { id, name, ...chosen }: Outfit): World {
  const ship = shipById(world, id);
  if (!ship) return world;
  const painted = { ...world, ships: replaced(world.ships, { ...ship, ...chosen }) };
  if (name === null) return painted;
  const namesake = world.ships.find(
    (other) =>
      other !== ship &&
      other.control !== 'master' &&
      TEXT_LANGUAGES.some((language) => soundAlike(inLanguage(name, language), other.name)),
  );
  return renamed(namesake && ship.name ? renamed(painted, namesake.id, ship.name) : painted, id, name);
}

/** For a world in its lobby, where every name is still public. The briefings take the new names too. */
export function withOutfits(world: World, outfits: readonly Outfit[]): World {
  const fitted = outfits.reduce(outfitted, world);
  const names = fitted.ships.flatMap(({ id, name }) =>
    name !== null && !isDeepStrictEqual(name, shipById(world, id)?.name) ? [[id, name] as const] : [],
  );
  return names.length > 0 ? withNames(fitted, new Map(names)) : fitted;
}
