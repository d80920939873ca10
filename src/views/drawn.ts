import { inLanguage, type Language } from '../rules/model/text.ts';
import type { World } from '../rules/model/world.ts';
import { shipById } from '../rules/step.ts';
import type { DrawnLine } from './types.ts';

/** This evening's truth, for the Master alone. */
export function drawnLines(world: World, language: Language): readonly DrawnLine[] {
  const { roles = [], draws = [] } = world.drawn ?? {};
  const dealt = roles.flatMap(({ id, name, ship }) => {
    const crew = shipById(world, ship);
    return crew ? [{ kind: 'role' as const, name: name === id ? '' : name, result: crew.name ?? crew.number }] : [];
  });
  return inLanguage([...dealt, ...draws.map((draw) => ({ kind: 'draw' as const, ...draw }))], language);
}
