import { encode } from 'uqr';
import type { CrewView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { LABEL, NOTE, type Sheaf } from '../sheaf.ts';
import { drawSymbol } from '../symbols.ts';
import { INK, leading } from '../type.ts';

/** How a phone gets into a room: `url` is the laptop's. */
export type WayIn = Readonly<{ url: string; code: string }>;

const QR_SIDE = 170;
const WAY_IN_HEIGHT = 250;

function drawQr(sheaf: Sheaf, link: string, x: number, y: number): void {
  const { size, data } = encode(link, { ecc: 'M', border: 0 });
  const dot = QR_SIDE / size;
  for (const [row, dots] of data.entries()) {
    for (const [column, dark] of dots.entries()) if (dark) sheaf.doc.rect(x + column * dot, y + row * dot, dot, dot);
  }
  sheaf.paint({ fill: '#000' });
}

/** Below a line to cut along, since whoever reads the code can join the crew. */
function drawWayIn(sheaf: Sheaf, name: string, { url, code }: WayIn): void {
  const { t, type, left, width } = sheaf;
  const top = sheaf.bottom - WAY_IN_HEIGHT;
  sheaf.rule(0, top, sheaf.doc.page.width, top, { stroke: INK.grey, dashed: true });
  type.block(t('kit.door.cut'), left, top + 5, width, NOTE, 'centre');
  drawQr(sheaf, new URL(`/join#${code}`, url).href, left + 10, top + 48);
  const [x, room] = [left + QR_SIDE + 40, width - QR_SIDE - 40];
  let y = type.block(name, x, top + 42, room, type.fitted(name, room, { size: 16, face: 'display' }, 2)) + 6;
  y = type.block(t('kit.door.open').toUpperCase(), x, y, room, LABEL);
  y = type.block(new URL(url).host, x, y, room, { size: 17, face: 'bold' }) + 6;
  y = type.block(t('kit.door.code').toUpperCase(), x, y, room, LABEL);
  type.line(code, x, y - 4, { size: 42, face: 'bold', spacing: 5 });
  type.block(t('ui.noInternet'), x, y + 54, room, NOTE);
}

/** It hangs in the corridor, so it has the name and no more. */
export function drawDoorSign(sheaf: Sheaf, { ship }: CrewView, wayIn: WayIn | null): void {
  const { t, type } = sheaf;
  const name = crewName(ship, t);
  sheaf.barePage({ owner: name, title: name });
  const height = sheaf.bottom - sheaf.y - (wayIn ? WAY_IN_HEIGHT + 24 : 0);
  const frame = { x: sheaf.left, y: sheaf.y, width: sheaf.width, height };
  const [x, middle] = [frame.x + frame.width / 2, frame.y + height * 0.3];
  sheaf.box(frame, { stroke: INK.black, weight: 3 });
  const reach = height * 0.22;
  for (const share of [1, 0.75, 0.5]) {
    sheaf.doc.circle(x, middle, reach * share);
    sheaf.paint({ stroke: share === 1 ? INK.black : INK.faint, weight: share === 1 ? 1.4 : 0.6 });
  }
  sheaf.rule(x - reach - 10, middle, x + reach + 10, middle);
  sheaf.rule(x, middle - reach - 10, x, middle + reach + 10);
  drawSymbol(sheaf, { kind: 'ship', facing: 'NE', solid: true }, x, middle, reach * 0.7);

  const room = frame.width - 50;
  const oneLine = type.fitted(name, room, { size: 92, face: 'display' });
  const style = oneLine.size > 40 ? oneLine : type.fitted(name, room, { size: 34, face: 'display' }, 3);
  const top = frame.y + height * 0.72 - (type.wrap(name, room, style).length * leading(style)) / 2;
  type.block(name, frame.x + 25, top, room, style, 'centre');
  const notice = `${t('terms.crew', { number: ship.number })} · ${t('kit.door.keepOut')}`.toUpperCase();
  type.centred(notice, x, frame.y + height - 34, { ...LABEL, size: 12, spacing: 1.5 });
  if (wayIn) drawWayIn(sheaf, name, wayIn);
}
