import { feeDue } from '../../rules/orders/costs.ts';
import { newDice, withDice } from '../../rules/model/dice.ts';
import { aimFactors, stopFactors } from '../../rules/ship/odds.ts';
import { type Weapon, WEAPONS } from '../../rules/orders/order.ts';
import { EQUIPMENT, type Equipment } from '../../rules/model/power.ts';
import { distance, type Facing, type Side, sideOf, STILL } from '../../rules/model/space.ts';
import type { Tuning } from '../../rules/model/tuning.ts';
import type { World } from '../../rules/model/world.ts';
import { fill } from '../../words/translate.ts';
import { drawCosts } from '../crew/ship-card.ts';
import { cellBox } from '../marks.ts';
import { ruleValues } from '../rules.ts';
import { type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawSymbol } from '../symbols.ts';
import { drawTable, range } from '../table.ts';
import { INK } from '../type.ts';

/** Past these a table would not be read at a glance, and its formula is printed with it. */
const TABULATED = { reach: 12, relativeSpeed: 14, shields: 14 } as const;

function highest(world: World, item: Equipment): number {
  return Math.max(...world.ships.map(({ limits }) => limits[item])) + world.tuning.station.mostUpgrades;
}

/** The aim before skill and bearing, and so before it is kept within bounds. */
export function plainAim(tuning: Tuning, weapon: Weapon, cells: number, weaving: number): number {
  const unbounded = {
    ...tuning,
    aim: { perSkill: 0, side: { fore: 0, flank: 0, aft: 0 }, least: -Infinity, most: Infinity },
  };
  const still = { facing: 'N', velocity: STILL } as const;
  return aimFactors(
    { ...still, at: STILL, skill: 0 },
    { ...still, at: { x: cells, y: 0 }, weaving, shields: 0 },
    weapon,
    unbounded,
  ).aim;
}

function drawSides(pdf: PdfDocument): void {
  const [reach, cell] = [4, 11];
  const side = (2 * reach + 1) * cell;
  const tones: Readonly<Record<Side, string>> = { fore: INK.faint, flank: INK.white, aft: '#ddd' };
  pdf.section(pdf.t('byHand.combat.sides'), side);
  for (const [n, facing] of (['N', 'NE'] satisfies Facing[]).entries()) {
    const box = { x: pdf.left + n * (side + 14), y: pdf.y, width: side, height: side };
    for (const at of range(-reach, reach).flatMap((y) => range(-reach, reach).map((x) => ({ x, y })))) {
      const square = cellBox({ box, cell, first: { x: -reach, y: -reach } }, at);
      pdf.box(square, { fill: tones[sideOf({ at: STILL, facing }, at)], stroke: INK.grey, weight: 0.3 });
    }
    drawSymbol(pdf, { kind: 'ship', facing, solid: true }, box.x + side / 2, box.y + side / 2, cell);
  }
  const used = 2 * (side + 14);
  pdf.type.block(pdf.t('byHand.combat.sidesAre'), pdf.left + used, pdf.y, pdf.width - used, { size: 9.5 });
  pdf.y += side + 6;
}

