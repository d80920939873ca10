import type { SheetColour } from '../../rules/model/contacts.ts';
import { type Cell, columnName, distance, isOnMap, STILL } from '../../rules/model/space.ts';
import type { CrewView } from '../../views/types.ts';
import { figuresInWords, type SheetLines } from '../../order-line/sheet.ts';
import { crewName } from '../../words/names.ts';
import { cellBox, drawMarks, type Mark, type Pane } from '../marks.ts';
import { NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawTable, range } from '../table.ts';
import { INK } from '../type.ts';

/** How many cells the grid shows on each side of the ship. */
const REACH = { least: 4, most: 12 } as const;
const RIM = 18;

/** Red is a solid band and white an empty one, so the two cannot be mistaken in greyscale. */
function openSheet(pdf: PdfDocument, { ship }: CrewView, colour: SheetColour, remark: string): void {
  const { t, type } = pdf;
  const [owner, title] = [crewName(ship, t), t(`terms.sheet.${colour}`)];
  pdf.barePage({ owner, title });
  const band = { x: pdf.left, y: pdf.y, width: pdf.width, height: 50 };
  pdf.box(band, colour === 'red' ? { fill: INK.red } : { stroke: INK.black, weight: 2 });
  const ink = colour === 'red' ? INK.white : INK.black;
  type.line(title.toUpperCase(), band.x + 14, band.y + 5, { size: 22, face: 'display', ink, spacing: 1 });
  type.line(remark, band.x + 14, band.y + 32, { size: 9, ink });
  const room = band.width * 0.48;
  const oneLine = type.fitted(owner, room, { size: 20, face: 'display', ink });
  const style = oneLine.size > 12 ? oneLine : type.fitted(owner, room, { ...oneLine, size: 10 }, 2);
  type.block(owner, band.x + band.width - room - 14, band.y + 6, room, style, 'right');
  pdf.y += band.height + 8;
}

/** Cells around the ship, each with its distance. With no `view`, the rim is left to be filled in. */
function drawScope(pdf: PdfDocument, wanted: number, side: number, view: CrewView | null): Pane {
  const reach = Math.min(REACH.most, Math.max(REACH.least, wanted));
  const centre = view?.ship.at ?? STILL;
  const cell = (side - RIM) / (2 * reach + 1);
  const box = {
    x: pdf.left + (pdf.width - side + RIM) / 2,
    y: pdf.y + RIM,
    width: side - RIM,
    height: side - RIM,
  };
  const pane = { box, cell, first: { x: centre.x - reach, y: centre.y - reach } };
  const offsets = range(-reach, reach);
  const onMap = (at: Cell): boolean => !view || isOnMap(view.map, at);
  for (const at of offsets.flatMap((y) => offsets.map((x) => ({ x: centre.x + x, y: centre.y + y })))) {
    const [cells, square] = [distance(centre, at), cellBox(pane, at)];
    if (!onMap(at)) continue;
    const shaded = view ? cells > view.ship.power.radar : cells % 2 === 1 && cells <= reach;
    pdf.box(square, { fill: shaded ? INK.wash : INK.white, stroke: INK.faint, weight: 0.4 });
    if (cells > 0 && cells <= reach)
      pdf.type.line(String(cells), square.x + 1.5, square.y, { size: 5.5, ink: INK.grey });
  }
  for (const n of offsets) {
    const [column, row] = [
      { x: centre.x + n, y: centre.y },
      { x: centre.x, y: centre.y + n },
    ];
    const above = { ...cellBox(pane, column), y: box.y - RIM, height: RIM };
    const beside = { ...cellBox(pane, row), x: box.x - RIM, width: RIM };
    for (const [rim, at, name] of [
      [above, column, columnName(Math.max(0, column.x))],
      [beside, row, String(row.y + 1)],
    ] as const) {
      if (!view) pdf.box(rim, { stroke: INK.grey, weight: n === 0 ? 1.4 : 0.5 });
      else if (onMap(at))
        pdf.type.centred(name, rim.x + rim.width / 2, rim.y + rim.height / 2, { size: 8, face: 'bold' });
    }
  }
  pdf.box(box, { stroke: INK.black, weight: 1.1 });
  pdf.y += side + 8;
  return pane;
}

export function drawBlankSheet(pdf: PdfDocument, view: CrewView, colour: SheetColour): void {
  const { t } = pdf;
  const { limits } = view.ship;
  openSheet(pdf, view, colour, t(`kit.sheet.${colour}`));
  const blanks = [
    t('kit.round'),
    t('kit.cell'),
    t('terms.part.facing'),
    ...figuresInWords(view, t).map(({ name }) => name),
  ];
  pdf.fields(
    blanks.map((name) => ({ name, value: '' })),
    { x: pdf.left, y: pdf.y, width: pdf.width, height: 36 },
  );
  pdf.y += 44;
  const { box, cell } = drawScope(pdf, Math.max(limits.radar, limits.speed), pdf.bottom - pdf.y - 215, null);
  pdf.doc.circle(box.x + box.width / 2, box.y + box.height / 2, cell * 0.22);
  pdf.paint({ fill: INK.black });
  pdf.paragraph(t('kit.sheet.reuse'), NOTE);
  const head = ['#', t('sheet.contacts'), t('kit.cell'), t('terms.part.facing'), t('sheet.news')];
  drawTable(pdf, { head, rows: [], shares: [1, 5, 1.6, 1.6, 9], grid: true, blankToTheFoot: true });
}

/** The sheet that the desk shows, as a page to hand over. */
export function drawSheet(pdf: PdfDocument, view: CrewView, lines: SheetLines): void {
  const { t } = pdf;
  const { ship } = view;
  openSheet(pdf, view, lines.colour, t('terms.round', { round: lines.round }));
  pdf.paragraph(lines.place, { size: 13, face: 'bold' });
  pdf.fields(lines.figures, { x: pdf.left, y: pdf.y, width: pdf.width, height: 38 });
  pdf.y += 44;
  const marks = view.sheet.contacts.map((contact): Mark => ({ ...contact, tag: `#${contact.id}` }));
  const own = { kind: ship.kind, at: ship.at, facing: ship.facing, solid: true, tag: '', name: null };
  drawMarks(pdf, drawScope(pdf, ship.power.radar, 350, view), [...marks, own]);
  const contacts = lines.contacts.length > 0 ? lines.contacts : [t('sheet.empty')];
  for (const [part, texts] of [
    ['contacts', contacts],
    ['news', lines.news],
    ['mission', lines.mission],
  ] as const) {
    if (texts.length > 0) pdf.section(t(`sheet.${part}`), 14);
    for (const text of texts) pdf.paragraph(text);
  }
}
