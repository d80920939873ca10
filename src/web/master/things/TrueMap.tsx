import { type ReactElement, useState } from 'react';
import { type Cell, cellName } from '../../../rules/model/space.ts';
import { radarReach } from '../../../views/clouds.ts';
import { nameOf } from '../../../words/names.ts';
import { Chart } from '../../chart/Chart.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';
import { shipsOf } from '../ships.ts';
import { hazardsOf, markersOf } from './markers.ts';
import './things.css';

/** A shot and its return fire, from the last few ships to act. */
const VOLLEYS_KEPT = 6;

export function TrueMap(): ReactElement {
  const { t } = useTranslation('master');
  const { view, log, send, open } = useConsole();
  const [picked, setPicked] = useState<Cell | null>(null);
  const [linesBefore] = useState(log.length);
  const onTurn = view.turn?.ship;

  const hazards = hazardsOf(view);
  const clouds = hazards.flatMap(({ type, at, reach }) => (type === 'nebula' ? { at, cloud: reach } : []));
  const radars = shipsOf(view)
    .filter((ship) => !ship.withdrawn && ship.power.radar > 0)
    .map(({ id, at, power }) => ({ id, at, reach: radarReach(clouds, at, power.radar) }));
  const volleys = log
    .slice(linesBefore)
    .flatMap((line) =>
      line.type === 'fired' && !line.undone ? [{ id: String(line.n), from: line.from, to: line.at }] : [],
    );

  function move(id: string, at: Cell): void {
    const thing = view.things.find((each) => each.id === id);
    if (!thing) return;
    const receipt = t('master.map.moved', { thing: nameOf(thing, t), from: cellName(thing.at), to: cellName(at) });
    void send({ type: 'edit', thing: id, changes: { at } }, receipt);
  }

  function create(): void {
    open({ type: 'create', at: picked });
    setPicked(null);
  }

  return (
    <section className="panel true-map" aria-label={t('master.tab.map')}>
      <Chart
        map={view.map}
        markers={markersOf(view, onTurn, t)}
        hazards={hazards}
        radar={radars.find(({ id }) => id === onTurn)}
        rings={radars.filter(({ id }) => id !== onTurn)}
        volleys={volleys.slice(-VOLLEYS_KEPT)}
        picked={picked}
        onPickCell={setPicked}
        onPickMarker={(thing) => open({ type: 'edit', thing })}
        onDragMarker={move}
      />
      <div className="map-foot">
        <p className="field-hint">{t('master.map.hint')}</p>
        <Button icon="plus" onPress={create}>
          {picked ? t('master.map.createOn', { cell: cellName(picked) }) : t('master.map.create')}
        </Button>
      </div>
    </section>
  );
}