function drawCombat(pdf: PdfDocument, world: World, values: Record<string, unknown>): void {
  const { t } = pdf;
  const { tuning } = world;
  pdf.paragraph(fill(t, 'byHand.combat.steps', values));
  const speeds = range(0, TABULATED.relativeSpeed);
  for (const weapon of WEAPONS) {
    const reach = Math.min(TABULATED.reach, weapon === 'phaser' ? tuning.phaserRange : highest(world, 'radar'));
    const rows = range(1, reach).map((cells) => [
      `d = ${cells}`,
      ...speeds.map((speed) => plainAim(tuning, weapon, cells, speed)),
    ]);
    pdf.section(t('byHand.combat.aim', { weapon: t(`terms.weapon.${weapon}`), ...tuning[weapon] }), 15 * (reach + 1));
    drawTable(pdf, { head: ['v =', ...speeds], rows, shares: [2, ...speeds.map(() => 1)], grid: true });
  }
  const shields = range(1, Math.min(TABULATED.shields, highest(world, 'shields')));
  const mark = { at: STILL, facing: 'N', velocity: STILL, weaving: 0 } as const;
  const rows = [
    { x: 0, y: -1 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((from) => [
    t(`terms.side.${sideOf(mark, from)}`),
    ...shields.map((points) => stopFactors(from, { ...mark, shields: points }, tuning).stop),
  ]);
  pdf.section(fill(t, 'byHand.combat.stop', values), 60);
  drawTable(pdf, {
    head: [t('terms.figure.shields'), ...shields],
    rows,
    shares: [2, ...shields.map(() => 1)],
    grid: true,
  });
  drawSides(pdf);
}

function drawFigures(pdf: PdfDocument, world: World): void {
  const { t } = pdf;
  const { tuning } = world;
  const steps = range(0, TABULATED.reach);
  pdf.section(t('byHand.figures.distance'));
  pdf.paragraph(t('byHand.figures.distanceIs'), NOTE);
  drawTable(pdf, {
    head: ['', ...steps],
    rows: steps.map((y) => [y, ...steps.map((x) => distance(STILL, { x, y }))]),
    grid: true,
  });
  drawCosts(pdf, tuning, Math.max(highest(world, 'speed'), highest(world, 'radar')));
  const stay = range(1, 10);
  pdf.section(t('byHand.figures.fees'));
  const fees = [t('byHand.figures.fee'), ...stay.map((turn) => `× ${feeDue(1, turn - 1, tuning)}`)];
  drawTable(pdf, {
    head: [t('byHand.figures.turn'), ...stay],
    rows: [fees],
    shares: [2, ...stay.map(() => 1)],
    grid: true,
  });
  const limits = ['energy', 'hull', ...EQUIPMENT] as const;
  pdf.section(t('byHand.figures.rescue'));
  drawTable(pdf, {
    head: limits.map((item) => t(`terms.figure.${item}`)),
    rows: [limits.map((item) => tuning.pod.rescue[item])],
    grid: true,
  });
}

/** For a table with no dice. They are not the game's own, which the page would give away. */
function drawRolls(pdf: PdfDocument, { round }: World): void {
  pdf.section(pdf.t('byHand.rolls'), 150);
  const rows = withDice({ dice: newDice(round, 'by hand') }, (roll) =>
    range(1, 10).map(() => range(1, 20).map(() => roll())),
  );
  drawTable(pdf, { rows: rows.map((rolls, n) => [String.fromCodePoint(65 + n), ...rolls]), grid: true });
}

const PROCEDURE = [
  'turn',
  'timeout',
  'seals',
  'moving',
  'radar',
  'energy',
  'stations',
  'damage',
  'sensors',
  'boarding',
  'ending',
] as const;

/** All that it takes to be the computer. */
export function drawTables(pdf: PdfDocument, heading: (title: string) => Heading, world: World): void {
  const { t } = pdf;
  const values = ruleValues({ ...world.table, tuning: world.tuning }, t);
  pdf.page({ ...heading(t('byHand.procedure.title')), columns: 2 });
  for (const topic of PROCEDURE.filter((one) => world.table.seals || one !== 'seals')) {
    pdf.section(t(`byHand.procedure.${topic}.title`));
    pdf.paragraph(fill(t, `byHand.procedure.${topic}.text`, values), { size: 10 });
  }
  pdf.page(heading(t('byHand.combat.title')));
  drawCombat(pdf, world, values);
  pdf.page(heading(t('byHand.figures.title')));
  drawFigures(pdf, world);
  pdf.page(heading(t('byHand.ledger.title')));
  drawRolls(pdf, world);
  pdf.section(t('byHand.ledger.turns'));
  const figures = (['shields', 'speed', 'turrets', 'radar', 'hull', 'energy'] as const).map((figure) =>
    t(`terms.figure.${figure}`),
  );
  const head = [
    t('kit.round'),
    t('terms.kind.ship'),
    t('byHand.ledger.from'),
    t('byHand.ledger.to'),
    t('terms.part.facing'),
    ...figures,
    t('kit.notes'),
  ];
  drawTable(pdf, {
    head,
    rows: [],
    shares: [1, 2, 1, 1, 1.1, 1.2, 1.3, 1.2, 1.1, 1.1, 1.2, 2],
    grid: true,
    blankToTheFoot: true,
  });
}
