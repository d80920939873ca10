// The pictures of how the evening goes.
import type { Translate } from '../words/translate.ts';
import type { Teaching } from './lessons.ts';
import {
  after,
  arriving,
  arrow,
  box,
  grid,
  label,
  laptop,
  type Mark,
  moving,
  path,
  person,
  plate,
  type Point,
  ring,
  ripple,
  thing,
  tick,
  type Tone,
} from './marks.ts';

type T = Translate<'school'>;

export function rooms(t: T): Mark[] {
  const room = (x: number, n: number): Mark => {
    const tone = n === 1 ? 'own' : 'text';
    return after(
      0.3 + 0.7 * n,
      path(`M${x - 10} 112H${x - 47}V10H${x + 47}V112H${x + 10}l-16 -10`, n === 1 ? 'own' : 'dim'),
      label(t(n === 1 ? 'school.label.you' : 'school.label.rivals'), [x, 22], tone),
      arriving([0, 8], 0.3 + 0.7 * n, 1.3 + 0.7 * n, thing('ship', [x, 50], { size: 34, own: n === 1 })),
      ...[-24, 0, 24].flatMap((dx) => person([x + dx, 89], tone)),
    );
  };
  return [
    ...[54, 160, 266].map(room),
    after(
      3,
      path('M54 118v32H118M160 118v14M266 118v32H202', 'glow', { dashed: true }),
      ...person([138, 156], 'glow'),
      ...laptop([172, 149]),
      label(t('terms.role.master'), [160, 172], 'glow'),
    ),
    ...[54, 160, 266].map((x, n) => ripple([x, 50], 36, 'glow', 4.5 + 1.6 * n)),
  ];
}

export function mission(t: T): Mark[] {
  const step = (kind: 'planet' | 'station' | 'unknown', n: number): Mark[] => [
    thing(kind, [32, 68 + 34 * n]),
    path(`M50 ${64 + 34 * n}h36M50 ${72 + 34 * n}h24`, 'dim'),
    after(2.5 + 2 * n, tick([101, 68 + 34 * n])),
  ];
  const own = thing('ship', [266, 36], { own: true, facing: 'NE' });
  const way = [
    [1, -124, 120],
    [2.4, -104, 64],
    [3, -104, 64],
    [4.4, -24, 72],
    [5, -24, 72],
    [6.4, 0, 0],
  ] as const;
  return [
    box([6, 10], 114, 160, 'own'),
    label(t('school.label.secret'), [63, 26], 'own'),
    path('M6 40h114', 'own'),
    ...(['planet', 'station', 'unknown'] as const).flatMap(step),
    grid([134, 10], 9, 8, 20),
    path('M142 156L162 100L242 108L266 36', 'own', { dashed: true }),
    thing('planet', [164, 80]),
    thing('station', [244, 126]),
    thing('unknown', [286, 22]),
    arriving([0, 84], 1, 7, thing('ship', [298, 72])),
    moving({ way }, own),
    ripple([286, 22], 40, 'good', 6.5),
    after(6.6, ...plate(t('school.label.won'), [200, 32], 84, 'good')),
  ];
}

