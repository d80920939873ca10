import { type Cell, cellName, columnName, type MapSize } from '../rules/model/space.ts';
import { isInCloud } from '../views/clouds.ts';
import { cellBox, drawMarks, type Mark, type Pane } from './marks.ts';
import { type Heading, NOTE, type PdfDocument } from './pdf-document.ts';
import { drawKey, drawSymbol, KEY_HEIGHT } from './symbols.ts';
import { range } from './table.ts';
import { INK } from './type.ts';

/** In points: the least that a pencil can mark (4 mm), and the most worth giving a cell. */
const CELL = { least: 11.4, most: 34 } as const;
/** For the letters and numbers around the grid. */
const RIM = 15;
/** Every fifth line is darker, to count by. */
const COUNT_BY = 5;

type Chart = Readonly<{ map: MapSize; marks: readonly Mark[]; solid: string }>;
type Tile = MapSize & Readonly<{ first: Cell }>;

function roomOn(pdf: PdfDocument): MapSize {
  return { width: pdf.width - 2 * RIM, height: pdf.bottom - pdf.y - 2 * RIM - KEY_HEIGHT };
}

/** The fewest pages, all alike, on which no cell is too small. */
function tilesOf(map: MapSize, room: MapSize): Tile[] {
  const across = Math.ceil(map.width / Math.floor(room.width / CELL.least));
  const down = Math.ceil(map.height / Math.floor(room.height / CELL.least));
  const [width, height] = [Math.ceil(map.width / across), Math.ceil(map.height / down)];
  return range(0, across * down - 1).map((n) => {
    const first = { x: (n % across) * width, y: Math.floor(n / across) * height };
    return { first, width: Math.min(width, map.width - first.x), height: Math.min(height, map.height - first.y) };
  });
}

function paneOn(pdf: PdfDocument, tile: Tile, cell: number): Pane {
  const [width, height] = [tile.width * cell, tile.height * cell];
  return {
    first: tile.first,
    cell,
    box: { x: pdf.left + (pdf.width - width) / 2, y: pdf.y + RIM, width, height },
  };
}

function shadeClouds(pdf: PdfDocument, { first, width, height }: Tile, pane: Pane, marks: readonly Mark[]): void {
  const clouds = marks.filter(({ cloud }) => cloud !== undefined);
  for (const y of range(first.y, first.y + height - 1)) {
    for (const x of range(first.x, first.x + width - 1)) {
      if (isInCloud(clouds, { x, y })) pdf.box(cellBox(pane, { x, y }), { fill: INK.cloud });
    }
  }
}

function drawGrid(pdf: PdfDocument, tile: Tile, { box, cell, first }: Pane): void {
  const look = (n: number): Readonly<{ stroke: string; weight: number }> =>
    n % COUNT_BY === 0 ? { stroke: '#777', weight: 0.6 } : { stroke: INK.rule, weight: 0.4 };
  const style = { size: Math.min(8, cell * 0.55), face: 'bold', ink: INK.grey } as const;
  for (const n of range(0, tile.width - 1)) {
    const x = box.x + n * cell;
    pdf.rule(x, box.y, x, box.y + box.height, look(first.x + n));
    for (const y of [box.y - 7, box.y + box.height + 7])
      pdf.type.centred(columnName(first.x + n), x + cell / 2, y, style);
  }
  for (const n of range(0, tile.height - 1)) {
    const y = box.y + n * cell;
    pdf.rule(box.x, y, box.x + box.width, y, look(first.y + n));
    for (const x of [box.x - 9, box.x + box.width + 9])
      pdf.type.centred(String(first.y + n + 1), x, y + cell / 2, style);
  }
  pdf.box(box, { stroke: INK.black, weight: 1.1 });
}

function cornersOf({ first, width, height }: Tile): string {
  return `${cellName(first)}–${cellName({ x: first.x + width - 1, y: first.y + height - 1 })}`;
}

function drawIndex(pdf: PdfDocument, { map, marks }: Chart, tiles: readonly Tile[]): void {
  const room = roomOn(pdf);
  const { box, cell } = paneOn(
    pdf,
    { ...map, first: { x: 0, y: 0 } },
    Math.min(room.width / map.width, room.height / map.height),
  );
  for (const [n, tile] of tiles.entries()) {
    const part = {
      x: box.x + tile.first.x * cell,
      y: box.y + tile.first.y * cell,
      width: tile.width * cell,
      height: tile.height * cell,
    };
    pdf.box(part);
    const [x, y] = [part.x + part.width / 2, part.y + part.height / 2];
    pdf.type.centred(String(n + 1), x, y - 6, { size: 24, face: 'display', ink: INK.faint });
    pdf.type.centred(cornersOf(tile), x, y + 14, NOTE);
  }
  for (const mark of marks)
    drawSymbol(pdf, mark, box.x + (mark.at.x + 0.5) * cell, box.y + (mark.at.y + 0.5) * cell, 8);
  pdf.y = box.y + box.height + RIM;
}

/** The map on one page if it fits, or else an index and a page for each tile. `list` follows the first page. */
export function drawChart(pdf: PdfDocument, heading: Heading, chart: Chart, list?: () => void): void {
  pdf.page(heading);
  const room = roomOn(pdf);
  const tiles = tilesOf(chart.map, room);
  const [largest = chart.map] = tiles;
  const cell = Math.min(CELL.most, room.width / largest.width, room.height / largest.height);
  const drawTile = (tile: Tile): void => {
    const pane = paneOn(pdf, tile, cell);
    shadeClouds(pdf, tile, pane, chart.marks);
    drawGrid(pdf, tile, pane);
    drawMarks(pdf, pane, chart.marks);
    pdf.y = pane.box.y + pane.box.height + RIM;
  };
  if (tiles.length > 1) drawIndex(pdf, chart, tiles);
  else tiles.forEach(drawTile);
  drawKey(pdf, chart.solid);
  list?.();
  for (const [n, tile] of tiles.length > 1 ? tiles.entries() : []) {
    pdf.page({ ...heading, title: `${heading.title} ${n + 1}/${tiles.length} · ${cornersOf(tile)}` });
    drawTile(tile);
    drawKey(pdf, chart.solid);
  }
}
