import { encode } from 'uqr';
import { type Heading, LABEL, NOTE, type PdfDocument } from '../pdf-document.ts';

/** How a phone gets into a room: `url` is the laptop's. */
export type WayIn = Readonly<{ url: string; code: string }>;

const QR_SIDE = 280;

function drawQr(pdf: PdfDocument, link: string, x: number, y: number): void {
  const { size, data } = encode(link, { ecc: 'M', border: 0 });
  const dot = QR_SIDE / size;
  for (const [row, dots] of data.entries()) {
    for (const [column, dark] of dots.entries()) if (dark) pdf.doc.rect(x + column * dot, y + row * dot, dot, dot);
  }
  pdf.paint({ fill: '#000' });
}

/** A page of its own, and never the door sign, since whoever reads the code can join the crew. */
export function drawJoinPage(pdf: PdfDocument, heading: Heading, { url, code }: WayIn): void {
  pdf.page(heading);
  const { t, type, left, width } = pdf;
  pdf.paragraph(t('kit.join.keep'), NOTE);
  drawQr(pdf, new URL(`/join#${code}`, url).href, left + (width - QR_SIDE) / 2, pdf.y + 36);
  let y = type.block(t('kit.join.open').toUpperCase(), left, pdf.y + QR_SIDE + 76, width, LABEL, 'centre');
  y = type.block(new URL(url).host, left, y, width, { size: 22, face: 'bold' }, 'centre') + 16;
  y = type.block(t('kit.join.code').toUpperCase(), left, y, width, LABEL, 'centre');
  y = type.block(code, left, y, width, { size: 56, face: 'bold', spacing: 6 }, 'centre') + 12;
  type.block(t('ui.noInternet'), left, y, width, NOTE, 'centre');
}
