// The pictures of what a ship can do.
import { NO_POWER, SYSTEMS } from '../rules/model/power.ts';
import { upkeep } from '../rules/orders/costs.ts';
import type { Translate } from '../words/translate.ts';
import type { Teaching } from './lessons.ts';
import {
  after,
  arriving,
  arrow,
  box,
  grid,
  label,
  type Mark,
  moving,
  path,
  plate,
  type Point,
  ring,
  ripple,
  thing,
  type Tone,
} from './marks.ts';

type T = Translate<'school'>;

export function radar(t: T): Mark[] {
  const centre: Point = [160, 90];
  const seen = [
    ['planet', 200, 50],
    ['ship', 206, 110],
    ['wreck', 140, 136],
    ['station', 114, 62],
  ] as const;
  const unseen: readonly Point[] = [
    [280, 30],
    [40, 130],
    [280, 150],
    [40, 50],
  ];
  return [
    grid([10, 0], 15, 9, 20),
    ring(centre, 84, 'glow', { fill: 'wash' }),
    ring(centre, 42, 'glow', { weight: 0.4, dashed: true }),
    { type: 'sweep', at: centre, radius: 84 },
    thing('ship', centre, { own: true, size: 24 }),
    ...seen.flatMap(([kind, x, y], n) => [
      ripple([x, y], 18, 'glow', 0.7 + 1.35 * n),
      after(0.7 + 1.35 * n, thing(kind, [x, y], { facing: 'NW' }), label(t(`terms.kind.${kind}`), [x, y + 18], 'text')),
    ]),
    ...unseen.map((at, n) => after(6 + 0.4 * n, label('?', at, 'dim', { size: 18 }))),
  ];
}

export function power(t: T): Mark[] {
  const shares = { shields: 3, speed: 3, turrets: 2, radar: 4 };
  const pips = SYSTEMS.flatMap((system, row) => Array.from({ length: shares[system] }, (_, n) => ({ row, n })));
  const inHull = (index: number): Point => [17 + 24 * index, 24];
  const pip = (at: Point, tone: Tone, fill: 'solid' | 'wash'): Mark => box(at, 20, 16, tone, { fill });
  const shared = pips.map(({ row, n }, index) => {
    const [[x, y], [fromX, fromY], start] = [[89 + 24 * n, 66 + 28 * row], inHull(index), 1 + 0.3 * index] as const;
    const flown = arriving([fromX - x, fromY - y], start, start + 0.7, pip([x, y], 'own', 'solid'));
    return moving({ from: start, ...(index === pips.length - 1 && { until: 7.5 }) }, flown);
  });
  const [lastX] = inHull(pips.length - 1);
  return [
    label(t('school.label.hull'), [17, 12], 'own', { align: 'left' }),
    ...pips.map((_, index) => pip(inHull(index), 'own', 'wash')),
    ...SYSTEMS.map((system, row) =>
      label(t(`terms.figure.${system}`), [80, 74 + 28 * row], 'text', { size: 12, align: 'right' }),
    ),
    ...shared,
    ripple([lastX + 10, 32], 24, 'warn', 7.2),
    after(
      7.2,
      path(`M${lastX} 22l20 20M${lastX + 20} 22l-20 20`, 'warn', { weight: 2 }),
      path(`M${lastX + 10} 48V158H210`, 'warn', { dashed: true }),
      arrow([210, 158], [188, 158], 'warn'),
      box([161, 150], 20, 16, 'warn', { dashed: true }),
      label(t('school.label.hit'), [lastX + 2, 146], 'warn', { align: 'right' }),
    ),
  ];
}

export function energy(t: T, { tuning }: Teaching): Mark[] {
  const side = 28;
  const lane = (speed: number, y: number, from: number, tone: Tone): Mark[] => {
    const cost = upkeep({ kind: 'ship', power: { ...NO_POWER, speed }, drive: 'warp', cloaked: false }, tuning);
    const [start, end] = [24, 24 + speed * side];
    return [
      grid([10, y - side / 2], 7, 1, side),
      after(from + 1, path(`M${start} ${y}H${end - 12}`, 'own', { dashed: true })),
      arriving([start - end, 0], from, from + 1.2, thing('ship', [end, y], { own: true, facing: 'E' })),
      after(
        from + 1.2,
        label(t('terms.cells', { count: speed }), [216, y - 9], 'dim', { align: 'left' }),
        label(`−${cost} ${t('terms.figure.energy')}`, [216, y + 7], tone, { size: 14, align: 'left' }),
      ),
    ];
  };
  return [
    ...lane(3, 24, 0.8, 'text'),
    ...lane(6, 68, 3, 'warn'),
    after(
      5.4,
      ring([108, 136], 36, 'good', { dashed: true }),
      thing('planet', [108, 136], { size: 48 }),
      arriving([-50, 20], 5.4, 6.6, thing('ship', [72, 136], { own: true })),
    ),
    ripple([108, 136], 44, 'good', 6.7),
    ripple([108, 136], 44, 'good', 8.2),
    after(
      6.7,
      label(t('terms.berth.orbit'), [216, 127], 'dim', { align: 'left' }),
      label(`+ ${t('terms.figure.energy')}`, [216, 143], 'good', { size: 14, align: 'left' }),
      arrow([154, 136], [204, 136], 'good'),
    ),
  ];
}