export function crew(t: T): Mark[] {
  const [left, middle, right] = [54, 160, 266];
  const officer = (x: number, role: 'navigator' | 'engineer' | 'commander', ...face: Mark[]): Mark[] => [
    label(t(`terms.role.${role}`), [x, 12], 'glow'),
    box([x - 32, 24], 64, 92, 'dim'),
    ...face,
  ];
  const gauge = (lit: number, row: number): Mark[] =>
    [0, 1, 2, 3, 4].map((n) =>
      box([middle - 24 + 10 * n, 36 + 19 * row], 8, 10, n < lit ? 'own' : 'line', n < lit ? { fill: 'solid' } : {}),
    );
  const part = (text: string, x: number, from: number): Mark =>
    after(
      from,
      arrow([x, 121], [x, 133], 'dim'),
      arriving([0, -60], from, from + 0.9, ...plate(text, [x, 154], 88, 'own')),
    );
  return [
    ...officer(
      left,
      'navigator',
      grid([left - 24, 38], 3, 4, 16),
      thing('ship', [left - 16, 94], { own: true, size: 14, facing: 'NE' }),
      after(1, path(`M${left - 11} 86L${left + 13} 51`, 'own', { dashed: true }), ring([left + 16, 46], 5, 'own')),
    ),
    ...officer(middle, 'engineer', ...[0, 2, 1, 3].flatMap(gauge), after(3, ...gauge(2, 0))),
    ...officer(
      right,
      'commander',
      ...person([right, 62], 'text'),
      after(5, tick([right - 10, 90]), tick([right + 10, 90])),
    ),
    box([4, 138], 312, 32, 'dim', { dashed: true }),
    ripple([left + 16, 46], 16, 'own', 1),
    part(`${t('terms.part.move')} G5`, left, 1.6),
    ripple([middle - 10, 41], 16, 'own', 3),
    part(`${t('terms.figure.shields')} 2`, middle, 3.6),
    after(
      5.8,
      arrow([right, 121], [right, 133], 'dim'),
      ...plate(t('school.label.give'), [right, 154], 88, 'own', 'solid'),
    ),
    ripple([right, 154], 26, 'own', 6.4),
  ];
}

export function turn(t: T, { turnSeconds }: Teaching): Mark[] {
  const places: readonly Point[] = [
    [36, 90],
    [90, 34],
    [144, 90],
    [90, 146],
  ];
  const called = (count: string): Mark => label(count, [254, 104], 'white', { size: 34 });
  const counts = turnSeconds === null ? [] : [0, 1, 2, 3, 4].map((gone) => String(turnSeconds - gone));
  return [
    path(
      'M44 66A54 54 0 0 1 66 42M114 42A54 54 0 0 1 136 66M136 114A54 54 0 0 1 114 138M66 138A54 54 0 0 1 44 114',
      'dim',
    ),
    path('M60 41l6 1l-3 6M137 60l-1 6l-6 -3M120 139l-6 -1l3 -6M43 120l1 -6l6 3', 'dim'),
    ...places.map((at, n) => thing('ship', at, { size: 26, own: n === 2 })),
    moving({ from: 0.3, until: 2 }, ring([36, 90], 20, 'glow')),
    moving({ from: 2, until: 3.8 }, ring([90, 34], 20, 'glow')),
    label(t('school.label.you'), [108, 90], 'own'),
    box([204, 10], 100, 160, 'dim'),
    moving({ until: 3.8 }, label(t('school.label.getReady'), [254, 90], 'dim')),
    after(
      3.8,
      ring([144, 90], 20, 'call', { weight: 2.5 }),
      arrow([170, 90], [197, 90], 'call'),
      box([204, 10], 100, 160, 'call', { fill: 'solid' }),
      label(t('school.label.yourTurn'), [254, turnSeconds === null ? 90 : 64], 'white', { size: 14 }),
      ...counts.map((count, n) => moving({ from: 3.8 + n, until: 4.6 + n }, called(count))),
      ...counts.slice(0, 1).map((count) => after(8.8, called(count))),
    ),
    ripple([144, 90], 46, 'call', 3.8),
  ];
}

export function paper(t: T): Mark[] {
  const sheet = (x: number, tone: Tone, name: string, ...face: Mark[]): Mark[] => [
    box([x - 34, 14], 68, 88, tone, { weight: 1.8 }),
    ...face,
    label(name, [x, 116], 'text'),
  ];
  const radar = (x: number, ship: Point): Mark[] => [
    grid([x - 28, 30], 4, 4, 14),
    thing('planet', [x + 21, 37], { size: 13 }),
    thing('ship', ship, { size: 13, own: true, facing: 'NE' }),
  ];
  return [
    after(0.5, arriving([0, 40], 0.5, 1.3, ...sheet(50, 'call', t('terms.sheet.red'), ...radar(50, [29, 79])))),
    after(
      2.5,
      arrow([92, 58], [118, 58], 'dim'),
      ...sheet(160, 'own', t('school.label.slip')),
      label('G5', [160, 46], 'own', { size: 20 }),
      label(`${t('terms.figure.shields')} 2`, [160, 74], 'own'),
    ),
    after(
      4.5,
      arriving([-70, 0], 4.5, 5.8, ...person([132, 160], 'own')),
      ...laptop([166, 153]),
      ...person([198, 160], 'glow'),
    ),
    after(
      6.4,
      arrow([202, 58], [228, 58], 'dim'),
      arriving([-60, 50], 6.4, 7.2, ...sheet(270, 'text', t('terms.sheet.white'), ...radar(270, [277, 51]))),
    ),
  ];
}

