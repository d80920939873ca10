import { NO_POWER, SYSTEMS, totalPower } from '../rules/power.ts';
import { MOST } from '../rules/setup.ts';
import { CLASSES } from '../rules/tuning.ts';
import type { Goal } from '../rules/goals.ts';
import type { Finding, Path } from './faults.ts';
import { goalReader, offMap } from './goals.ts';
import type { Outline, ShipOutline } from './outline.ts';
import type { Tree } from './tree.ts';

type Sense = Readonly<{ findings: readonly Finding[]; /** One for each ship. */ goals: readonly (Goal | null)[] }>;

/** Checks the parts of a scenario against each other. */
export function senseOf({ map, ships, things }: Outline, tree: Tree): Sense {
  const placed = [
    ...(ships ?? []).flatMap((ship, n) => (ship ? [{ ...ship, kind: 'ship' as const, path: ['ships', n] }] : [])),
    ...(things ?? []).flatMap((thing, n) => (thing ? [{ ...thing, path: ['things', n] }] : [])),
  ];
  const named = placed.flatMap(({ id, kind, path }) => (id === null ? [] : [{ id, kind, path: [...path, 'id'] }]));
  const reader = goalReader(map, named);
  const goals = (ships ?? []).map(
    (ship, n) => ship && reader.read(ship.mission?.goal ?? null, ship.id, ['ships', n, 'mission', 'goal']),
  );
  const findings = [
    ...placed.flatMap(({ at, path }) => offMap(map, at, [...path, 'at'])),
    ...repeatedIds(named, tree),
    ...(ships === null ? [] : crewCount(ships)),
    ...(ships ?? []).flatMap((ship, n) => (ship ? figures(ship, ['ships', n]) : [])),
    ...reader.findings,
  ];
  return { findings, goals };
}

function repeatedIds(named: readonly Readonly<{ id: string; path: Path }>[], tree: Tree): Finding[] {
  const firstLines = new Map<string, number>();
  return named
    .map((one) => ({ ...one, line: tree.positionOf(one.path).line }))
    .toSorted((a, b) => a.line - b.line)
    .flatMap(({ id, path, line }): Finding[] => {
      const firstLine = firstLines.get(id);
      if (firstLine !== undefined) return [{ path, cause: { code: 'repeatedId', id, firstLine } }];
      firstLines.set(id, line);
      return [];
    });
}

function crewCount(ships: readonly (ShipOutline | null)[]): Finding[] {
  const rivals = ships.flatMap((ship, n) => (ship?.control === 'master' ? [] : [n]));
  if (rivals.length === 0) return [{ path: ['ships'], cause: { code: 'noCrew' } }];
  const extra = rivals[MOST.crews];
  return extra === undefined ? [] : [{ path: ['ships', extra], cause: { code: 'tooManyCrews', limit: MOST.crews } }];
}

/** R3, R4 */
function figures(ship: ShipOutline, path: Path): Finding[] {
  if (ship.class === null || ship.limits === null) return [];
  const limits = { ...CLASSES[ship.class ?? 'cruiser'], ...ship.limits };
  const power = { ...NO_POWER, ...ship.power };
  const set = [
    ...(['hull', 'energy'] as const).map((key) => ({ key, value: ship[key] ?? 0, at: [...path, key] })),
    ...SYSTEMS.map((key) => ({ key, value: power[key], at: [...path, 'power', key] })),
  ];
  const findings = set
    .filter(({ key, value }) => value > limits[key])
    .map(({ key, value, at }): Finding => ({
      path: at,
      cause: { code: 'aboveLimit', key, value, limit: limits[key] },
    }));
  const hull = ship.hull ?? limits.hull;
  const total = totalPower(power);
  if (ship.hull === null || total <= hull) return findings;
  return [...findings, { path: [...path, 'power'], cause: { code: 'powerAboveHull', total, hull } }];
}
