import type { FamilyName, Field, FieldOf, Variant } from '../../../scenario/fields.ts';
import { entriesOf, isKeyed, isWritten, type Spot, under } from '../../../scenario/spots.ts';
import { type Filled, variantAt } from '../../../scenario/walk.ts';
import { Kept, type Value } from '../text/changes.ts';
import type { Reading } from '../text/reading.ts';
import { meaning } from './names.ts';
import { fitting, type Setting, variantStarter } from './starters.ts';

// Turning a goal, a thing, a cue, an effect or an order into one of another kind, keeping whatever it can hold.

function isGoals({ label }: Field): boolean {
  return label === 'goals';
}

function namesAFit(reading: Reading, field: FieldOf<'target'>, old: FieldOf<'target'>, spot: Spot): boolean {
  const meant = meaning(reading, old, spot);
  if (meant === 'all' || meant === null) return meant === 'all' && field.all === true;
  return 'spot' in meant ? fitting(reading, field, spot.path).some(({ id }) => id === meant.id) : field.place === true;
}

/** Whether what was written for one field makes sense in `field` too. */
function suits(reading: Reading, field: Field, { field: old, spot }: Filled): boolean {
  if (field.type === 'target' && old.type === 'target') return namesAFit(reading, field, old, spot);
  if (field.type === 'target') return old.type === 'cell' && old.required === true && field.place === true;
  if (field.type === 'cell' && old.type === 'target') {
    const meant = meaning(reading, old, spot);
    return field.required === true && isKeyed(meant) && 'x' in meant;
  }
  if (field.type === 'list' && old.type !== 'list') return suits(reading, field.of, { field: old, spot });
  const prose = field.type === 'text' && old.type === 'text' && Boolean(field.rows ?? old.rows);
  return prose ? field.isItem === old.isItem : old.type === field.type && old.label === field.label;
}

/** What `next` can keep of the variant at `spot`. Each written value goes to one field: its own, before any other. */
function keptOf(reading: Reading, old: Variant, spot: Spot, next: Variant): Map<string, Value> {
  const spare = new Map<string, Filled>();
  for (const [key, field] of Object.entries(old.fields))
    if (isWritten(under(spot, key))) spare.set(key, { field, spot: under(spot, key) });
  const kept = new Map<string, Value>();

  function keep(key: string, field: Field, from: string): void {
    const source = spare.get(from);
    if (!source || kept.has(key)) return;
    // A route that gives way to a single place leaves its first stop.
    const [stop] = source.field.type === 'list' && field.type !== 'list' ? entriesOf(source.spot) : [];
    const filled = stop && source.field.type === 'list' ? { field: source.field.of, spot: stop } : source;
    if (!suits(reading, field, filled)) return;
    const value = new Kept(filled.spot.path);
    kept.set(key, field.type === 'list' && filled.field.type !== 'list' ? [value] : value);
    spare.delete(from);
  }

  const fields = Object.entries(next.fields);
  for (const [key, field] of fields) keep(key, field, next.by === 'key' && key === next.name ? old.name : key);
  if (next.by !== 'key') return kept;
  for (const [key, field] of fields.filter(([, { required, type }]) => required ?? type === 'text'))
    for (const from of spare.keys()) keep(key, field, from);
  return kept;
}

/** The objectives of a goal, at any depth. */
function objectivesIn(spot: Spot): Spot[] {
  const goals = Object.entries(variantAt('goal', spot)?.fields ?? {}).find(([, field]) => isGoals(field));
  return goals ? entriesOf(under(spot, goals[0])).flatMap(objectivesIn) : [spot];
}

/** A group that becomes one objective keeps the one that is most like it. */
function heirOf(reading: Reading, group: Spot, next: Variant): Spot | undefined {
  const objectives = objectivesIn(group);
  const keepsItsAim = (spot: Spot): boolean => {
    const old = variantAt('goal', spot);
    return old !== undefined && keptOf(reading, old, spot, next).has(next.name);
  };
  return objectives.find((spot) => variantAt('goal', spot) === next) ?? objectives.find(keepsItsAim) ?? objectives[0];
}

/** What is written at `spot` once it is a `next`. An objective made a group becomes its first goal. */
export function recast(setting: Setting, family: FamilyName, spot: Spot, next: Variant): Value {
  const { reading } = setting;
  const starter = variantStarter(setting, next, spot.path);
  const old = variantAt(family, spot);
  if (old === next) return new Kept(spot.path);
  if (!old || typeof starter === 'string') return starter;

  const [oldGoals, nextGoals] = [old, next].map(({ fields }) => Object.entries(fields).find(([, one]) => isGoals(one)));
  if (nextGoals) {
    return { ...starter, [nextGoals[0]]: oldGoals ? new Kept([...spot.path, oldGoals[0]]) : [new Kept(spot.path)] };
  }
  if (oldGoals) {
    const heir = heirOf(reading, spot, next);
    return heir ? recast(setting, family, heir, next) : starter;
  }
  const foreign = Object.keys(isKeyed(spot.value) ? spot.value : {}).filter(
    (key) => old.by === 'kind' && key !== 'kind' && !(key in old.fields),
  );
  const others = foreign.map((key) => [key, new Kept([...spot.path, key])] as const);
  return { ...starter, ...Object.fromEntries([...keptOf(reading, old, spot, next), ...others]) };
}
