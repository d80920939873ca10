import { upkeep } from '../../rules/costs.ts';
import { NO_POWER, SYSTEMS } from '../../rules/power.ts';
import { onChart } from '../../rules/situation.ts';
import type { Tuning } from '../../rules/tuning.ts';
import { DRIVES } from '../../rules/order.ts';
import type { CrewView } from '../../views/types.ts';
import { figuresInWords, placeLine } from '../../words/line/sheet.ts';
import { signed } from '../../words/readings.ts';
import { costRows } from '../rules.ts';
import { type Heading, NOTE, type Sheaf } from '../sheaf.ts';
import { drawTable, range } from '../table.ts';

const MOST_SPEEDS = 14;

export function drawCosts(sheaf: Sheaf, tuning: Tuning, fastest: number): void {
  const { t } = sheaf;
  sheaf.section(t('kit.costs.title'));
  drawTable(sheaf, { rows: costRows(tuning, t), shares: [1, 4.5] });
  const speeds = range(1, Math.min(MOST_SPEEDS, Math.max(1, fastest)));
  const rows = DRIVES.map((drive) => [
    t(`terms.drive.${drive}`),
    ...speeds.map((speed) => upkeep({ kind: 'ship', power: { ...NO_POWER, speed }, drive, cloaked: false }, tuning)),
  ]);
  drawTable(sheaf, {
    head: [t('terms.figure.speed'), ...speeds],
    rows,
    shares: [2, ...speeds.map(() => 1)],
    grid: true,
  });
}

export function drawShipCard(sheaf: Sheaf, heading: Heading, view: CrewView): void {
  const { t } = sheaf;
  const { ship, tuning } = view;
  sheaf.page(heading);
  const built = t('readings.built', { class: t(`terms.class.${ship.class}`), skill: signed(ship.skill) });
  const moorage = onChart(view, ship.mooredTo);
  sheaf.paragraph(`${built}. ${placeLine(ship, moorage, t)}.`, { size: 11 });
  if (ship.cargo.length > 0) sheaf.paragraph(t('readings.cargo', { items: ship.cargo.join(', ') }));
  const phasers = { name: t('terms.weapon.phaser'), value: String(ship.limits.phasers) };
  sheaf.need(56);
  sheaf.fields([...figuresInWords(view, t), phasers], {
    x: sheaf.left,
    y: sheaf.y + 2,
    width: sheaf.width,
    height: 44,
  });
  sheaf.y += 52;
  sheaf.paragraph(t('kit.ship.limits'), NOTE);
  drawCosts(sheaf, tuning, Math.max(ship.limits.speed, ship.limits.radar));
  sheaf.section(t('kit.ship.log'));
  const figures = ([...SYSTEMS, 'hull', 'energy'] as const).map((figure) => t(`terms.figure.${figure}`));
  const head = [t('kit.round'), t('kit.cell'), ...figures, t('kit.notes')];
  drawTable(sheaf, { head, rows: [], shares: [1, 1, ...figures.map(() => 1), 3], grid: true, blankToTheFoot: true });
}
