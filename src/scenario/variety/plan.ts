import { z } from 'zod';
import type { Text } from '../../rules/model/text.ts';
import { excerpt, type Finding, nearestTo, type Path } from '../faults.ts';
import type { Field } from '../fields.ts';
import { type Condition, conditionSchema, crewsSchema, VARYING } from '../grammar/conditions.ts';
import type { Draw } from '../grammar/draws.ts';
import { LONGEST_LIST } from '../grammar/figures.ts';
import { undealtRoleSchema } from '../grammar/roles.ts';
import { TOP_KEYS } from '../grammar/scenario.ts';
import { inCondition, inCrews, inFile, inPlaced } from '../keys.ts';
import type { Outline, Placed } from '../outline.ts';
import { MOST_SUGGESTIONS } from '../resolvers.ts';
import { repeatedIds } from '../sense.ts';
import { readShape } from '../shape.ts';
import { found, isKeyed, isWritten, type Spot, under } from '../spots.ts';
import type { Placer } from '../tree.ts';
import { inAnyCase, listOf, omissible } from '../values.ts';
import { BUILT_IN, signsIn, spellingsOf, takesSigns, wordOf } from './signs.ts';

export type CrewRange = Readonly<{ min: number; max: number; usual: number }>;
export type Role = Readonly<{ id: string; name?: Text; spot: Spot }>;
export type PlannedDraw = Draw & Readonly<{ spot: Spot }>;
export type Listing = Extract<PlannedDraw, { entries: unknown }>;
export type Thing = Placed & Readonly<{ id: string }>;

/** What an id stands for. Things may share one, if no game holds two of them. */
export type Named = Readonly<{ id: string } & ({ role: Role } | { draw: PlannedDraw } | { things: readonly Thing[] })>;

/** How a file's games may differ, read once for them all. */
export type Plan = Readonly<{
  root: Spot;
  outline: Outline;
  range: CrewRange;
  /** In turn order. */
  crewShips: readonly Thing[];
  roles: readonly Role[];
  draws: readonly PlannedDraw[];
  /** These two go by `keyOf` a path: for a condition, the path of what it is attached to. */
  fields: ReadonlyMap<string, Field>;
  conditions: ReadonlyMap<string, Condition & Readonly<{ spot: Spot }>>;
  /** For each word that some `with` or `without` asks about, the draws that may give it. */
  deciding: ReadonlyMap<string, readonly Listing[]>;
  named: (name: string) => Named | undefined;
  isKnown: (name: string) => boolean;
  names: readonly string[];
}>;

const topSchema = z.object({
  crews: omissible(crewsSchema),
  roles: omissible(listOf(undealtRoleSchema, 0, LONGEST_LIST)),
  draws: TOP_KEYS.draws,
});

export function keyOf(path: Path): string {
  return path.join('/');
}

function thingsOf({ placed }: Outline): Thing[] {
  return placed.flatMap((one) => (one.spot.path[0] === 'roles' ? [] : [{ ...one, id: one.id ?? '' }]));
}

export function crewShipsOf(outline: Outline): Thing[] {
  return thingsOf(outline).filter(({ spot, control }) => spot.path[0] === 'ships' && control === 'crew');
}

/** A file with none of this is read as it stands, and a `$` in it is only a dollar sign. */
export function varies(root: Spot, { filled, placed }: Outline): boolean {
  if (VARYING.some((top) => isWritten(inFile(root, top)))) return true;
  const ids = new Set([...BUILT_IN, ...placed.map(({ id }) => id?.toLowerCase())]);
  const isKnown = (name: string): boolean => ids.has(name.toLowerCase());
  const isSigned = ({ value }: Spot): boolean => signsIn(value, isKnown).some(({ name }) => isKnown(name));
  return filled.some(({ field, spot }) => field.isCondition ?? (takesSigns(field) && spellingsOf(spot).some(isSigned)));
}

/** Whether another seed makes another game. */
export function isDrawn({ roles, draws }: Plan): boolean {
  return roles.length > 0 || draws.some(({ type }) => type !== 'cases');
}

function namesOf(things: readonly Thing[], roles: readonly Role[], draws: readonly PlannedDraw[]): Map<string, Named> {
  const alike = new Map<string, Thing[]>();
  for (const thing of things) alike.set(thing.id, [...(alike.get(thing.id) ?? []), thing]);
  const all: Named[] = [
    ...[...alike].map(([id, same]) => ({ id, things: same })),
    ...roles.map((role) => ({ id: role.id, role })),
    ...draws.map((draw) => ({ id: draw.id, draw })),
  ];
  // An id spelt exactly wins over one in another letter case.
  return new Map([
    ...all.map((one) => [one.id.toLowerCase(), one] as const),
    ...all.map((one) => [one.id, one] as const),
  ]);
}

/** A ship, a thing or a role. Its id hides a drawn word that is spelt alike, which a draw's id does not. */
function isCast(named: Named | undefined): boolean {
  return named !== undefined && !('draw' in named);
}

