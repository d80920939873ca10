import type { Author } from '../../../rules/model/crew.ts';

export const OFFICERS = ['science', 'tactical', 'strategic', 'explorer'] as const;
export type Officer = (typeof OFFICERS)[number];

export const TAB_ICONS = {
  chart: 'chart',
  power: 'settings',
  command: 'ship',
  officers: 'eye',
  radio: 'radio',
  log: 'log',
  rules: 'book',
} as const;
export type Tab = keyof typeof TAB_ICONS;

/** A wide screen keeps the chart and the power in sight, and has tabs for the rest. */
export const SIDE_TABS: readonly Tab[] = ['command', 'officers', 'radio', 'log', 'rules'];
export const PHONE_TABS: readonly Tab[] = ['chart', 'power', ...SIDE_TABS];

/** Whoever navigates opens on the chart, since the main button is in sight from every station. */
export function homeTab(held: readonly Author[]): Tab {
  if (held.includes('navigator')) return 'chart';
  if (held.includes('commander')) return 'command';
  if (held.includes('engineer')) return 'power';
  return OFFICERS.some((officer) => held.includes(officer)) ? 'officers' : 'chart';
}

export type Layout = 'phone' | 'tablet' | 'laptop';

export function layoutFor({ width, height }: Readonly<{ width: number; height: number }>): Layout {
  if (width >= 960 && height >= 440) return 'laptop';
  return width >= 680 && height >= 780 ? 'tablet' : 'phone';
}
