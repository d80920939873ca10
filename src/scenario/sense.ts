import { z } from 'zod';
import { NO_POWER, SYSTEMS, totalPower } from '../rules/model/power.ts';
import { MOST, USUAL_SHIP, USUAL_TABLE } from '../rules/model/setup.ts';
import { CLASS_NAMES, CLASSES, RACE_NAMES } from '../rules/model/tuning.ts';
import type { Finding, Path } from './faults.ts';
import { figure, hullSchema, limitsSchema, powerSchema, rounds } from './grammar/figures.ts';
import { inClass, inEvent, inFile, inPlaced, inRace, inShip, type ShipKey } from './keys.ts';
import { finderOf, type Outline, type Placed } from './outline.ts';
import { cellMeant, offMap } from './resolvers.ts';
import { found, isWritten, itemsOf, legible, type Spot, under } from './spots.ts';
import type { Placer } from './tree.ts';
import { id, inAnyCase } from './values.ts';

const powerSet = z.object(powerSchema.shape);

/** What no single value shows: the faults that lie between the parts of a scenario. */
export function senseOf(root: Spot, outline: Outline, tree: Placer): Finding[] {
  const { map, placed } = outline;
  const things = placed.map(({ spot }) => inPlaced(spot, 'id'));
  const classes = itemsOf(inFile(root, 'classes')).map((spot) => inClass(spot, 'id'));
  const races = itemsOf(inFile(root, 'races')).map((spot) => inRace(spot, 'id'));
  return [
    ...placed.flatMap(({ spot, at }) => found(inPlaced(spot, 'at'), offMap(map, at))),
    ...repeatedIds(things, tree, (named) => named),
    ...ownNames(classes, CLASS_NAMES, tree),
    ...ownNames(races, RACE_NAMES, tree),
    ...crewCount(inFile(root, 'ships'), placed),
    ...placed.flatMap((one) => (one.sort === 'ship' ? [...figures(one.spot, outline), ...idleOrders(one)] : [])),
    ...ownTargets(root, outline),
    ...lateTwists(root),
    ...outline.filled.filter(({ field }) => field.check).flatMap(({ field, spot }) => field.check?.(spot) ?? []),
  ];
}

export function repeatedIds(ids: readonly Spot[], tree: Placer, keyOf: (named: string) => string): Finding[] {
  const firstLines = new Map<string, number>();
  return ids
    .map((spot) => ({ spot, named: legible(spot, id), line: tree.positionOf(spot.path).line }))
    .toSorted((a, b) => a.line - b.line)
    .flatMap(({ spot, named, line }) => {
      if (named === null) return [];
      const firstLine = firstLines.get(keyOf(named));
      if (firstLine !== undefined) return found(spot, { code: 'repeatedId', id: named, firstLine });
      firstLines.set(keyOf(named), line);
      return [];
    });
}

function ownNames(ids: readonly Spot[], shipped: readonly string[], tree: Placer): Finding[] {
  const taken = ids.flatMap((spot) => {
    const named = inAnyCase(shipped, legible(spot, id) ?? '');
    return found(spot, named !== undefined && { code: 'shippedName', id: named });
  });
  return [...taken, ...repeatedIds(ids, tree, (named) => named.toLowerCase())];
}

function crewCount(ships: Spot, placed: readonly Placed[]): Finding[] {
  const rivals = placed.filter(({ control }) => control !== 'master');
  if (rivals.length === 0) return found(ships, Array.isArray(ships.value) && { code: 'noCrew' });
  const extra = rivals[MOST.crews];
  return extra ? found(extra.spot, { code: 'tooManyCrews', limit: MOST.crews }) : [];
}

/** R3, R4 */
function figures(ship: Spot, { classes }: Outline): Finding[] {
  const read = <T>(key: ShipKey, schema: z.ZodType<T>, usual: T): T | null =>
    isWritten(inShip(ship, key)) ? legible(inShip(ship, key), schema) : usual;
  const built = classes.get(read('class', id, USUAL_SHIP.class)?.toLowerCase() ?? '');
  const own = read('limits', limitsSchema, {});
  if (!built || own === null) return [];
  const limits = { ...CLASSES[built.class], ...built.limits, ...own };
  const power = { ...NO_POWER, ...read('power', powerSet, {}) };
  const hull = read('hull', hullSchema, limits.hull);
  const set = [
    { key: 'hull' as const, value: hull ?? 0, spot: inShip(ship, 'hull') },
    { key: 'energy' as const, value: read('energy', figure, 0) ?? 0, spot: inShip(ship, 'energy') },
    ...SYSTEMS.map((key) => ({ key, value: power[key], spot: under(inShip(ship, 'power'), key) })),
  ];
  const total = totalPower(power);
  return [
    ...set.flatMap(({ key, value, spot }) =>
      found(spot, value > limits[key] && { code: 'aboveLimit', key, value, limit: limits[key] }),
    ),
    ...found(inShip(ship, 'power'), hull !== null && total > hull && { code: 'powerAboveHull', total, hull }),
  ];
}

function idleOrders({ spot, id: named, control }: Placed): Finding[] {
  const orders = inShip(spot, 'orders');
  const idle = isWritten(orders) && control !== null && control !== 'master';
  return found(orders, idle && named !== null && { code: 'notMasters', id: named });
}

function lateTwists(root: Spot): Finding[] {
  const last = under(inFile(root, 'table'), 'lastRound');
  const lastRound = isWritten(last) ? legible(last, rounds) : USUAL_TABLE.lastRound;
  if (lastRound === null) return [];
  const cues = itemsOf(inFile(root, 'events')).map((event) => inEvent(event, 'when'));
  return cues.flatMap((cue) => {
    const spot = under(cue, 'from');
    const from = isWritten(under(cue, 'twist')) ? legible(spot, rounds) : null;
    return found(spot, from !== null && from > lastRound && { code: 'lateTwist', from, lastRound });
  });
}

/** No ship is the target of its own mission. */
function ownTargets(root: Spot, outline: Outline): Finding[] {
  const find = finderOf(outline);
  const findings: Finding[] = [];
  let mission: Readonly<{ path: Path; own?: Placed & { id: string } }> = { path: [] };
  for (const { field, spot } of outline.filled) {
    const holder = field.owner && under(root, ...spot.path.slice(0, -1), field.owner);
    if (holder) mission = { path: spot.path, own: find(legible(holder, id) ?? '') };
    const { path, own } = mission;
    if (!own || field.type !== 'target' || path.some((step, n) => spot.path[n] !== step)) continue;
    const named = legible(spot, id) ?? '';
    if (find(named) === own && !(field.place && cellMeant(named, own)))
      findings.push({ path: spot.path, cause: { code: 'ownTarget', id: own.id } });
  }
  return findings;
}
