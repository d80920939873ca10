import { columnWidths } from './columns.ts';
import type { PdfDocument } from './pdf-document.ts';
import { INK, leading, type Style } from './type.ts';

type Row = readonly (string | number)[];

type Table = Readonly<{
  head?: Row;
  rows: readonly Row[];
  /** Each column's share of the width; equal unless given. */
  shares?: readonly number[];
  /** Figures: centred, and ruled both ways. */
  grid?: boolean;
  /** Empty rows to write in, down to the foot of the page. */
  blankToTheFoot?: boolean;
  /** Of its type, in points. */
  size?: number;
}>;

const PADDING = 3;
const WRITING_HEIGHT = 21;
const USUAL_SIZE = 8.5;

/** Flows onto further pages, with its head repeated; a row longer than a page is cut between its lines. */
export function drawTable(pdf: PdfDocument, table: Table): void {
  const { head, rows, shares, grid = false, blankToTheFoot, size = USUAL_SIZE } = table;
  const [text, strong]: [Style, Style] = [{ size }, { size, face: 'bold' }];
  const parts = shares ?? (head ?? rows[0] ?? []).map(() => 1);
  const longestWords = (head ?? []).map((title) =>
    Math.max(
      ...String(title)
        .split(/\s/)
        .map((word) => pdf.type.width(word, strong)),
    ),
  );
  const widths = columnWidths(
    pdf.width,
    parts,
    longestWords.map((word) => Math.ceil(word) + 2 * PADDING + 1),
  );
  const leftOf = (column: number): number => widths.slice(0, column).reduce((x, width) => x + width, pdf.left);
  const step = leading(text);

  const close = (height: number): void => {
    const ruled = grid ? widths.length : -1;
    for (let column = 0; column <= ruled; column++) {
      pdf.rule(leftOf(column), pdf.y, leftOf(column), pdf.y + height, { stroke: INK.rule });
    }
    pdf.y += height;
    pdf.rule(pdf.left, pdf.y, pdf.left + pdf.width, pdf.y, { stroke: INK.rule });
  };

  const draw = (row: Row, isHead: boolean): void => {
    const styleOf = (column: number): Style => (isHead || (column === 0 && (grid || !head)) ? strong : text);
    let cells = widths.map((width, n) => pdf.type.wrap(String(row[n] ?? ''), width - 2 * PADDING, styleOf(n)));
    for (let lines = Math.max(...cells.map(({ length }) => length)); lines > 0;) {
      const wanted = Math.min(lines, 8) * step + PADDING + (isHead ? 2 * step : 0);
      if (pdf.need(wanted) && head && !isHead) draw(head, true);
      const taken = Math.min(lines, Math.max(1, Math.floor((pdf.bottom - pdf.y - PADDING) / step)));
      const height = taken * step + PADDING;
      if (isHead) pdf.box({ x: pdf.left, y: pdf.y, width: pdf.width, height }, { fill: INK.wash });
      for (const [column, cell] of cells.entries()) {
        const x = leftOf(column) + (grid ? (widths[column] ?? 0) / 2 : PADDING);
        for (const [n, line] of cell.slice(0, taken).entries()) {
          pdf.type.line(line, x, pdf.y + PADDING / 2 + n * step, styleOf(column), grid ? 'centre' : 'left');
        }
      }
      close(height);
      cells = cells.map((cell) => cell.slice(taken));
      lines -= taken;
    }
  };

  if (head) draw(head, true);
  for (const row of rows) draw(row, false);
  const blanks = blankToTheFoot ? Math.floor((pdf.bottom - pdf.y) / WRITING_HEIGHT) : 0;
  for (let row = 0; row < blanks; row++) close(WRITING_HEIGHT);
  pdf.y += 7;
}

/** `from`, `from + 1` … `to` */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, n) => from + n);
}
