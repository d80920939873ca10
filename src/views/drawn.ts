import { inLanguage, type Language } from '../rules/model/text.ts';
import type { World } from '../rules/model/world.ts';
import { shipById } from '../rules/step.ts';
import type { DrawnLine } from './types.ts';

/** This evening's truth, for the Master alone. */
export function drawnLines(world: World, language: Language): readonly DrawnLine[] {
  const { roles = [], draws = [] } = world.drawn ?? {};
  const dealt = roles.map(({ name, ship }) => ({ name, result: shipById(world, ship)?.name ?? ship }));
  return inLanguage([...dealt, ...draws], language);
}
