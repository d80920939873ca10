import type { z } from 'zod';
import { KINDS } from '../rules/model/contacts.ts';
import type { Aim } from '../rules/missions/goals.ts';
import { USUAL_SHIP } from '../rules/model/setup.ts';
import { type Cell, cellName, isOnMap, lastCellName, type MapSize, parseCell } from '../rules/model/space.ts';
import { inLanguage, type Text, TEXT_LANGUAGES } from '../rules/model/text.ts';
import { type Cause, excerpt, nearestTo } from './faults.ts';
import { finderOf, type Outline, type Placed } from './outline.ts';
import { FITTING, type Resolver, type Resolvers, type Use } from './references.ts';
import { legible } from './spots.ts';
import { id, refuse } from './values.ts';
import { idsOf } from './walk.ts';

/** Each suggestion is weighed against every id in the file, so a flood of faults gets only so many. */
export const MOST_SUGGESTIONS = 30;

export function offMap(map: MapSize | null, at: Cell | null): Cause | null {
  if (map === null || at === null || isOnMap(map, at)) return null;
  return { code: 'offMap', cell: cellName(at), last: lastCellName(map) };
}

function misfit(use: Use, named: string, { kind, sort }: Placed): Cause | null {
  const fits: readonly string[] | undefined = FITTING[use];
  if (kind === null || !fits || fits.some((fit) => fit === kind || fit === sort)) return null;
  if (use === 'orbit') return { code: 'cannotOrbit', id: named, kind };
  if (use === 'dock') return { code: 'cannotDock', id: named, kind };
  if (use === 'destroy') return { code: 'cannotDestroy', id: named, kind };
  const kinds = fits.flatMap((fit) => KINDS.find((one) => one === fit && one !== 'pod') ?? []);
  return { code: 'wrongKind', id: named, kind, kinds };
}

export const LIKE_A_CELL = /^[a-z]{1,2}\s*\d+$/i;

/** An id that is spelt like a cell means the thing, when it is spelt exactly. */
export function cellMeant(written: string, thing: Placed | undefined): Cell | null {
  return thing?.id !== written && LIKE_A_CELL.test(written) ? parseCell(written) : null;
}

function spellings(item: Text): string[] {
  return TEXT_LANGUAGES.map((language) => inLanguage(item, language));
}

/** One of `known`, whose names are in lower case. `standIn` serves for one that has its own fault. */
function oneFrom<T>(key: string, known: ReadonlyMap<string, T | null>, standIn: T): Resolver<T> {
  const choices = [...known.keys()].slice(0, MOST_SUGGESTIONS).map(excerpt).join(', ');
  return (written, context) => {
    if (known.has(written.toLowerCase())) return known.get(written.toLowerCase()) ?? standIn;
    return refuse(context, { code: 'unknownChoice', key, value: excerpt(written), choices });
  };
}

/** Objectives and beats are looked for in the whole `file`, of which `outline` may be one game. */
export function resolversFor(outline: Outline, file: Outline): Resolvers {
  const find = finderOf(outline);
  const ids = outline.placed.flatMap((one) => one.id ?? []);
  // Roles are in the file, and in none of its games.
  const meant = [...ids, ...file.placed.flatMap((one) => one.id ?? [])];
  const items = new Map(outline.items.flatMap((item) => spellings(item).map((one) => [one.toLowerCase(), item])));
  const itemNames = new Set(outline.items.flatMap(spellings));
  const suggested = new Map<string, string | null>();

  function suggest(written: string, known: Iterable<string>, use: string): string | null {
    const key = `${use} ${written}`;
    if (!suggested.has(key) && suggested.size < MOST_SUGGESTIONS) {
      const names = [...known];
      suggested.set(key, names.length > 0 ? nearestTo(written, names) : null);
    }
    return suggested.get(key) ?? null;
  }

  function onMap(at: Cell, context: z.RefinementCtx): Cell {
    const cause = offMap(outline.map, at);
    return cause ? refuse(context, cause) : at;
  }

  function aim(use: Use, code: 'unknownTarget' | 'unknownPlace' = 'unknownTarget'): Resolver<Aim> {
    return (written, context) => {
      const thing = find(written);
      // With no ids at all the file has a graver fault, which is reported where it lies.
      if (!thing && ids.length > 0)
        refuse(context, { code, id: excerpt(written), nearest: suggest(written, meant, 'id') });
      const cause = thing && misfit(use, thing.id, thing);
      if (cause) refuse(context, cause);
      return { target: thing?.id ?? written, kind: thing?.kind ?? 'unknown' };
    };
  }

  function givenId(realm: 'objective' | 'beat', code: 'unknownObjective' | 'unknownBeat'): Resolver<string> {
    const given = new Set(idsOf(file.filled, realm).flatMap((spot) => legible(spot, id)?.toLowerCase() ?? []));
    return (written, context) => {
      if (given.has(written.toLowerCase())) return written.toLowerCase();
      const value = excerpt(written);
      return refuse(context, { code, value, nearest: suggest(value, given, realm) });
    };
  }

  return {
    cell: onMap,
    aim,
    place: (written, context) => {
      const thing = find(written);
      const at = cellMeant(written, thing);
      if (at) return { place: { at }, at: onMap(at, context) };
      return { place: aim('any', 'unknownPlace')(written, context), at: thing?.at ?? { x: 0, y: 0 } };
    },
    fleetShip: (written, context) => {
      const { target } = aim('ship')(written, context);
      const control = find(written)?.control ?? 'master';
      return control === 'master' ? target : refuse(context, { code: 'notMasters', id: target });
    },
    whom: (written, context) => {
      if (written.toLowerCase() === 'all' && find(written)?.id !== written) return 'all';
      return { ship: aim('ship')(written, context).target };
    },
    item: (written, context) => {
      const [held] = spellings(written).flatMap((one) => items.get(one.toLowerCase()) ?? []);
      const value = excerpt(inLanguage(written, 'en'));
      return held ?? refuse(context, { code: 'unknownItem', value, nearest: suggest(value, itemNames, 'item') });
    },
    objective: givenId('objective', 'unknownObjective'),
    beat: givenId('beat', 'unknownBeat'),
    rival: (written, context) => {
      const { target } = aim('ship')(written, context);
      const isMasters = find(written)?.kind === 'ship' && find(written)?.control === 'master';
      return isMasters ? refuse(context, { code: 'cannotWin', id: target }) : target;
    },
    shipClass: oneFrom('class', outline.classes, { class: USUAL_SHIP.class }),
    builders: oneFrom('race', outline.races, {}),
  };
}