export function combat(t: T): Mark[] {
  const shot = (from: Point, [x, y]: Point, start: number, tone: Tone): Mark[] => [
    moving(
      { from: start, until: start + 0.9 },
      arriving([from[0] - x, from[1] - y], start, start + 0.9, ring([x, y], 2.5, tone, { fill: 'solid' })),
    ),
    after(start + 0.9, path(`M${from[0]} ${from[1]}L${x} ${y}`, tone, { dashed: true, weight: 0.8 })),
  ];
  const bow: Point = [72, 84];
  return [
    thing('ship', [48, 84], { own: true, facing: 'E', size: 44 }),
    thing('ship', [262, 84], { facing: 'W', size: 44 }),
    path('M242 50A40 40 0 0 0 242 118', 'glow', { weight: 2.5 }),
    label(t('terms.figure.shields'), [266, 124], 'glow'),
    ...shot(bow, [268, 20], 0.8, 'own'),
    after(1.7, label(t('school.label.missed'), [276, 18], 'dim', { align: 'left' })),
    ...shot(bow, [226, 66], 2.6, 'own'),
    ripple([226, 66], 20, 'glow', 3.5),
    after(
      3.5,
      ring([226, 66], 4, 'glow', { fill: 'solid' }),
      label(t('school.label.stopped'), [214, 58], 'glow', { align: 'right' }),
    ),
    ...shot(bow, [254, 92], 4.4, 'own'),
    ripple([254, 92], 34, 'warn', 5.3),
    after(
      5.3,
      path('M254 82l2.5 6.5l7 -2l-4.5 6l5 5.5l-7.5 -1.5l-2.5 7l-2.5 -7l-7 1.5l4.5 -5.5l-4.5 -6l7 2Z', 'warn', {
        fill: 'solid',
      }),
      label(t('school.label.struck'), [214, 101], 'warn', { align: 'right' }),
    ),
    ...shot([236, 134], [78, 134], 6.8, 'text'),
    after(7.7, arrow([78, 134], [58, 112], 'text'), label(t('school.label.returnFire'), [158, 148], 'text')),
  ];
}

export function radio(t: T): Mark[] {
  const bubble = (text: string, [x, y]: Point, tail: number, tone: Tone): Mark[] => [
    ...plate(text, [x, y], 200, tone),
    path(`M${x + tail * 88} ${y + 10}l${tail * 14} 12l${tail * -4} -12`, tone, { fill: 'wash' }),
  ];
  const waves = (x: number, way: 1 | -1, tone: Tone): Mark =>
    path(
      [10, 17, 24]
        .map((r) => `M${x + way * r} ${142 - r * 0.7}a${r} ${r} 0 0 ${way > 0 ? 1 : 0} 0 ${r * 1.4}`)
        .join(''),
      tone,
    );
  return [
    thing('ship', [34, 142], { own: true, facing: 'E', size: 40 }),
    thing('ship', [286, 142], { facing: 'W', size: 40 }),
    ripple([34, 142], 34, 'own', 0.6),
    after(0.6, waves(52, 1, 'own'), ...bubble(t('school.label.ask'), [130, 18], -1, 'own')),
    ripple([286, 142], 34, 'text', 3),
    after(
      3,
      waves(268, -1, 'text'),
      path('M92 142H228', 'dim', { dashed: true }),
      ...bubble(t('school.label.reply'), [190, 54], 1, 'text'),
    ),
    after(5.6, ...bubble(t('school.label.doubt'), [130, 90], -1, 'warn')),
  ];
}

export function shelter(t: T): Mark[] {
  const stages = [
    ['wreck', 46, 'school.label.lost'],
    ['pod', 160, 'terms.kind.pod'],
    ['station', 274, 'school.label.newShip'],
  ] as const;
  return [
    ...stages.flatMap(([kind, x, words]) => [
      thing(kind, [x, 80], { size: 56, own: kind === 'pod' }),
      label(t(words), [x, 128], 'text'),
    ]),
    arrow([84, 80], [130, 80], 'own'),
    arrow([190, 80], [236, 80], 'own'),
  ];
}
