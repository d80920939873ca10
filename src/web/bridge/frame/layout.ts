import type { Author } from '../../../rules/model/crew.ts';
import type { Size } from '../../chart/camera.ts';

export const OFFICERS = ['science', 'tactical', 'strategic', 'explorer'] as const;

export const TAB_ICONS = {
  chart: 'chart',
  power: 'settings',
  command: 'ship',
  job: 'crew',
  officers: 'eye',
  radio: 'radio',
  log: 'log',
  rules: 'book',
} as const;
export type Tab = keyof typeof TAB_ICONS;

/** Whoever navigates opens on the chart, since the main button is in sight from every station. */
export function homeTab(held: readonly Author[], hasJob: boolean): Tab {
  if (held.includes('navigator')) return 'chart';
  if (held.includes('commander')) return 'command';
  if (held.includes('engineer')) return 'power';
  if (OFFICERS.some((officer) => held.includes(officer))) return 'officers';
  return hasJob ? 'job' : 'chart';
}

/** Before the start, the thing to read is the mission, though an invented job first has its instruments to pick. */
export function openingTab(tabs: readonly Tab[], chosen: Tab | null, home: Tab, briefing: boolean): Tab {
  const reading: Tab[] = briefing && home !== 'job' ? ['command', 'log'] : [];
  const wanted = [chosen, ...reading, home, 'command', 'job'];
  return wanted.flatMap((one) => tabs.filter((tab) => tab === one))[0] ?? 'log';
}

export type Layout = 'phone' | 'tablet' | 'laptop';

export function layoutFor({ width, height }: Size): Layout {
  if (width >= 960 && height >= 440) return 'laptop';
  return width >= 680 && height >= 780 ? 'tablet' : 'phone';
}
