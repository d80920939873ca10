import { type Kind, KINDS } from '../rules/model/contacts.ts';
import type { Livery } from '../rules/model/livery.ts';
import { type Facing, FACINGS } from '../rules/model/space.ts';
import { EMBLEM_PATHS, TINTS } from '../views/livery.ts';
import { NOTE, type PdfDocument } from './pdf-document.ts';
import { INK } from './type.ts';

/** The chart's shapes, plain enough to copy with a pencil: 24 units across, about the origin. */
const OUTLINES: Readonly<Record<Kind, string>> = {
  ship: 'M0 -11L8.5 10L0 5.5L-8.5 10Z',
  pod: 'M-3.5 -7L3.5 -7L7.5 5Q0 10 -7.5 5Z',
  wreck: 'M-9 -6L-6 -9L0 -3L6 -9L9 -6L3 0L9 6L6 9L0 3L-6 9L-9 6L-3 0Z',
  planet: 'M-8 0A8 8 0 1 0 8 0A8 8 0 1 0 -8 0ZM-12 3L12 -3',
  station: 'M-8 -8L8 -8L8 8L-8 8ZM0 -12L0 12M-12 0L12 0',
  unknown: 'M0 -11L11 0L0 11L-11 0Z',
};

export type Sign = Readonly<{ kind: Kind; facing?: Facing | null; solid?: boolean }>;

export function drawSymbol(pdf: PdfDocument, { kind, facing, solid }: Sign, x: number, y: number, size: number): void {
  const turned = kind === 'ship' && facing ? FACINGS.indexOf(facing) * 45 : 0;
  pdf.repeat(`${kind} ${turned} ${solid} ${size}`, x, y, () => {
    pdf.doc
      .save()
      .scale(size / 24)
      .rotate(turned)
      .lineJoin('round')
      .path(OUTLINES[kind]);
    pdf.paint({ fill: solid ? INK.black : INK.white, stroke: INK.black, weight: Math.min(2, 40 / size) });
    pdf.doc.restore();
  });
}

/** Outlined, so that it stands out from a printer with no colour. */
export function drawEmblem(pdf: PdfDocument, { colour, emblem }: Livery, x: number, y: number, size: number): void {
  const scale = size / 24;
  pdf.doc
    .save()
    .translate(x - size / 2, y - size / 2)
    .scale(scale)
    .lineJoin('round')
    .path(EMBLEM_PATHS[emblem]);
  pdf.doc.lineWidth(Math.min(1, 3 / scale)).fillAndStroke(TINTS[colour], INK.black, 'even-odd');
  pdf.doc.restore();
}

export const KEY_HEIGHT = 20;

/** One line that names every shape. `solid` says what a filled ship stands for. */
export function drawKey(pdf: PdfDocument, solid: string): void {
  const entries = [
    { symbol: { kind: 'ship', solid: true } as const, name: solid },
    ...KINDS.map((kind) => ({ symbol: { kind }, name: pdf.t(`terms.kind.${kind}`) })),
  ];
  let x = pdf.left;
  for (const { symbol, name } of entries) {
    drawSymbol(pdf, symbol, x + 6, pdf.y + 11, 11);
    pdf.type.line(name, x + 15, pdf.y + 5, NOTE);
    x += pdf.type.width(name, NOTE) + 26;
  }
  pdf.y += KEY_HEIGHT;
}
