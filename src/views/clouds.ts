import { type Cell, distance } from '../rules/model/space.ts';

/** Anything on a chart. `cloud` is how far it spreads, if it is a nebula. */
type Charted = Readonly<{ at: Cell; cloud?: number }>;

export function isInCloud(chart: readonly Charted[], cell: Cell): boolean {
  return chart.some(({ at, cloud }) => cloud !== undefined && distance(at, cell) <= cloud);
}

/** R9: how far a radar of that power sees from a cell. */
export function radarReach(chart: readonly Charted[], from: Cell, radar: number): number {
  return isInCloud(chart, from) ? Math.min(radar, 1) : radar;
}
