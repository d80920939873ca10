import { upkeep } from '../../rules/orders/costs.ts';
import { NO_POWER, SYSTEMS } from '../../rules/model/power.ts';
import { onChart } from '../../rules/orders/situation.ts';
import type { Tuning } from '../../rules/model/tuning.ts';
import { DRIVES } from '../../rules/orders/order.ts';
import type { CrewView } from '../../views/types.ts';
import { figuresInWords, placeLine } from '../../order-line/sheet.ts';
import { builtSentence } from '../../words/readings.ts';
import { costRows } from '../rules.ts';
import { type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawTable, range } from '../table.ts';

const MOST_SPEEDS = 14;

export function drawCosts(pdf: PdfDocument, tuning: Tuning, fastest: number): void {
  const { t } = pdf;
  pdf.section(t('kit.costs.title'));
  drawTable(pdf, { rows: costRows(tuning, t), shares: [1, 4.5] });
  const speeds = range(1, Math.min(MOST_SPEEDS, Math.max(1, fastest)));
  const rows = DRIVES.map((drive) => [
    t(`terms.drive.${drive}`),
    ...speeds.map((speed) => upkeep({ kind: 'ship', power: { ...NO_POWER, speed }, drive, cloaked: false }, tuning)),
  ]);
  drawTable(pdf, {
    head: [t('terms.figure.speed'), ...speeds],
    rows,
    shares: [2, ...speeds.map(() => 1)],
    grid: true,
  });
}

export function drawShipCard(pdf: PdfDocument, heading: Heading, view: CrewView): void {
  const { t } = pdf;
  const { ship, tuning } = view;
  pdf.page(heading);
  const built = builtSentence(ship, t);
  const moorage = onChart(view, ship.mooredTo);
  pdf.paragraph(`${built}. ${placeLine(ship, moorage, t)}.`, { size: 11 });
  if (ship.cargo.length > 0) pdf.paragraph(t('readings.cargo', { items: ship.cargo.join(', ') }));
  const phasers = { name: t('terms.weapon.phaser'), value: String(ship.limits.phasers) };
  pdf.need(56);
  pdf.fields([...figuresInWords(view, t), phasers], {
    x: pdf.left,
    y: pdf.y + 2,
    width: pdf.width,
    height: 44,
  });
  pdf.y += 52;
  pdf.paragraph(t('kit.ship.limits'), NOTE);
  drawCosts(pdf, tuning, Math.max(ship.limits.speed, ship.limits.radar));
  pdf.section(t('kit.ship.log'));
  const figures = ([...SYSTEMS, 'hull', 'energy'] as const).map((figure) => t(`terms.figure.${figure}`));
  const head = [t('kit.round'), t('kit.cell'), ...figures, t('kit.notes')];
  drawTable(pdf, { head, rows: [], shares: [1, 1, ...figures.map(() => 1), 3], grid: true, blankToTheFoot: true });
}