function decidersOf(draws: readonly PlannedDraw[], isAsked: (word: string) => boolean): Plan['deciding'] {
  const deciders = new Map<string, Listing[]>();
  for (const draw of draws) {
    if (draw.type !== 'oneOf') continue;
    for (const word of new Set(draw.entries.map(wordOf).filter(isAsked)))
      deciders.set(word, [...(deciders.get(word) ?? []), draw]);
  }
  return deciders;
}

function rangeFaults(crews: Spot, { min, max, usual }: CrewRange, listed: number): Finding[] {
  if (max !== listed) return found(inCrews(crews, 'max'), { code: 'crewsListed', max, listed });
  if (min > max) return found(inCrews(crews, 'min'), { code: 'tooHigh', key: 'min', limit: max });
  const spot = inCrews(crews, 'usual');
  if (usual < min) return found(spot, { code: 'tooLow', key: 'usual', limit: min });
  return found(spot, usual > max && { code: 'tooHigh', key: 'usual', limit: max });
}

function presenceFaults({ conditions, crewShips, draws, named, names }: Plan): Finding[] {
  const words = draws.flatMap((draw) => (draw.type === 'oneOf' ? draw.entries.map(wordOf) : []));
  const known = new Set(words);
  // To ask after a draw that is in every game is to mistake it for its result.
  const mayBeAbsent = (one: Named | undefined): boolean =>
    one !== undefined && (!('draw' in one) || conditions.has(keyOf(one.draw.spot.path)));
  const unknown = [...conditions.values()].flatMap((condition) =>
    (['with', 'without'] as const).flatMap((side) => {
      const name = condition[side];
      const isKnown = name === undefined || mayBeAbsent(named(name)) || known.has(name.toLowerCase());
      return isKnown ? [] : [{ name, path: inCondition(condition.spot, side).path }];
    }),
  );
  const choices = [...names.filter((name) => mayBeAbsent(named(name))), ...known];
  return [
    ...unknown.map(({ name, path }, n): Finding => {
      const nearest = n < MOST_SUGGESTIONS && choices.length > 0 ? nearestTo(name, choices) : null;
      return { path, cause: { code: 'unknownPresence', id: excerpt(name), nearest } };
    }),
    ...crewShips.flatMap(({ spot }) =>
      found(inPlaced(spot, 'only'), conditions.has(keyOf(spot.path)) && { code: 'crewOnly' }),
    ),
  ];
}

function conditionsOf({ filled }: Outline, findings: Finding[]): Plan['conditions'] {
  const conditions = new Map<string, Condition & { spot: Spot }>();
  for (const { spot } of filled.filter(({ field }) => field.isCondition)) {
    const { read, findings: own } = readShape(z.object({ only: conditionSchema }), { only: spot.value }, []);
    const holder = spot.path.slice(0, -1);
    if (read) conditions.set(keyOf(holder), { ...read.only, spot });
    findings.push(...own.map(({ path, cause }) => ({ path: [...holder, ...path], cause })));
  }
  return conditions;
}

/** Only faults come back, unless the range, the roles, the draws and every condition can be read. */
export function planOf(root: Spot, outline: Outline, tree: Placer): Plan | Finding[] {
  const crews = inFile(root, 'crews');
  if (isWritten(crews) && !isKeyed(crews.value)) return found(crews, { code: 'bareCrews' });
  const { read, findings } = readShape(topSchema, root.value, outline.filled);
  const conditions = conditionsOf(outline, findings);
  if (!read || findings.length > 0) return findings;

  const placedIn = <T>(list: 'roles' | 'draws', all: readonly T[] = []): (T & { spot: Spot })[] =>
    all.map((one, n) => ({ ...one, spot: under(inFile(root, list), n) }));
  const [things, crewShips] = [thingsOf(outline), crewShipsOf(outline)];
  const [roles, draws] = [placedIn('roles', read.roles), placedIn('draws', read.draws)];
  const names = namesOf(things, roles, draws);
  const named = (name: string): Named | undefined => names.get(name) ?? names.get(name.toLowerCase());
  const asked = new Set(
    [...conditions.values()].flatMap((one) => [one.with, one.without].map((word) => word?.toLowerCase())),
  );
  const { max = crewShips.length, min = max, usual = max } = read.crews ?? {};
  const plan: Plan = {
    root,
    outline,
    range: { min, max, usual },
    crewShips,
    roles,
    draws,
    fields: new Map(outline.filled.map(({ field, spot }) => [keyOf(spot.path), field])),
    conditions,
    deciding: decidersOf(draws, (word) => asked.has(word) && !isCast(named(word))),
    named,
    isKnown: (name) => named(name) !== undefined || inAnyCase(BUILT_IN, name) !== undefined,
    names: [...new Set([...names.values()].map(({ id }) => id))],
  };

  const firsts = new Map(things.toReversed().map((thing) => [thing.id.toLowerCase(), thing]));
  const ids = [...firsts.values(), ...roles, ...draws].map(({ spot }) => inPlaced(spot, 'id'));
  const faults = [
    ...rangeFaults(crews, plan.range, crewShips.length),
    ...repeatedIds(ids, tree, (id) => id.toLowerCase()),
    ...presenceFaults(plan),
  ];
  return faults.length > 0 ? faults : plan;
}
