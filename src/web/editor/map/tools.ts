import type { Control } from '../../../rules/model/control.ts';
import { type Cell, cellName } from '../../../rules/model/space.ts';
import { type Sort, THINGS } from '../../../scenario/grammar/things.ts';
import { itemsOf, under, written } from '../../../scenario/spots.ts';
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

function newShip(reading: Reading, control: Control, at: string): Value {
  const names = reading.outline.placed.map(({ spot }) => under(spot, 'name'));
  const taken = new Set([...names, ...idsIn(reading, 'thing')].map((spot) => written(spot).toLowerCase()));
  const name = SHIP_NAMES.find((one) => !taken.has(one.toLowerCase()));
  const id = freeId(reading, 'thing', name ?? 'ship', { alone: name !== undefined });
  return { id, ...(name && { name }), ...(control !== 'crew' && { control }), at };
}

/** Something new on a cell, sound as it is. Planets and stations start on the charts, so that crews can find them. */
export function newcomer(reading: Reading, tool: Tool, cell: Cell, t: Translate<'editor'>): Newcomer {
  const list = isShipTool(tool) ? 'ships' : 'things';
  const index = itemsOf(under(reading.root, list)).length;
  const at = cellName(cell);
  if (isShipTool(tool)) return { list, index, value: newShip(reading, tool, at) };
  const { width = 1, height = 1 } = reading.outline.map ?? {};
  const value = {
    id: freeId(reading, 'thing', toolName(tool, t)),
    kind: tool,
    at,
    ...((tool === 'planet' || tool === 'station') && { charted: true }),
    ...(tool === 'artefact' && { name: toolName(tool, t) }),
    ...(tool === 'wormhole' && { exit: cellName({ x: width - 1 - cell.x, y: height - 1 - cell.y }) }),
  };
  return { list, index, value };
}
