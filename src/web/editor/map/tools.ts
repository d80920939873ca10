import type { Control } from '../../../rules/model/control.ts';
import { USUAL_SHIP } from '../../../rules/model/setup.ts';
import { type Cell, cellName } from '../../../rules/model/space.ts';
import type { Field } from '../../../scenario/fields.ts';
import { type Sort, THINGS } from '../../../scenario/grammar/things.ts';
import { inFile, inPlaced, type PlacedKey, type ShipKey } from '../../../scenario/keys.ts';
import { itemsOf, written } from '../../../scenario/spots.ts';
import { FAMILIES } from '../../../scenario/walk.ts';
import type { Translate } from '../../../words/translate.ts';
import { freeId, idsIn } from '../grammar/names.ts';
import type { List } from '../subjects.ts';
import type { Value } from '../text/changes.ts';
import type { Reading } from '../text/reading.ts';

/** What a tap on the map can place: a ship, by who flies it, or a thing. */
export type Tool = Control | Sort;
export const TOOLS: readonly Tool[] = ['crew', 'master', ...THINGS.names];

const SHIP_NAMES = [
  'Altair',
  'Brezza',
  'Cometa',
  'Delfino',
  'Elettra',
  'Folgore',
  'Gazza',
  'Iride',
  'Lince',
  'Mistral',
];

export type Newcomer = Readonly<{ list: List; index: number; value: Value }>;

export function isShipTool(tool: Tool): tool is Control {
  return tool === 'crew' || tool === 'computer' || tool === 'master';
}

export function toolName(tool: Tool, t: Translate<'editor'>): string {
  return isShipTool(tool) ? t(`editor.tool.${tool}`) : t(`editor.sort.${tool}`);
}

/** Leaves out the keys that have no value. */
function keyed<Key extends string>(values: Partial<Record<Key, Value>>): Record<string, Value> {
  const entries = Object.entries<Value | undefined>(values);
  return Object.fromEntries(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

function newShip(reading: Reading, control: Control, at: string): Value {
  const names = reading.outline.placed.map(({ spot }) => inPlaced(spot, 'name'));
  const taken = new Set([...names, ...idsIn(reading, 'thing')].map((spot) => written(spot).toLowerCase()));
  const name = SHIP_NAMES.find((one) => !taken.has(one.toLowerCase()));
  const id = freeId(reading, 'thing', name ?? 'ship', { alone: name !== undefined });
  return keyed<ShipKey>({ id, name, control: control === USUAL_SHIP.control ? undefined : control, at });
}

/** Something new on a cell, sound as it is. A text that it needs is its sort, and a place is across the map. */
export function newcomer(reading: Reading, tool: Tool, cell: Cell, t: Translate<'editor'>): Newcomer {
  const list = isShipTool(tool) ? 'ships' : 'things';
  const index = itemsOf(inFile(reading.root, list)).length;
  const at = cellName(cell);
  if (isShipTool(tool)) return { list, index, value: newShip(reading, tool, at) };
  const { width = 1, height = 1 } = reading.outline.map ?? {};
  const needs: Partial<Record<Field['type'], Value>> = {
    text: toolName(tool, t),
    target: cellName({ x: width - 1 - cell.x, y: height - 1 - cell.y }),
  };
  const fields = Object.entries(FAMILIES.thing.find(({ name }) => name === tool)?.fields ?? {});
  const own = fields.map(([key, field]) => [key, field.start ?? (field.required && needs[field.type])] as const);
  const placed = keyed<PlacedKey>({ id: freeId(reading, 'thing', toolName(tool, t)), kind: tool, at });
  return { list, index, value: { ...placed, ...keyed(Object.fromEntries(own)) } };
}
