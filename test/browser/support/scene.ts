import { parse, stringify } from 'yaml';
import { smallScenario, type Variation } from '../../support/scenario.ts';

export type Scene = Pick<Variation, 'table'> & { ships?: Record<string, object>; things?: object[]; events?: string[] };

/**
 * The small scenario, with no clock unless `table` sets one: Aurora at C3, Corvo at E3, Vesta at D5, Idra and the
 * Master's Shade far away. `ships` changes those ships, by id, and each event is a line of YAML.
 */
export function scene({ table, ships = {}, things = [], events }: Scene = {}) {
  const small = parse(smallScenario({ table: { turnSeconds: null, ...table } }));
  return stringify({
    ...small,
    ships: small.ships.map((ship: { id: string }) => ({ ...ship, ...ships[ship.id] })),
    things: [...small.things, ...things],
    events: events?.map((event) => parse(event)),
  });
}
