import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Cell, cellName } from '../../../rules/space.ts';
import type { ThingView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import type { Translate } from '../../../words/translator.ts';
import { Chart } from '../../chart/Chart.tsx';
import type { Marker } from '../../chart/types.ts';
import { Button } from '../../ui/Button.tsx';
import { useDesk } from '../desk.ts';
import { isShip, shipsOf } from '../ships.ts';
import './things.css';

/** A shot and its return fire, from the last few ships to act. */
const VOLLEYS_KEPT = 6;

function markerOf(thing: ThingView, onTurn: string | undefined, t: Translate): Marker {
  // Its shape already says what kind a nameless thing is.
  const label = thing.name === null ? thing.id : nameOf(thing, t);
  const marker = { id: thing.id, kind: thing.kind, at: thing.at, label };
  if (!isShip(thing)) return marker;
  const { facing, cloaked, control } = thing;
  return { ...marker, facing, cloaked, own: control === 'crew', selected: thing.id === onTurn };
}

export function TrueMap(): ReactElement {
  const { t } = useTranslation();
  const { view, log, send, open } = useDesk();
  const [picked, setPicked] = useState<Cell | null>(null);
  const [linesBefore] = useState(log.length);
  const onTurn = view.turn?.ship;
  const things = view.things.filter((thing) => !(isShip(thing) && thing.withdrawn));
  const radars = shipsOf(view)
    .filter((ship) => !ship.withdrawn && ship.power.radar > 0)
    .map(({ id, at, power }) => ({ id, at, reach: power.radar }));
  const volleys = log
    .slice(linesBefore)
    .flatMap((line) => (line.type === 'fired' ? [{ id: String(line.n), from: line.from, to: line.at }] : []));

  function move(id: string, at: Cell): void {
    const thing = things.find((each) => each.id === id);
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
        markers={things.map((thing) => markerOf(thing, onTurn, t))}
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
