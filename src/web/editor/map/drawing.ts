import { type Cell, cellName, FACINGS, parseCell } from '../../../rules/model/space.ts';
import type { Placed } from '../../../scenario/outline.ts';
import { under, written } from '../../../scenario/spots.ts';
import { inAnyCase } from '../../../scenario/values.ts';
import { type Filled, filledFields, variantAt } from '../../../scenario/walk.ts';
import type { Translate } from '../../../words/translate.ts';
import type { Marker, Overlays } from '../../chart/types.ts';
import type { Bench } from '../bench.ts';
import { meaning } from '../grammar/names.ts';
import { labelOf, sortOf } from '../subjects.ts';
import { isWithin, type Reading, samePath } from '../text/reading.ts';

/** A marker's id is its place in the outline, since the author's ids may be missing or repeated. */
export function markersOf({ reading, language, subject, faults }: Bench, t: Translate<'editor'>): Marker[] {
  return reading.outline.placed.flatMap((thing, n) => {
    const { spot, at, kind, sort, control } = thing;
    if (at === null) return [];
    const word = sortOf(thing, t);
    const label = labelOf(thing, reading, language, t);
    const later = spot.path[0] === 'events';
    const absent = reading.sample?.cast.has(spot) === false;
    const remarks = [
      faults.some(({ path }) => isWithin(path, spot.path)) && t('editor.map.faulty'),
      absent && t('editor.sample.absent'),
      later && t('editor.map.later'),
      kind === 'unknown' && sort !== 'unknown' && !label.toLowerCase().includes(word.toLowerCase()) && word,
    ];
    return {
      id: String(n),
      kind: kind ?? 'unknown',
      at,
      label,
      facing: inAnyCase(FACINGS, written(under(spot, 'facing'))),
      cloud: sort === 'nebula',
      own: kind === 'ship' && control !== 'master',
      dimmed: later || absent,
      caption: remarks.find(Boolean) || undefined,
      selected: isWithin(spot.path, subject),
    };
  });
}

function cellOf(reading: Reading, { field, spot }: Filled): Cell | null {
  const mayBeDrawn = (field.type === 'cell' || field.type === 'target') && written(spot).startsWith('$');
  if (mayBeDrawn) return parseCell(reading.sample?.meanings.plain(spot) ?? '');
  if (field.type === 'cell') return parseCell(written(spot));
  const meant = field.type === 'target' ? meaning(reading, field, spot) : null;
  if (meant === null || meant === 'all') return null;
  return 'spot' in meant ? meant.at : meant;
}

function reachOf({ spot }: Placed): number | null {
  const field = variantAt('thing', spot)?.fields.radius;
  if (field?.type !== 'number') return null;
  const reach = Number(written(under(spot, 'radius')) || field.usual);
  return Number.isInteger(reach) && reach >= 0 ? reach : null;
}

/** The area in which the chosen draw's cell falls. */
function areaDrawn({ reading: { sample }, subject }: Bench): Required<Pick<Overlays, 'rings' | 'tracks'>> {
  const draw = sample?.cast.plan.draws.find(({ spot }) => samePath(spot.path, subject));
  const area = draw && !('entries' in draw) && sample?.meanings.areaOf(draw);
  if (!area) return { rings: [], tracks: [] };
  const { low, high, anchor } = area;
  if (draw.type === 'near') return { rings: [{ id: 'area', at: anchor, reach: draw.within }], tracks: [] };
  return { rings: [], tracks: [{ id: 'area', cells: [low, { ...low, x: high.x }, high, { ...low, y: high.y }, low] }] };
}

/** How far things reach, where wormholes lead, and every place that the chosen ship or event speaks of. */
export function overlaysOf(bench: Bench): Overlays {
  const { reading, subject } = bench;
  const area = areaDrawn(bench);
  const places = filledFields(reading.root).flatMap((filled) => {
    const at = cellOf(reading, filled);
    return at && filled.spot.path.at(-1) !== 'at' ? [{ at, path: filled.spot.path, label: filled.field.label }] : [];
  });
  const things = reading.outline.placed.flatMap((thing, n) => {
    const { at, sort, spot } = thing;
    return at ? [{ id: String(n), at, sort, path: spot.path, reach: reachOf(thing) }] : [];
  });
  const mentioned = places.filter(({ path }) => isWithin(path, subject));
  const stops = mentioned.filter(({ label }) => label === 'stop').map(({ at }) => at);
  const goals = mentioned.filter(({ label }) => label !== 'stop').map(({ at }) => [cellName(at), at] as const);
  const chosen = things.filter(({ path }) => isWithin(path, subject));
  return {
    hazards: things.flatMap(({ id, at, sort, reach }) =>
      reach !== null && (sort === 'mine' || sort === 'nebula') ? [{ id, at, reach, type: sort }] : [],
    ),
    rings: [...area.rings, ...chosen.flatMap(({ id, at, reach }) => (reach === null ? [] : [{ id, at, reach }]))],
    tracks: [
      ...area.tracks,
      ...things.flatMap(({ id, at, path }) =>
        places.filter((exit) => samePath(exit.path, [...path, 'exit'])).map((exit) => ({ id, cells: [at, exit.at] })),
      ),
    ],
    route: [...chosen.slice(0, 1).map(({ at }) => at), ...stops],
    goals: [...new Map(goals)].map(([id, at]) => ({ id, at, text: '' })),
  };
}
