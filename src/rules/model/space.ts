/** `x` runs east and `y` south, from 0. A displacement has the same shape. */
export type Cell = Readonly<{ x: number; y: number }>;
export type MapSize = Readonly<{ width: number; height: number }>;

/** Clockwise from north, 45° apart. */
export const FACINGS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Facing = (typeof FACINGS)[number];
export type Side = 'fore' | 'flank' | 'aft';

export type Berth = 'space' | 'orbit' | 'landed' | 'docked' | 'alongside';

export const STILL: Cell = { x: 0, y: 0 };

export const BOWS: Readonly<Record<Facing, Cell>> = {
  N: { x: 0, y: -1 },
  NE: { x: 1, y: -1 },
  E: { x: 1, y: 0 },
  SE: { x: 1, y: 1 },
  S: { x: 0, y: 1 },
  SW: { x: -1, y: 1 },
  W: { x: -1, y: 0 },
  NW: { x: -1, y: -1 },
};

export function distance(a: Cell, b: Cell): number {
  return Math.round(Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function displacement(from: Cell, to: Cell): Cell {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function isOnMap(map: MapSize, cell: Cell): boolean {
  return cell.x >= 0 && cell.y >= 0 && cell.x < map.width && cell.y < map.height;
}

/** Every cell of the map within `reach` of `centre`, row by row. */
export function cellsWithin(map: MapSize, centre: Cell, reach: number): Cell[] {
  const cells: Cell[] = [];
  const east = Math.min(map.width - 1, centre.x + reach);
  const south = Math.min(map.height - 1, centre.y + reach);
  for (let y = Math.max(0, centre.y - reach); y <= south; y++) {
    for (let x = Math.max(0, centre.x - reach); x <= east; x++) {
      if (distance(centre, { x, y }) <= reach) cells.push({ x, y });
    }
  }
  return cells;
}

/** The cells on the straight line from `from` along `way`, both ends included. */
export function lineAlong(from: Cell, way: Cell): Cell[] {
  const steps = Math.max(Math.abs(way.x), Math.abs(way.y));
  // Rounding the magnitude keeps the line the same in all four quadrants.
  const part = (length: number, step: number): number =>
    step === 0 ? 0 : Math.sign(length) * Math.round((Math.abs(length) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + part(way.x, step),
    y: from.y + part(way.y, step),
  }));
}

/** The nearest of the eight facings to a displacement; a ship that has not moved keeps its own. */
export function facingAfter(way: Cell, before: Facing): Facing {
  if (sameCell(way, STILL)) return before;
  return FACINGS.at(Math.round(Math.atan2(way.x, -way.y) / (Math.PI / 4))) ?? before;
}

/** The side of a ship on which `other` lies. */
export function sideOf(ship: Readonly<{ at: Cell; facing: Facing }>, other: Cell): Side {
  const bow = BOWS[ship.facing];
  const way = displacement(ship.at, other);
  const ahead = bow.x * way.x + bow.y * way.y;
  const abeam = Math.abs(bow.x * way.y - bow.y * way.x);
  if (ahead >= abeam) return 'fore';
  return -ahead >= abeam ? 'aft' : 'flank';
}

const LETTERS = 26;
const LETTER_A = 65;

/** A to Z, then AA, AB…, as in a spreadsheet. */
export function columnName(x: number): string {
  const last = String.fromCodePoint(LETTER_A + (x % LETTERS));
  return x < LETTERS ? last : columnName(Math.floor(x / LETTERS) - 1) + last;
}

export function cellName(cell: Cell): string {
  return `${columnName(cell.x)}${cell.y + 1}`;
}

export function parseCell(name: string): Cell | null {
  const [, letters, row] = /^([A-Z]{1,3}) ?0*([1-9]\d{0,3})$/i.exec(name.trim()) ?? [];
  if (letters === undefined || row === undefined) return null;
  let column = 0;
  for (const letter of letters.toUpperCase()) column = column * LETTERS + letter.charCodeAt(0) - LETTER_A + 1;
  return { x: column - 1, y: Number(row) - 1 };
}

/** The cell of that name, if the map has it. */
export function parseCellOn(map: MapSize, name: string): Cell | null {
  const cell = parseCell(name);
  return cell && isOnMap(map, cell) ? cell : null;
}

export function lastCellName({ width, height }: MapSize): string {
  return cellName({ x: width - 1, y: height - 1 });
}

/** R16: what a round and a cell stand for. */
export const MINUTES_A_ROUND = 10;
export const MILLION_KM_A_CELL = 150;

/** Ship's time as a round begins, as `hh:mm` since the game began. */
export function shipsTime(round: number): string {
  const minutes = Math.max(0, round - 1) * MINUTES_A_ROUND;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
