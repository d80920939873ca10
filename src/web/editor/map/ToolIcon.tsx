import type { ReactElement } from 'react';
import { KindIcon } from '../../chart/Shape.tsx';
import { isShipTool, type Tool } from './tools.ts';

/** On a chart these are all unknown objects. Their author may tell them apart. */
const SIGNS = {
  mine: 'M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0M0-10v5M0 5v5M-10 0h5M5 0h5M-7-7l3.5 3.5M7 7 3.5 3.5M7-7 3.5-3.5M-7 7l3.5-3.5',
  wormhole: 'M0 0a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0A9.5 9.5 0 0 1-10 0',
  derelict: 'M-1-10 2-4M4 0l5 9-9-3-9 3 4-8M-3-4l2-6M-7-2l14-1',
  artefact: 'M-5-8H5l5 6L0 10-10-2ZM-10-2h20M-3-2l3 12 3-12',
  beacon:
    'M0-2V10M-4 10h8M-4-7a5.5 5.5 0 0 0 0 8M4-7a5.5 5.5 0 0 1 0 8M-7.5-10a10 10 0 0 0 0 14M7.5-10a10 10 0 0 1 0 14',
  creature: 'M-9 0a9 9 0 0 1 18 0ZM-6 0q-3 5 0 9M0 0q3 5 0 10M6 0q-3 5 0 9',
} as const;

export function ToolIcon({ tool }: Readonly<{ tool: Tool }>): ReactElement {
  if (isShipTool(tool)) return <KindIcon kind="ship" own={tool !== 'master'} />;
  if (tool === 'nebula') return <KindIcon kind="unknown" cloud />;
  if (tool === 'planet' || tool === 'station' || tool === 'wreck' || tool === 'unknown')
    return <KindIcon kind={tool} />;
  return (
    <svg className="kind-icon" viewBox="-14 -14 28 28" aria-hidden="true">
      <path className="shape" data-kind="unknown" d={SIGNS[tool]} />
    </svg>
  );
}
