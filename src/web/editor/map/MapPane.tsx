import { type ReactElement, useEffect, useRef } from 'react';
import { ToggleButton, Toolbar } from 'react-aria-components';
import { type Cell, cellName, sameCell } from '../../../rules/model/space.ts';
import { Chart } from '../../chart/Chart.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useBench } from '../bench.ts';
import { subjectOf } from '../subjects.ts';
import { markersOf, overlaysOf } from './drawing.ts';
import { SampleBar } from './SampleBar.tsx';
import { ToolIcon } from './ToolIcon.tsx';
import { newcomer, toolName, TOOLS } from './tools.ts';
import './map.css';

/** Drawn while the map's own size cannot be read. */
const STAND_IN = { width: 20, height: 16 };

export function MapPane({ locked }: Readonly<{ locked: boolean }>): ReactElement {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { reading, errand, change, select, show, setErrand } = bench;
  const { placed, map } = reading.outline;
  const frame = useRef<HTMLDivElement>(null);
  const tool = errand && 'tool' in errand ? errand.tool : null;

  // The arrow keys and Enter then do what a tap does.
  useEffect(() => {
    if (!errand) return;
    frame.current?.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, [errand]);

  function pick(cell: Cell, thing = placed.find(({ at }) => at && sameCell(at, cell))): void {
    if (errand === null) {
      if (thing) select(subjectOf(thing.spot.path));
    } else if ('tool' in errand) {
      const { list, index, value } = newcomer(reading, errand.tool, cell, t);
      change([{ set: [list, index], to: value }]);
      select([list, index]);
    } else {
      change([{ set: errand.path, to: (errand.takesThings && thing?.id) || cellName(cell) }]);
      show(errand.path);
    }
  }

  function pickMarker(id: string): void {
    const thing = placed[Number(id)];
    if (thing?.at) pick(thing.at, thing);
  }

  function drag(id: string, to: Cell): void {
    const path = placed[Number(id)]?.spot.path;
    if (!path) return;
    change([{ set: [...path, 'at'], to: cellName(to) }]);
    select(subjectOf(path));
  }

  function hint(): string {
    if (errand === null) return t(placed.length > 0 ? 'editor.map.hint' : 'editor.map.empty');
    if ('tool' in errand) return t('editor.map.placing', { what: toolName(errand.tool, t) });
    return t(errand.takesThings ? 'editor.map.pickingPlace' : 'editor.map.pickingCell', { label: errand.label });
  }

  return (
    <div className="map-pane" data-errand={errand ? '' : undefined}>
      <Toolbar className="palette" aria-label={t('editor.map.palette')}>
        {TOOLS.map((one) => (
          <ToggleButton
            key={one}
            className="chip"
            isDisabled={locked}
            isSelected={one === tool}
            onChange={(on) => setErrand(on ? { tool: one } : null)}
          >
            <ToolIcon tool={one} />
            {toolName(one, t)}
          </ToggleButton>
        ))}
      </Toolbar>
      <div ref={frame} className="map-frame">
        <Chart
          map={map ?? STAND_IN}
          markers={markersOf(bench, t)}
          {...overlaysOf(bench)}
          onPickCell={pick}
          onPickMarker={pickMarker}
          onDragMarker={locked ? undefined : drag}
        />
      </div>
      <SampleBar />
      <div className="map-hint">
        <output>{hint()}</output>
        {errand && (
          <Button tone="quiet" onPress={() => setErrand(null)}>
            {t('ui.cancel')}
          </Button>
        )}
      </div>
    </div>
  );
}
