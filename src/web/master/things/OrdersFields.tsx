import { type ReactElement, useState } from 'react';
import type { StandingOrder } from '../../../rules/model/control.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { type Cell, cellName, sameCell } from '../../../rules/model/space.ts';
import { nameOf } from '../../../words/names.ts';
import { Chart } from '../../chart/Chart.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';
import { NO_SHIP, shipsOf } from '../ships.ts';
import { hazardsOf, markersOf } from './markers.ts';

const FIRST_CELL = { x: 0, y: 0 };
const TYPES = ['hold', 'patrol', 'trade', 'guard', 'hunt', 'flee'] as const;

type Props = Readonly<{
  /** Absent while it is being created. */
  ship?: string;
  /** Null until a new ship has been given its cell. */
  at: Cell | null;
  orders: StandingOrder;
  onChange: (orders: StandingOrder) => void;
}>;

/** A route with no stop yet is not an order. */
export function isComplete(orders: StandingOrder | undefined): boolean {
  return !(orders && 'route' in orders && orders.route.length === 0);
}

function begin(type: StandingOrder['type'], { at, orders }: Props): StandingOrder {
  if (type === 'patrol' || type === 'trade') return { type, route: 'route' in orders ? orders.route : [] };
  return type === 'guard' ? { type, at: at ?? FIRST_CELL } : { type };
}

function Target(props: Props): ReactElement {
  const { ship, orders, onChange } = props;
  const { t } = useTranslation('master');
  const others = shipsOf(useConsole().view).filter(({ id }) => id !== ship);
  const type = orders.type === 'guard' ? 'guard' : 'hunt';
  // The compiler checks each kind of order only in a branch of its own.
  const targeted = (target: string): StandingOrder => (type === 'guard' ? { type, target } : { type, target });
  return (
    <Choice
      label={t(`master.orders.target.${type}`)}
      value={('target' in orders && orders.target) || NO_SHIP}
      options={[
        { id: NO_SHIP, label: t(`master.orders.noTarget.${type}`) },
        ...others.map((other) => ({ id: other.id, label: nameOf(other, t) })),
      ]}
      onChange={(target) => onChange(target === NO_SHIP ? begin(type, props) : targeted(target))}
    />
  );
}

function Places({ ship, at, orders, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { view } = useConsole();
  const stops = 'route' in orders ? orders.route : 'at' in orders ? [orders.at] : [];

  function pick(cell: Cell | undefined): void {
    if (!cell) return;
    if (!('route' in orders)) return onChange({ type: 'guard', at: cell });
    const last = stops.at(-1);
    if (stops.length < MOST.stops && !(last && sameCell(last, cell))) onChange({ ...orders, route: [...stops, cell] });
  }

  return (
    <>
      <div className="route-chart">
        <Chart
          map={view.map}
          markers={markersOf(view, ship, t)}
          hazards={hazardsOf(view)}
          route={'route' in orders && stops[0] ? [at ?? stops[0], ...stops] : undefined}
          picked={'at' in orders ? orders.at : null}
          onPickCell={pick}
          onPickMarker={(id) => pick(view.things.find((thing) => thing.id === id)?.at)}
        />
      </div>
      <div className="panel-head">
        <output>{stops.length > 0 ? stops.map(cellName).join(' › ') : t('master.orders.noStops')}</output>
        {'route' in orders && (
          <Button
            icon="undo"
            isDisabled={stops.length === 0}
            onPress={() => onChange({ ...orders, route: stops.slice(0, -1) })}
          >
            {t('master.orders.dropStop')}
          </Button>
        )}
      </div>
    </>
  );
}

/** What one of the Master's ships does while the computer flies it. */
export function OrdersFields(props: Props): ReactElement {
  const { t } = useTranslation('master');
  const { orders, onChange } = props;
  const [setAside, setSetAside] = useState<readonly StandingOrder[]>([]);

  /** A route that has been tapped in survives a look at another kind of order. */
  function pick(type: StandingOrder['type']): void {
    const earlier = 'route' in orders && (type === 'patrol' || type === 'trade') ? [] : setAside;
    onChange(earlier.findLast((one) => one.type === type) ?? begin(type, props));
    setSetAside([...setAside, orders]);
  }

  return (
    <>
      <Choice
        label={t('master.orders.title')}
        options={TYPES.map((id) => ({ id, label: t(`master.orders.name.${id}`) }))}
        value={orders.type}
        onChange={pick}
      />
      <p className="field-hint">{t(`master.orders.hint.${orders.type}`)}</p>
      {(orders.type === 'guard' || orders.type === 'hunt') && <Target {...props} />}
      {('route' in orders || 'at' in orders) && <Places {...props} />}
    </>
  );
}
