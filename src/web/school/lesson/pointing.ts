import type { Cell } from '../../../rules/model/space.ts';
import type { Advice } from './advice.ts';

export type Box = Readonly<{ left: number; top: number; width: number; height: number }>;

/** Controls, by selector, or cells of the chart. The first that is on the page is the next to tap. */
export type Way = readonly (string | Cell)[];

const CHART = '.navigator:not([data-inset]) .chart-surface';

/** What may lie over a control, and what to press to be rid of it. */
const COVERS = [
  ['.overlay', '.dialog-head .button'],
  ['.place-dock:not([data-brief])', '.place-head > :last-child'],
] as const;

export function tab(id: string): string {
  return `.station-tabs .tab[data-key='${id}']`;
}

/** The controls that lead to it, the last one first. */
export function wayTo(advice: Advice): Way {
  switch (advice.type) {
    case 'raise':
    case 'lower':
      return [
        `.gauge[data-system='${advice.system}'] > :${advice.type === 'raise' ? 'last' : 'first'}-child`,
        tab('power'),
      ];
    case 'course':
      return [advice.to, tab('chart')];
    case 'orbit':
    case 'dock':
    case 'torpedo':
    case 'scan': {
      const { id } = advice.contact;
      const topic = advice.type === 'scan' ? [`.dialog .dossier[data-contact='${id}'] .topics .button`] : [];
      const deed = `.place-card[data-contact='${id}'] [data-deed='${advice.type}']`;
      return [...topic, deed, `${CHART} [data-marker='${id}']`, tab('chart')];
    }
    case 'buy':
      return [`.engineer [data-deed='buy']`, tab('power')];
    case 'give':
      return [...(advice.asksFirst ? [`.dialog-actions [data-tone='warn']`] : []), '.main-button'];
    case 'wait':
      return ['.main-button'];
    default:
      return ['.coach .button'];
  }
}

function boxOfCell(chart: HTMLElement, { x, y }: Cell): Box {
  const { left, top } = chart.getBoundingClientRect();
  const side = Number(chart.dataset.cell);
  return {
    left: left + Number(chart.dataset.left) + x * side,
    top: top + Number(chart.dataset.top) + y * side,
    width: side,
    height: side,
  };
}

function pointAt(control: HTMLElement, box: Box): Box | null {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const onTop = document.elementFromPoint(x, y);
  // The call lets touches through, but nobody can aim at what it hides. It soon goes.
  if (control.contains(onTop)) return document.querySelector('.call') ? null : box;
  for (const [cover, wayOut] of COVERS) {
    const lying = onTop?.closest(cover);
    if (lying && !lying.contains(control)) return lying.querySelector(wayOut)?.getBoundingClientRect() ?? null;
  }
  // Out of sight: a card has moved the chart, or a finger has, or a station is scrolled.
  const around = control.closest('.chart')?.parentElement;
  const wayBack =
    around?.querySelector('.place-dock:not([data-brief]) .place-head > :last-child') ??
    around?.querySelector('.chart-controls > :last-child');
  if (!wayBack) control.scrollIntoView({ block: 'nearest' });
  return wayBack?.getBoundingClientRect() ?? null;
}

/** Where on the screen the next tap belongs. */
export function nextTap(way: Way): Box | null {
  for (const target of way) {
    const control = document.querySelector<HTMLElement>(typeof target === 'string' ? target : CHART);
    if (control?.closest('[data-gliding]')) return null;
    if (control)
      return pointAt(
        control,
        typeof target === 'string' ? control.getBoundingClientRect() : boxOfCell(control, target),
      );
  }
  return null;
}
