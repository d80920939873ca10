import type { Kind } from '../rules/contacts.ts';
import { TARGETS } from '../rules/legality.ts';
import { type Cell, cellName, isOnMap, type MapSize } from '../rules/space.ts';
import type { Goal } from '../rules/goals.ts';
import { type Cause, excerpt, type Finding, MOST_FAULTS, nearestTo, type Path } from './faults.ts';
import type { GoalOutline } from './outline.ts';

const TARGETED = ['orbit', 'dock', 'destroy'] as const;
const COMBINED = ['all', 'any', 'sequence'] as const;

type Targeted = (typeof TARGETED)[number];
/** `kind` is null where the file's own cannot be read. */
type Target = Readonly<{ id: string; kind: Kind | null }>;

const MISFITS = { orbit: 'cannotOrbit', dock: 'cannotDock', destroy: 'cannotDestroy' } as const;

export function offMap(map: MapSize | null, cell: Cell | null, path: Path): Finding[] {
  if (map === null || cell === null || isOnMap(map, cell)) return [];
  const last = cellName({ x: map.width - 1, y: map.height - 1 });
  return [{ path, cause: { code: 'offMap', cell: cellName(cell), last } }];
}

type GoalReader = Readonly<{
  /** Null, or short of some part, if the goal has a fault. */
  read: (written: GoalOutline | null, owner: string | null, path: Path) => Goal | null;
  findings: readonly Finding[];
}>;

/** Turns written goals into the rules' own, and gathers what is wrong with them. */
export function goalReader(map: MapSize | null, targets: readonly Target[]): GoalReader {
  const findings: Finding[] = [];
  const ids = targets.map(({ id }) => id);
  const exactly = new Map(targets.toReversed().map((target) => [target.id, target]));
  const inAnyCase = new Map<string, Target | null>();
  for (const target of exactly.values()) {
    const key = target.id.toLowerCase();
    inAnyCase.set(key, inAnyCase.has(key) ? null : target);
  }

  function refuse(path: Path, cause: Cause): null {
    findings.push({ path, cause });
    return null;
  }

  function objective(type: Targeted, named: string, owner: string | null, path: Path): Goal | null {
    const target = exactly.get(named) ?? inAnyCase.get(named.toLowerCase());
    if (!target) {
      if (ids.length === 0 || findings.length > MOST_FAULTS) return null;
      return refuse(path, { code: 'unknownTarget', id: excerpt(named), nearest: nearestTo(named, ids) });
    }
    const { id, kind } = target;
    if (id === owner) return refuse(path, { code: 'ownTarget', id });
    if (kind === null) return null;
    if (!TARGETS[type === 'destroy' ? 'fire' : type].includes(kind))
      return refuse(path, { code: MISFITS[type], id, kind });
    return { type, target: id, kind, done: false };
  }

  function read(written: GoalOutline | null, owner: string | null, path: Path): Goal | null {
    if (written === null) return null;
    const goals: (Goal | null)[] = [];
    if (written.reach !== undefined) {
      findings.push(...offMap(map, written.reach, [...path, 'reach']));
      goals.push(written.reach && { type: 'reach', at: written.reach, done: false });
    }
    for (const type of TARGETED) {
      const named = written[type];
      if (named !== undefined) goals.push(named === null ? null : objective(type, named, owner, [...path, type]));
    }
    for (const type of COMBINED) {
      const parts = written[type];
      if (parts === undefined) continue;
      goals.push(parts && { type, goals: parts.flatMap((part, n) => read(part, owner, [...path, type, n]) ?? []) });
    }
    if (goals.length > 1 || Object.keys(written).length === 0) return refuse(path, { code: 'oneGoal' });
    return goals[0] ?? null;
  }

  return { read, findings };
}
