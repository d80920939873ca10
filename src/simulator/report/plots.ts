import type { Setup } from '../../rules/model/setup.ts';
import { cellName, columnName } from '../../rules/model/space.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Translate } from '../../words/translate.ts';
import { FAIR } from '../fairness.ts';
import type { Target } from '../rivalry/targets.ts';
import { percent, shipName } from '../sentences.ts';
import type { ShipSummary, Summary } from '../summary.ts';
import { type Markup, markup } from './markup.ts';

const COLOURS = ['#ffbe4d', '#5fdcf2', '#c9a2ff', '#6fe3a5', '#ff9ecb', '#f5e663', '#8fb0ff', '#e2edf8'];
/** So that the lines can be told apart without colour. */
const DASHES = ['none', '8 4', '2 4', '12 4 2 4', '4 4'];
const PLOT = { width: 440, height: 240, left: 40, right: 12, top: 12, bottom: 26 } as const;

function colourOf(n: number): string {
  return COLOURS[n % COLOURS.length] ?? 'white';
}

function stroke(n: number): Markup {
  return markup`fill="none" stroke-width="2.5" stroke="${colourOf(n)}" stroke-dasharray="${DASHES[n % DASHES.length] ?? ''}"`;
}

/** About `count` round numbers from 0, the last of them at or above `most`. */
function ticks(most: number, count: number): number[] {
  const rough = Math.max(1, most / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, n) => n * step);
}

type Scale = (value: number) => number;

