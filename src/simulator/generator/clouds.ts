// The clouds that hide the crews' places, and what else drifts in them.
import { bilingual } from '../../words/texts/bilingual.ts';
import { common } from '../../words/texts/generator/common.ts';
import { nth } from './luck.ts';
import type { Role, Stage, Written } from './plot.ts';

const BOAT_ENERGY = 80;

/** In a large party, roles share clouds. */
export function cloudId(role: Role, { roles, spots }: Stage): string {
  return `cloud-${(roles.indexOf(role) % spots.length) + 1}`;
}

/** The clouds take their `names` in turn. Their lifeboats pass for the place that is sought, but repay with fuel. */
export function cloudsOf(stage: Stage, names: readonly string[]): Written[] {
  const { roles, spots, search, strays } = stage;
  if (!search.clouded) return [];
  return [
    ...roles.slice(0, spots.length).map((role, n) => ({
      id: cloudId(role, stage),
      kind: 'nebula',
      name: bilingual((t) => t('common.cloud', { name: nth(names, n) })),
      at: role.spot,
      radius: search.within,
    })),
    ...strays.map((at, n) => ({
      id: `boat-${n + 1}`,
      kind: 'derelict',
      name: bilingual((t) => t('common.boat.name', { number: n + 1 })),
      at,
      energy: BOAT_ENERGY,
      nature: common.boat.nature,
    })),
  ];
}
