import { COMMAND_ROLES, ROLES } from '../../rules/model/crew.ts';
import { SYSTEMS } from '../../rules/model/power.ts';
import type { CrewView } from '../../views/types.ts';
import { fill } from '../../words/translate.ts';
import { type HouseRules, ruleValues } from '../rules.ts';
import { type Box, type Heading, LABEL, NOTE, type PdfDocument } from '../pdf-document.ts';
import { INK } from '../type.ts';

const CHOICE = { size: 8 } as const;

/** Boxes to tick, in a row. Returns where the row ends. */
function drawChoices(pdf: PdfDocument, choices: readonly string[], left: number, y: number): number {
  return choices.reduce((x, choice) => {
    pdf.box({ x, y: y + 1.5, width: 7.5, height: 7.5 });
    pdf.type.line(choice, x + 10, y, CHOICE);
    return x + pdf.type.width(choice, CHOICE) + 16;
  }, left);
}

function drawBlank(pdf: PdfDocument, label: string, x: number, y: number, right: number): void {
  pdf.type.line(label, x, y, CHOICE);
  pdf.rule(x + pdf.type.width(label, CHOICE) + 3, y + 9.5, right, y + 9.5);
}

function drawSlip(pdf: PdfDocument, { ship, seals }: CrewView, { x, y, width, height }: Box): void {
  const { t } = pdf;
  const right = x + width;
  const row = (n: number): number => y + (n * (height - 10)) / (seals ? 11.1 : 10);
  pdf.type.line(t('kit.slip.order'), x, y - 2, { size: 12, face: 'display' });
  drawBlank(pdf, t('kit.round'), right - 60, y, right);
  drawBlank(pdf, t('kit.slip.to'), x, row(1.2), x + 105);
  drawChoices(pdf, [t('terms.drive.warp'), t('terms.drive.impulse')], x + 115, row(1.2));
  const manoeuvres = (['orbit', 'land', 'dock'] as const).map((word) => t(`kit.slip.${word}`));
  drawBlank(pdf, '#', drawChoices(pdf, manoeuvres, x, row(2.3)), row(2.3), right);
  const power = SYSTEMS.map((system) => ({ name: t(`terms.figure.${system}`), value: `/${ship.limits[system]}` }));
  pdf.fields(power, { x, y: row(3.3), width, height: row(5.1) - row(3.3) });
  drawBlank(pdf, t('kit.slip.facing'), drawChoices(pdf, [t('terms.part.cloak')], x, row(5.6)) + 6, row(5.6), right);
  const afterWeapons = drawChoices(pdf, [t('terms.weapon.torpedo'), t('terms.weapon.phaser')], x, row(6.7));
  drawBlank(pdf, t('kit.slip.shots'), afterWeapons, row(6.7), right - 55);
  drawBlank(pdf, t('kit.slip.at'), right - 50, row(6.7), right);
  drawBlank(pdf, t('kit.slip.action'), x, row(7.8), right);
  drawBlank(pdf, t('kit.slip.sensors'), x, row(8.9), right);
  drawBlank(pdf, t('kit.slip.radio'), x, row(10), right);
  if (seals) drawChoices(pdf, [t('kit.slip.sealed'), t('kit.slip.always')], x, row(11.1));
}

export function drawOrderSlips(pdf: PdfDocument, heading: Heading, view: CrewView): void {
  pdf.page(heading);
  pdf.paragraph(pdf.t('kit.slip.about'), NOTE);
  for (const box of pdf.cards(2, 3)) drawSlip(pdf, view, box);
}

/** One for each officer, and one for a job that the crew invents. `jobs` names their wording: for paper, or phones. */
export function drawOfficerCards(
  pdf: PdfDocument,
  heading: Heading,
  rules: HouseRules,
  jobs: 'officers' | 'onPhones',
): void {
  const { t, type } = pdf;
  pdf.page(heading);
  for (const [n, { x, y, width, height }] of pdf.cards(2, 4).entries()) {
    const role = ROLES[n];
    const needed = COMMAND_ROLES.some((each) => each === role);
    pdf.box({ x, y, width, height: 24 }, { fill: needed ? INK.black : INK.wash });
    const title = role ? t(`terms.role.${role}`) : t('kit.officers.invented');
    type.line(title, x + 8, y + 3.5, { size: 13, face: 'display', ink: needed ? INK.white : INK.black });
    type.block(fill(t, role ? `kit.${jobs}.${role}` : 'kit.officers.other', ruleValues(rules, t)), x, y + 31, width, {
      size: 10.5,
    });
    type.line(t('kit.officers.name').toUpperCase(), x, y + height - 10, LABEL);
    pdf.rule(x + 34, y + height, x + width, y + height);
  }
}
