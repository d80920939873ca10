import { z } from 'zod';
import type { Kind } from '../rules/contacts.ts';
import type { Aim, Place } from '../rules/goals.ts';
import { TARGETS } from '../rules/legality.ts';
import { type Cell, cellName, isOnMap, type MapSize, parseCell } from '../rules/space.ts';
import { inLanguage, LANGUAGES, type Text } from '../rules/text.ts';
import type { Whom } from '../rules/twists.ts';
import { type Cause, excerpt, nearestTo } from './faults.ts';
import type { ShipClass } from './grammar/figures.ts';
import { finderOf, type Outline, type Placed } from './outline.ts';
import { legible, under } from './spots.ts';
import { cell, id, name, refuse } from './values.ts';

/** The kinds of thing that each key may name. */
const FITTING = {
  orbit: TARGETS.orbit,
  land: TARGETS.land,
  dock: TARGETS.dock,
  beam: TARGETS.beam,
  board: TARGETS.board,
  talk: TARGETS.hail,
  destroy: TARGETS.fire,
  ship: ['ship'],
  scan: null,
  any: null,
} as const;
export type Use = keyof typeof FITTING;

/** Schemas for the values that name another part of the file. Each gives what it names, or says why it cannot. */
export type References = Readonly<{
  cell: z.ZodType<Cell>;
  aim: (use: Use) => z.ZodType<Aim>;
  /** A cell or a thing, with the cell where it starts. */
  place: z.ZodType<Readonly<{ place: Place; at: Cell }>>;
  fleetShip: z.ZodType<string>;
  whom: z.ZodType<Whom>;
  item: z.ZodType<Text>;
  objective: z.ZodType<string>;
  shipClass: z.ZodType<ShipClass>;
  skillOfRace: z.ZodType<number>;
}>;

export function offMap(map: MapSize | null, at: Cell | null): Cause | null {
  if (map === null || at === null || isOnMap(map, at)) return null;
  return { code: 'offMap', cell: cellName(at), last: cellName({ x: map.width - 1, y: map.height - 1 }) };
}

function misfit(use: Use, named: string, { kind, sort }: Placed): Cause | null {
  const kinds: readonly Kind[] | null = FITTING[use];
  // A derelict is a wreck by the time that anyone can board it.
  if (kind === null || kinds === null || kinds.includes(kind) || (use === 'board' && sort === 'derelict')) return null;
  if (use === 'orbit') return { code: 'cannotOrbit', id: named, kind };
  if (use === 'dock') return { code: 'cannotDock', id: named, kind };
  if (use === 'destroy') return { code: 'cannotDestroy', id: named, kind };
  return { code: 'wrongKind', id: named, kind, kinds: kinds.filter((one) => one !== 'pod') };
}

/** An id that is spelt like a cell means the thing, when it is spelt exactly. */
export function cellMeant(written: string, thing: Placed | undefined): Cell | null {
  return thing?.id !== written && /^[a-z]{1,2}\s*\d+$/i.test(written) ? parseCell(written) : null;
}

function spellings(item: Text): string[] {
  return LANGUAGES.map((language) => inLanguage(item, language));
}

/** One of `known`, whose names are in lower case. `standIn` serves for one that has its own fault. */
function oneFrom<T>(key: string, known: ReadonlyMap<string, T | null>, standIn: T): z.ZodType<T> {
  const names = [...known.keys()];
  return id.meta({ examples: names }).transform((written, context) => {
    if (known.has(written.toLowerCase())) return known.get(written.toLowerCase()) ?? standIn;
    return refuse(context, { code: 'unknownChoice', key, value: excerpt(written), choices: names.join(', ') });
  });
}

export function referencesTo(outline: Outline): References {
  const find = finderOf(outline);
  const ids = outline.placed.flatMap((one) => one.id ?? []);
  const objectives = new Set(outline.goals.flatMap(({ spot }) => legible(under(spot, 'id'), id)?.toLowerCase() ?? []));
  const items = new Map(outline.items.flatMap((item) => spellings(item).map((one) => [one.toLowerCase(), item])));

  function onMap(at: Cell, context: z.RefinementCtx): Cell {
    const cause = offMap(outline.map, at);
    return cause ? refuse(context, cause) : at;
  }

  function aimAt(use: Use, written: string, context: z.RefinementCtx, code: 'unknownTarget' | 'unknownPlace'): Aim {
    const thing = find(written);
    // With no ids at all the file has a graver fault, which is reported where it lies.
    if (!thing && ids.length > 0) refuse(context, { code, id: excerpt(written), nearest: nearestTo(written, ids) });
    const cause = thing && misfit(use, thing.id, thing);
    if (cause) refuse(context, cause);
    return { target: thing?.id ?? written, kind: thing?.kind ?? 'unknown' };
  }

  function unknown(code: 'unknownItem' | 'unknownObjective', written: string, known: readonly string[]): Cause {
    return { code, value: excerpt(written), nearest: known.length > 0 ? nearestTo(written, known) : null };
  }

  const itemNames = [...new Set(outline.items.flatMap(spellings))];
  return {
    cell: cell.transform(onMap),
    aim: (use) => id.transform((written, context) => aimAt(use, written, context, 'unknownTarget')),
    place: id.transform((written, context) => {
      const thing = find(written);
      const at = cellMeant(written, thing);
      if (at) return { place: { at }, at: onMap(at, context) };
      return { place: aimAt('any', written, context, 'unknownPlace'), at: thing?.at ?? { x: 0, y: 0 } };
    }),
    fleetShip: id.transform((written, context) => {
      const { target } = aimAt('ship', written, context, 'unknownTarget');
      const control = find(written)?.control ?? 'master';
      return control === 'master' ? target : refuse(context, { code: 'notMasters', id: target });
    }),
    whom: id.meta({ examples: ['all'] }).transform((written, context) => {
      if (written.toLowerCase() === 'all' && find(written)?.id !== written) return 'all';
      return { ship: aimAt('ship', written, context, 'unknownTarget').target };
    }),
    item: name.transform((written, context) => {
      const [held] = spellings(written).flatMap((one) => items.get(one.toLowerCase()) ?? []);
      return held ?? refuse(context, unknown('unknownItem', inLanguage(written, 'en'), itemNames));
    }),
    objective: id.transform((written, context) => {
      if (objectives.has(written.toLowerCase())) return written.toLowerCase();
      return refuse(context, unknown('unknownObjective', written, [...objectives]));
    }),
    shipClass: oneFrom('class', outline.classes, { class: 'cruiser' }),
    skillOfRace: oneFrom('race', outline.races, 0),
  };
}
