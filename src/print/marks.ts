import { type Cell, cellName } from '../rules/model/space.ts';
import type { Box, PdfDocument } from './pdf-document.ts';
import { drawSymbol, type Sign } from './symbols.ts';
import { range } from './table.ts';
import { INK, type Style } from './type.ts';

/**
 * `tag` is its number in the list that goes with the chart, and stands in for a name that finds no room. `cloud` is a
 * nebula's radius.
 */
export type Mark = Sign & Readonly<{ at: Cell; tag: string; name: string | null; cloud?: number }>;

/** Some of the map on a page: `first` is the cell at the corner of `box`, and `cell` a cell's side. */
export type Pane = Readonly<{ box: Box; first: Cell; cell: number }>;

type Label = Readonly<{ text: string; at: Box }>;

const NAME: Style = { size: 7.5, face: 'bold' };
const NAME_HEIGHT = 10;
const STRIP = 20;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The boxes that a page already has, filed by strips, since a crowded chart tries thousands of places among them. */
class Taken {
  readonly #strips: Box[][] = [];

  #under({ y, height }: Box): Box[][] {
    return range(Math.floor(y / STRIP), Math.floor((y + height) / STRIP)).map((n) => (this.#strips[n] ??= []));
  }

  add(box: Box): void {
    for (const strip of this.#under(box)) strip.push(box);
  }

  overlaps(box: Box): boolean {
    return this.#under(box).some((strip) => strip.some((other) => overlap(other, box)));
  }
}

function holds(outer: Box, { x, y, width, height }: Box): boolean {
  const slack = 0.01;
  const right = outer.x + outer.width + slack;
  const foot = outer.y + outer.height + slack;
  return x >= outer.x - slack && y >= outer.y - slack && x + width <= right && y + height <= foot;
}

export function cellBox({ box, first, cell }: Pane, at: Cell): Box {
  return { x: box.x + (at.x - first.x) * cell, y: box.y + (at.y - first.y) * cell, width: cell, height: cell };
}

function placesBeside({ x, y, width: cell }: Box, width: number): Box[] {
  const [middle, centre] = [y + (cell - NAME_HEIGHT) / 2, x + (cell - width) / 2];
  return [
    { x: x + cell + 0.1, y: middle },
    { x: x - width - 0.1, y: middle },
    { x: centre, y: y + cell + 0.1 },
    { x: centre, y: y - NAME_HEIGHT - 0.1 },
  ].map((corner) => ({ x: corner.x, y: corner.y, width, height: NAME_HEIGHT }));
}

/** The mark's whole label if there is room for it beside its cell, or else its tag. */
function labelFor(pdf: PdfDocument, { tag, name }: Mark, cell: Box, isFree: (place: Box) => boolean): Label | null {
  for (const text of [[tag, name].filter(Boolean).join(' '), tag].filter(Boolean)) {
    const at = placesBeside(cell, pdf.type.width(text, NAME) + 3).find(isFree);
    if (at) return { text, at };
  }
  return null;
}

/** Draws the marks that lie in the pane, each labelled on a side where it hides no other. */
export function drawMarks(pdf: PdfDocument, pane: Pane, marks: readonly Mark[]): void {
  const shown = marks
    .filter(({ at }) => holds(pane.box, cellBox(pane, at)))
    .map((mark) => ({ mark, box: cellBox(pane, mark.at) }));
  const taken = new Taken();
  const byCell = new Map<string, Mark[]>();
  for (const { mark, box } of shown) {
    taken.add(box);
    byCell.set(cellName(mark.at), [...(byCell.get(cellName(mark.at)) ?? []), mark]);
  }
  for (const { mark, box } of shown) {
    const sharing = byCell.get(cellName(mark.at)) ?? [];
    const place = sharing.indexOf(mark);
    const shift = sharing.length > 1 ? (place / (sharing.length - 1) - 0.5) * pane.cell * 0.42 : 0;
    const size = Math.min(22, pane.cell * (sharing.length > 1 ? 0.6 : 0.88));
    drawSymbol(pdf, mark, box.x + pane.cell / 2 + shift, box.y + pane.cell / 2 + shift, size);

    const label = labelFor(pdf, mark, box, (at) => holds(pane.box, at) && !taken.overlaps(at));
    if (!label) continue;
    taken.add(label.at);
    pdf.box(label.at, { fill: INK.white });
    pdf.type.line(label.text, label.at.x + 1.5, label.at.y, NAME);
  }
}
