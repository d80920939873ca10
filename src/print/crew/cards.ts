import { COMMAND_ROLES, ROLES } from '../../rules/crew.ts';
import { SYSTEMS } from '../../rules/power.ts';
import type { CrewView } from '../../views/types.ts';
import { fill } from '../../words/translate.ts';
import { type HouseRules, ruleValues } from '../rules.ts';
import { type Box, type Heading, LABEL, NOTE, type Sheaf } from '../sheaf.ts';
import { INK } from '../type.ts';

const CHOICE = { size: 8 } as const;

/** Boxes to tick, in a row. Returns where the row ends. */
function drawChoices(sheaf: Sheaf, choices: readonly string[], left: number, y: number): number {
  return choices.reduce((x, choice) => {
    sheaf.box({ x, y: y + 1.5, width: 7.5, height: 7.5 });
    sheaf.type.line(choice, x + 10, y, CHOICE);
    return x + sheaf.type.width(choice, CHOICE) + 16;
  }, left);
}

function drawBlank(sheaf: Sheaf, label: string, x: number, y: number, right: number): void {
  sheaf.type.line(label, x, y, CHOICE);
  sheaf.rule(x + sheaf.type.width(label, CHOICE) + 3, y + 9.5, right, y + 9.5);
}

function drawSlip(sheaf: Sheaf, { ship }: CrewView, { x, y, width, height }: Box): void {
  const { t } = sheaf;
  const right = x + width;
  const row = (n: number): number => y + (n * (height - 10)) / 10;
  sheaf.type.line(t('kit.slip.order'), x, y - 2, { size: 12, face: 'display' });
  drawBlank(sheaf, t('kit.round'), right - 60, y, right);
  drawBlank(sheaf, t('kit.slip.to'), x, row(1.2), x + 105);
  drawChoices(sheaf, [t('terms.drive.warp'), t('terms.drive.impulse')], x + 115, row(1.2));
  const manoeuvres = (['orbit', 'land', 'dock'] as const).map((word) => t(`kit.slip.${word}`));
  drawBlank(sheaf, '#', drawChoices(sheaf, manoeuvres, x, row(2.3)), row(2.3), right);
  const power = SYSTEMS.map((system) => ({ name: t(`terms.figure.${system}`), value: `/${ship.limits[system]}` }));
  sheaf.fields(power, { x, y: row(3.3), width, height: row(5.1) - row(3.3) });
  drawBlank(sheaf, t('kit.slip.facing'), drawChoices(sheaf, [t('terms.part.cloak')], x, row(5.6)) + 6, row(5.6), right);
  const afterWeapons = drawChoices(sheaf, [t('terms.weapon.torpedo'), t('terms.weapon.phaser')], x, row(6.7));
  drawBlank(sheaf, t('kit.slip.shots'), afterWeapons, row(6.7), right - 55);
  drawBlank(sheaf, t('kit.slip.at'), right - 50, row(6.7), right);
  drawBlank(sheaf, t('kit.slip.action'), x, row(7.8), right);
  drawBlank(sheaf, t('kit.slip.sensors'), x, row(8.9), right);
  drawBlank(sheaf, t('kit.slip.radio'), x, row(10), right);
}

export function drawOrderSlips(sheaf: Sheaf, heading: Heading, view: CrewView): void {
  sheaf.page(heading);
  sheaf.paragraph(sheaf.t('kit.slip.about'), NOTE);
  for (const box of sheaf.cards(2, 3)) drawSlip(sheaf, view, box);
}

/** One for each officer, and one for a job that the crew invents. */
export function drawOfficerCards(sheaf: Sheaf, heading: Heading, rules: HouseRules): void {
  const { t, type } = sheaf;
  sheaf.page(heading);
  for (const [n, { x, y, width, height }] of sheaf.cards(2, 4).entries()) {
    const role = ROLES[n];
    const needed = COMMAND_ROLES.some((each) => each === role);
    sheaf.box({ x, y, width, height: 24 }, { fill: needed ? INK.black : INK.wash });
    const title = role ? t(`terms.role.${role}`) : t('kit.officers.invented');
    type.line(title, x + 8, y + 3.5, { size: 13, face: 'display', ink: needed ? INK.white : INK.black });
    type.block(fill(t, `kit.officers.${role ?? 'other'}`, ruleValues(rules, t)), x, y + 31, width, { size: 10.5 });
    type.line(t('kit.officers.name').toUpperCase(), x, y + height - 10, LABEL);
    sheaf.rule(x + 34, y + height, x + width, y + height);
  }
}