export function seals(t: T): Mark[] {
  const envelope = [
    box([14, 62], 76, 52, 'own', { fill: 'wash' }),
    path('M15 64L52 92L89 64', 'own'),
    after(1, ring([52, 92], 8, 'own', { fill: 'solid' })),
    ripple([52, 92], 24, 'own', 1),
  ];
  return [
    ...envelope,
    label(t('school.label.sealed'), [52, 128], 'own'),
    after(
      2.2,
      arrow([98, 76], [132, 50], 'good'),
      grid([140, 14], 8, 2, 21),
      path('M172 35H268', 'own', { dashed: true }),
      arriving([-116, 0], 3, 4.6, thing('ship', [280, 35], { own: true, facing: 'E' })),
      label(t('school.label.noSurprise'), [224, 69], 'good'),
    ),
    after(
      5.5,
      arrow([98, 100], [132, 126], 'warn'),
      grid([140, 108], 8, 2, 21),
      thing('ship', [164, 129], { own: true, facing: 'E' }),
      after(6.3, arriving([36, 0], 6.3, 7.2, thing('ship', [252, 129], { facing: 'W' }))),
      ripple([252, 129], 26, 'warn', 7.2),
      after(7.2, label('!', [190, 129], 'warn', { size: 20 }), label(t('school.label.surprise'), [224, 163], 'warn')),
    ),
  ];
}

export function brisk(t: T): Mark[] {
  const lane = (n: number): Mark[] => {
    const [x, y, own] = [44 + 40 * n, 42 + 44 * n, n === 2];
    const tone = own ? 'own' : 'dim';
    return [
      thing('ship', [20, y], { own, facing: 'E' }),
      after(
        0.5 + 1.2 * n,
        box([x, y - 11], 118, 22, tone, { dashed: true }),
        label(t('school.label.plan'), [x + 59, y], tone),
      ),
      after(
        4.1 + 1.2 * n,
        box([x + 122, y - 11], own ? 70 : 36, 22, own ? 'call' : 'dim', { fill: own ? 'solid' : 'wash' }),
        ...(own ? [label(t('school.label.yourTurn'), [x + 157, y], 'white')] : []),
      ),
    ];
  };
  return [
    ...[0, 1, 2].flatMap(lane),
    moving({ until: 9 }, arriving([-272, 0], 0.5, 8.7, path('M316 20V146', 'glow'))),
    after(2.9, path('M124 148v6H316v-6', 'own'), label(t('school.label.yourClock'), [220, 166], 'own')),
  ];
}

export function launch(): Mark[] {
  const fleet: readonly Point[] = [
    [176, 96],
    [112, 70],
    [138, 140],
    [70, 116],
  ];
  const ship = ([x, y]: Point, n: number): Mark =>
    after(
      0.3 + 0.4 * n,
      arriving(
        [-60, 24],
        0.3 + 0.4 * n,
        4 + 0.6 * n,
        path(`M${x - 18} ${y - 5}h-34M${x - 20} ${y}h-48M${x - 18} ${y + 5}h-28`, n === 0 ? 'own' : 'glow', {
          weight: 0.8,
        }),
        thing('ship', [x, y], { size: n === 0 ? 40 : 28, facing: 'E', own: n === 0 }),
      ),
    );
  return [
    ring([262, 62], 52, 'line', { dashed: true }),
    thing('planet', [262, 62], { size: 84 }),
    thing('station', [276, 148], { size: 24 }),
    thing('unknown', [150, 26]),
    ...fleet.map(ship),
    ripple([262, 62], 60, 'good', 5.5),
    ripple([150, 26], 24, 'glow', 7.5),
  ];
}
