import { cardOf } from '../../views/crew-cards.ts';
import type { CrewView } from '../../views/types.ts';
import { crewName, playerNames } from '../../words/names.ts';
import { LABEL, type PdfDocument } from '../pdf-document.ts';
import { drawEmblem } from '../symbols.ts';
import { INK, leading } from '../type.ts';

/** It hangs in the corridor, so it has only what everybody may know. */
export function drawDoorSign(pdf: PdfDocument, view: CrewView): void {
  const { ship } = view;
  const card = cardOf(view, ship);
  const { t, type } = pdf;
  const name = crewName(ship, t);
  pdf.barePage({ owner: name, title: name });
  const height = pdf.bottom - pdf.y;
  const frame = { x: pdf.left, y: pdf.y, width: pdf.width, height };
  const [x, middle] = [frame.x + frame.width / 2, frame.y + height * 0.3];
  pdf.box(frame, { stroke: INK.black, weight: 3 });
  const reach = height * 0.22;
  for (const share of [1, 0.75, 0.5]) {
    pdf.doc.circle(x, middle, reach * share);
    pdf.paint({ stroke: share === 1 ? INK.black : INK.faint, weight: share === 1 ? 1.4 : 0.6 });
  }
  pdf.rule(x - reach - 10, middle, x + reach + 10, middle);
  pdf.rule(x, middle - reach - 10, x, middle + reach + 10);
  if (card) drawEmblem(pdf, card, x, middle, reach * 0.95);

  const room = frame.width - 50;
  const oneLine = type.fitted(name, room, { size: 92, face: 'display' });
  const style = oneLine.size > 40 ? oneLine : type.fitted(name, room, { size: 34, face: 'display' }, 3);
  const top = frame.y + height * 0.72 - (type.wrap(name, room, style).length * leading(style)) / 2;
  type.block(name, frame.x + 25, top, room, style, 'centre');
  const players = playerNames(card?.players ?? [], t);
  const below = top + type.wrap(name, room, style).length * leading(style) + 6;
  type.block(players, frame.x + 25, below, room, type.fitted(players, room, { size: 18 }, 2), 'centre');
  const notice = `${t('terms.crew', { number: ship.number })} · ${t('kit.door.keepOut')}`.toUpperCase();
  type.centred(notice, x, frame.y + height - 34, { ...LABEL, size: 12, spacing: 1.5 });
}
