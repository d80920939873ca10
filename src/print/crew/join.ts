import { encode } from 'uqr';
import { type Wifi, wifiLink } from '../../protocol/venue.ts';
import { BODY, type Heading, LABEL, NOTE, type PdfDocument } from '../pdf-document.ts';
import { INK } from '../type.ts';

/** How a phone gets into a room. `url` is the laptop's, or null for a page that must work on any network. */
export type WayIn = Readonly<{ url: string | null; code: string; wifi: Wifi | null }>;

/** Far enough apart on the page that a camera takes one at a time. */
const QR_SIDE = { wifi: 110, room: 220 } as const;
const INDENT = 26;
const STEP = { size: 15, face: 'display' } as const;
const TYPED = { size: 17, face: 'bold' } as const;

function drawQr(pdf: PdfDocument, link: string, x: number, y: number, side: number): void {
  const { size, data } = encode(link, { ecc: 'M', border: 0 });
  const dot = side / size;
  for (const [row, dots] of data.entries()) {
    for (const [column, dark] of dots.entries()) if (dark) pdf.doc.rect(x + column * dot, y + row * dot, dot, dot);
  }
  pdf.paint({ fill: '#000' });
}

function openStep(pdf: PdfDocument, number: number, title: string): void {
  pdf.y += 16;
  pdf.type.line(String(number), pdf.left, pdf.y, { ...STEP, ink: INK.faint });
  pdf.paragraph(title, STEP, INDENT);
}

/** A label over its value, or over a line to write it on. */
function drawEntry(pdf: PdfDocument, label: string, value: string | null, x: number, width: number): void {
  const { type } = pdf;
  pdf.y = type.block(label.toUpperCase(), x, pdf.y, width, LABEL);
  if (value === null) pdf.rule(x, (pdf.y += 26), x + width, pdf.y);
  else pdf.y = type.block(value, x, pdf.y, width, type.fitted(value, width, TYPED));
  pdf.y += 10;
}

function drawWifi(pdf: PdfDocument, wifi: Wifi | null): void {
  const { t, y: top } = pdf;
  const [x, width] = [pdf.left + INDENT, pdf.width - INDENT - QR_SIDE.wifi - 24];
  drawEntry(pdf, t('master.wifi.name'), wifi && wifi.name, x, width);
  if (wifi?.password !== '') drawEntry(pdf, t('master.wifi.password'), wifi && wifi.password, x, width);
  pdf.y = pdf.type.block(t('ui.noInternet'), x, pdf.y, width, NOTE);
  if (!wifi) return;
  drawQr(pdf, wifiLink(wifi), pdf.left + pdf.width - QR_SIDE.wifi, top, QR_SIDE.wifi);
  pdf.y = Math.max(pdf.y, top + QR_SIDE.wifi);
}

function drawAddress(pdf: PdfDocument, { url, code }: WayIn): void {
  const { t, y: top } = pdf;
  const x = pdf.left + INDENT;
  if (url === null) {
    pdf.paragraph(t('kit.join.anywhere'), { size: 12 }, INDENT);
    pdf.y += 8;
    return drawEntry(pdf, t('kit.join.orOpen'), null, x, pdf.width / 2);
  }
  drawQr(pdf, new URL(`/join#${code}`, url).href, x, top + 8, QR_SIDE.room);
  const [beside, width] = [x + QR_SIDE.room + 28, pdf.width - INDENT - QR_SIDE.room - 28];
  pdf.y += 6;
  drawEntry(pdf, t('kit.join.orOpen'), new URL(url).host, beside, width);
  pdf.type.block(t('kit.join.onlyHere'), beside, pdf.y, width, { ...BODY, size: 11 });
  pdf.y = top + QR_SIDE.room + 18;
}

/** A page of its own, and never the door sign, since whoever reads the code can join the crew. */
export function drawJoinPage(pdf: PdfDocument, heading: Heading, wayIn: WayIn): void {
  const { t } = pdf;
  pdf.page(heading);
  pdf.paragraph(t('kit.join.keep'), NOTE);
  openStep(pdf, 1, t('kit.join.wifi'));
  drawWifi(pdf, wayIn.wifi);
  openStep(pdf, 2, t('kit.join.open'));
  drawAddress(pdf, wayIn);
  openStep(pdf, 3, t(wayIn.url === null ? 'kit.join.code' : 'kit.join.codeIfAsked'));
  pdf.type.line(wayIn.code, pdf.left + INDENT, pdf.y, { size: 64, face: 'bold', spacing: 8 });
}