function plot(label: string, most: Readonly<{ x: number; y: number }>, draw: (x: Scale, y: Scale) => Markup): Markup {
  const { width, height, left, right, top, bottom } = PLOT;
  const [across, up] = [ticks(most.x, 8), ticks(most.y, 5)];
  const x: Scale = (value) => left + (value / (across.at(-1) ?? 1)) * (width - left - right);
  const y: Scale = (value) => height - bottom - (value / (up.at(-1) ?? 1)) * (height - top - bottom);
  const rows = up.map(
    (tick) => markup`<path class="rule" d="M${left} ${y(tick)}H${width - right}"/>
      <text x="${left - 6}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  const columns = across.map(
    (tick) => markup`<text x="${x(tick)}" y="${height - 6}" text-anchor="middle">${tick}</text>`,
  );
  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">${rows}${columns}${draw(x, y)}</svg>`;
}

export function winsPlot({ ships }: Summary, winners: Summary['ships' | 'roles'], t: Translate<'editor'>): Markup {
  const [least, most] = [FAIR.share[0] / ships.length, Math.min(1, FAIR.share[1] / ships.length)];
  const whole = Math.min(1, 1.1 * Math.max(most, ...winners.map(({ high }) => high)));
  const at = (share: number): Markup => markup`${(100 * share) / whole}%`;
  const rows = winners.map(
    (ship, n) => markup`<tr><th scope="row">${shipName(ship, t)}</th>
      <td><svg height="40" aria-hidden="true">
        <rect class="fair" x="${at(least)}" width="${at(most - least)}" height="40"/>
        <rect y="11" width="${at(ship.share)}" height="18" fill="${colourOf(n)}" opacity=".7"/>
        <line class="whisker" x1="${at(ship.low)}" x2="${at(ship.high)}" y1="20" y2="20"/>
        ${[ship.low, ship.high].map((end) => markup`<line class="whisker" x1="${at(end)}" x2="${at(end)}" y1="14" y2="26"/>`)}
      </svg></td>
      <td><b>${percent(ship.share)}</b> <small>${percent(ship.low)}–${percent(ship.high)}</small></td></tr>`,
  );
  return markup`<table>${rows}</table>`;
}

/** A figure and its interval on a scale from 0 to 100%, over the band that meets its target. */
export function targetPlot(target: Target): Markup {
  const [from, to] = 'atMost' in target ? [0, target.atMost] : [target.atLeast, 1];
  return markup`<svg height="16" aria-hidden="true">
    <rect class="rule" width="100%" height="16"/>
    <rect class="fair" x="${100 * from}%" width="${100 * (to - from)}%" height="16"/>
    <line class="whisker" x1="${100 * target.low}%" x2="${100 * target.high}%" y1="8" y2="8"/>
    <circle cx="${100 * target.share}%" cy="8" r="5"/></svg>`;
}

export function lengthsPlot({ lengths }: Summary, label: string): Markup {
  const [shortest, longest] = FAIR.rounds;
  return plot(label, { x: Math.max(longest, lengths.length), y: Math.max(...lengths) }, (x, y) => {
    const width = Math.max(1, 0.8 * (x(1) - x(0)));
    const bars = lengths.flatMap((games, rounds) =>
      games === 0
        ? []
        : markup`<rect class="bar" x="${x(rounds) - width / 2}" y="${y(games)}" width="${width}" height="${y(0) - y(games)}"/>`,
    );
    return markup`<rect class="fair" x="${x(shortest)}" y="${PLOT.top}" width="${x(longest) - x(shortest)}" height="${y(0) - PLOT.top}"/>${bars}`;
  });
}

export function energyPlot({ ships }: Summary, label: string, t: Translate<'editor'>): Markup {
  const most = {
    x: Math.max(1, ...ships.map(({ energy }) => energy.length - 1)),
    y: Math.max(1, ...ships.flatMap(({ energy }) => energy)),
  };
  const lines = plot(label, most, (x, y) => {
    const points = ({ energy }: ShipSummary): Markup[] => energy.map((tank, round) => markup`${x(round)},${y(tank)} `);
    return markup`${ships.map((ship, n) => markup`<polyline ${stroke(n)} points="${points(ship)}"/>`)}`;
  });
  const key = ships.map(
    (ship, n) =>
      markup`<li><svg width="30" height="10" aria-hidden="true"><path d="M0 5H30" ${stroke(n)}/></svg>${shipName(ship, t)}</li>`,
  );
  return markup`${lines}<ul class="key">${key}</ul>`;
}

const SHAPES = {
  planet: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  station: 'M-4-4h8v8h-8z',
  wreck: 'M-4-4l8 8m0-8l-8 8',
  unknown: 'M0-5l5 5-5 5-5-5z',
  start: 'M0-7l6 12h-12z',
} as const;
const MAP_SIDE = 300;

/** The map, with each cell as bright as this ship's turns there were many. */
export function visitsPlot(
  { map, things = [], ships }: Setup,
  ship: ShipSummary,
  n: number,
  t: Translate<'editor'>,
): Markup {
  const cell = MAP_SIDE / Math.max(map.width, map.height);
  const [width, height] = [map.width * cell, map.height * cell];
  const busiest = ship.visits.reduce((most, [, , turns]) => Math.max(most, turns), 1);
  const heat = ship.visits.map(
    ([x, y, turns]) =>
      markup`<rect x="${x * cell}" y="${y * cell}" width="${cell}" height="${cell}" opacity="${0.08 + 0.85 * Math.sqrt(turns / busiest)}"/>`,
  );
  const start = ships.filter(({ id }) => id === ship.id).map(({ at, name }) => ({ at, name, kind: 'start' as const }));
  const marks = [...things, ...start].map(
    ({ at, kind, name = '' }) =>
      markup`<path class="thing" transform="translate(${(at.x + 0.5) * cell} ${(at.y + 0.5) * cell})" d="${SHAPES[kind]}"><title>${inLanguage(name, t.language)} ${cellName(at)}</title></path>`,
  );
  const within = (size: number): number[] => ticks(size, 6).filter((tick) => tick < size);
  const rulers = [
    ...within(map.width).map(
      (x) => markup`<text x="${(x + 0.5) * cell}" y="-6" text-anchor="middle">${columnName(x)}</text>`,
    ),
    ...within(map.height).map(
      (y) => markup`<text x="-5" y="${(y + 0.5) * cell + 4}" text-anchor="end">${y + 1}</text>`,
    ),
  ];
  const name = shipName(ship, t);
  return markup`<figure><figcaption>${name}</figcaption>
    <svg viewBox="-28 -20 ${width + 36} ${height + 28}" role="img" aria-label="${name}">
      <rect class="rule" width="${width}" height="${height}"/>${rulers}<g fill="${colourOf(n)}">${heat}</g>${marks}
    </svg></figure>`;
}

export function shapeKey(names: Readonly<Record<keyof typeof SHAPES, string>>): Markup {
  const items = (['start', 'planet', 'station', 'wreck', 'unknown'] as const).map(
    (kind) =>
      markup`<li><svg viewBox="-8 -8 16 16" width="16" aria-hidden="true"><path class="thing" d="${SHAPES[kind]}"/></svg>${names[kind]}</li>`,
  );
  return markup`<ul class="key">${items}</ul>`;
}
