import { feeDue } from '../../rules/costs.ts';
import { newDice, withDice } from '../../rules/dice.ts';
import { aimFactors, stopFactors } from '../../rules/odds.ts';
import { type Weapon, WEAPONS } from '../../rules/order.ts';
import { EQUIPMENT, type Equipment } from '../../rules/power.ts';
import { distance, type Facing, type Side, sideOf, STILL } from '../../rules/space.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { World } from '../../rules/world.ts';
import { fill } from '../../words/translate.ts';
import { drawCosts } from '../crew/ship-card.ts';
import { cellBox } from '../marks.ts';
import { ruleValues } from '../rules.ts';
import { type Heading, NOTE, type Sheaf } from '../sheaf.ts';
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

function drawSides(sheaf: Sheaf): void {
  const [reach, cell] = [4, 11];
  const side = (2 * reach + 1) * cell;
  const tones: Readonly<Record<Side, string>> = { fore: INK.faint, flank: INK.white, aft: '#ddd' };
  sheaf.section(sheaf.t('byHand.combat.sides'), side);
  for (const [n, facing] of (['N', 'NE'] satisfies Facing[]).entries()) {
    const box = { x: sheaf.left + n * (side + 14), y: sheaf.y, width: side, height: side };
    for (const at of range(-reach, reach).flatMap((y) => range(-reach, reach).map((x) => ({ x, y })))) {
      const square = cellBox({ box, cell, first: { x: -reach, y: -reach } }, at);
      sheaf.box(square, { fill: tones[sideOf({ at: STILL, facing }, at)], stroke: INK.grey, weight: 0.3 });
    }
    drawSymbol(sheaf, { kind: 'ship', facing, solid: true }, box.x + side / 2, box.y + side / 2, cell);
  }
  const used = 2 * (side + 14);
  sheaf.type.block(sheaf.t('byHand.combat.sidesAre'), sheaf.left + used, sheaf.y, sheaf.width - used, { size: 9.5 });
  sheaf.y += side + 6;
}

function drawCombat(sheaf: Sheaf, world: World, values: Record<string, unknown>): void {
  const { t } = sheaf;
  const { tuning } = world;
  sheaf.paragraph(fill(t, 'byHand.combat.steps', values));
  const speeds = range(0, TABULATED.relativeSpeed);
  for (const weapon of WEAPONS) {
    const reach = Math.min(TABULATED.reach, weapon === 'phaser' ? tuning.phaserRange : highest(world, 'radar'));
    const rows = range(1, reach).map((cells) => [
      `d = ${cells}`,
      ...speeds.map((speed) => plainAim(tuning, weapon, cells, speed)),
    ]);
    sheaf.section(t('byHand.combat.aim', { weapon: t(`terms.weapon.${weapon}`), ...tuning[weapon] }), 15 * (reach + 1));
    drawTable(sheaf, { head: ['v =', ...speeds], rows, shares: [2, ...speeds.map(() => 1)], grid: true });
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
  sheaf.section(fill(t, 'byHand.combat.stop', values), 60);
  drawTable(sheaf, {
    head: [t('terms.figure.shields'), ...shields],
    rows,
    shares: [2, ...shields.map(() => 1)],
    grid: true,
  });
  drawSides(sheaf);
}

function drawFigures(sheaf: Sheaf, world: World): void {
  const { t } = sheaf;
  const { tuning } = world;
  const steps = range(0, TABULATED.reach);
  sheaf.section(t('byHand.figures.distance'));
  sheaf.paragraph(t('byHand.figures.distanceIs'), NOTE);
  drawTable(sheaf, {
    head: ['', ...steps],
    rows: steps.map((y) => [y, ...steps.map((x) => distance(STILL, { x, y }))]),
    grid: true,
  });
  drawCosts(sheaf, tuning, Math.max(highest(world, 'speed'), highest(world, 'radar')));
  const stay = range(1, 10);
  sheaf.section(t('byHand.figures.fees'));
  const fees = [t('byHand.figures.fee'), ...stay.map((turn) => `× ${feeDue(1, turn - 1, tuning)}`)];
  drawTable(sheaf, {
    head: [t('byHand.figures.turn'), ...stay],
    rows: [fees],
    shares: [2, ...stay.map(() => 1)],
    grid: true,
  });
  const limits = ['energy', 'hull', ...EQUIPMENT] as const;
  sheaf.section(t('byHand.figures.rescue'));
  drawTable(sheaf, {
    head: limits.map((item) => t(`terms.figure.${item}`)),
    rows: [limits.map((item) => tuning.pod.rescue[item])],
    grid: true,
  });
}

/** For a table with no dice. They are not the game's own, which the page would give away. */
function drawRolls(sheaf: Sheaf, { round }: World): void {
  sheaf.section(sheaf.t('byHand.rolls'), 150);
  const rows = withDice({ dice: newDice(round, 'by hand') }, (roll) =>
    range(1, 10).map(() => range(1, 20).map(() => roll())),
  );
  drawTable(sheaf, { rows: rows.map((rolls, n) => [String.fromCodePoint(65 + n), ...rolls]), grid: true });
}

const PROCEDURE = [
  'turn',
  'timeout',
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
export function drawTables(sheaf: Sheaf, heading: (title: string) => Heading, world: World): void {
  const { t } = sheaf;
  const values = ruleValues({ ...world.table, tuning: world.tuning }, t);
  sheaf.page({ ...heading(t('byHand.procedure.title')), columns: 2 });
  for (const topic of PROCEDURE) {
    sheaf.section(t(`byHand.procedure.${topic}.title`));
    sheaf.paragraph(fill(t, `byHand.procedure.${topic}.text`, values), { size: 10 });
  }
  sheaf.page(heading(t('byHand.combat.title')));
  drawCombat(sheaf, world, values);
  sheaf.page(heading(t('byHand.figures.title')));
  drawFigures(sheaf, world);
  sheaf.page(heading(t('byHand.ledger.title')));
  drawRolls(sheaf, world);
  sheaf.section(t('byHand.ledger.turns'));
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
  drawTable(sheaf, {
    head,
    rows: [],
    shares: [1, 2, 1, 1, 1.1, 1.2, 1.3, 1.2, 1.1, 1.1, 1.2, 2],
    grid: true,
    blankToTheFoot: true,
  });
}
