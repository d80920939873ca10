import type { CrewView } from '../../views/types.ts';
import { crewName, playerNames } from '../../words/names.ts';
import { BODY, type PdfDocument } from '../pdf-document.ts';
import { drawEmblem } from '../symbols.ts';

const EMBLEM_SIZE = 12;

/** Who else is playing, each under its emblem. */
export function drawRivals(pdf: PdfDocument, { crews, ship }: CrewView): void {
  const { t } = pdf;
  const rivals = crews.filter(({ number }) => number !== ship.number);
  if (rivals.length > 0) pdf.section(t('names.rivals'));
  for (const rival of rivals) {
    pdf.need(2 * EMBLEM_SIZE);
    drawEmblem(pdf, rival, pdf.left + EMBLEM_SIZE / 2, pdf.y + EMBLEM_SIZE * 0.6, EMBLEM_SIZE);
    const line = [crewName(rival, t), playerNames(rival.players, t)].filter(Boolean).join(' · ');
    pdf.paragraph(line, BODY, EMBLEM_SIZE * 1.5);
  }
}
