import type { ReactElement } from 'react';
import { SYSTEMS, totalPower } from '../../../rules/model/power.ts';
import { turnsOfEnergy } from '../../../instruments/endurance.ts';
import { builtSentence } from '../../../words/readings.ts';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { EditButton } from '../proposals/EditButton.tsx';
import { Station } from '../Station.tsx';
import { Hand } from '../Hand.tsx';
import { DriveChoice } from '../navigator/Helm.tsx';
import { ActionPanel } from './ActionPanel.tsx';
import { Gauge } from './Gauge.tsx';
import './engineer.css';

/** R4: the hull's points, and which system has each. */
function HullPoints(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order } = useAboard();
  const { hull } = view.ship;
  const used = totalPower(order.power);
  return (
    <div className="hull-points" data-over={used > hull || undefined}>
      <div aria-hidden="true">
        {SYSTEMS.filter((system) => order.power[system] > 0).map((system) => (
          <i key={system} data-system={system} style={{ flexGrow: order.power[system] }}>
            {t(`engineer.initial.${system}`)}
            {order.power[system]}
          </i>
        ))}
        {used < hull && <i style={{ flexGrow: hull - used }} />}
      </div>
      <p>{t(used > hull ? 'engineer.over' : 'engineer.used', { used, hull })}</p>
    </div>
  );
}

function Bill(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order, quote } = useAboard();
  const turns = turnsOfEnergy(view, order);
  const entries = [
    ['upkeep', quote.upkeep, '−'],
    ['fee', quote.fee, '−'],
    ['action', quote.action, '−'],
    ['income', quote.income, '+'],
  ] as const;
  return (
    <Panel
      title={t('engineer.bill.title')}
      aside={
        <b className="endurance">
          {turns === Infinity ? t('engineer.bill.steady') : t('engineer.bill.lasts', { count: turns })}
        </b>
      }
    >
      <dl className="ledger">
        {entries
          .filter(([, amount]) => amount !== 0)
          .map(([entry, amount, sign]) => (
            <div key={entry}>
              <dt>{t(`engineer.bill.${entry}`)}</dt>
              <dd>{amount === null ? t('engineer.bill.unknown') : sign + amount}</dd>
            </div>
          ))}
        <div>
          <dt>{t('engineer.bill.after')}</dt>
          <dd>{quote.energyAfter}</dd>
        </div>
      </dl>
    </Panel>
  );
}

export function Engineer(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, order } = useAboard();
  const { cloaked } = view.ship;
  const pod = view.ship.kind === 'pod';
  return (
    <Station name="engineer">
      <Panel title={t('engineer.title')}>
        {SYSTEMS.filter((system) => !pod || view.ship.limits[system] > 0).map((system) => (
          <Gauge key={system} system={system} />
        ))}
        {pod ? <p className="dim">{t('engineer.pod')}</p> : <HullPoints />}
        <div className="switches">
          <DriveChoice />
          {!pod && (
            <EditButton
              aria-pressed={order.cloak}
              data-drafted={order.cloak !== cloaked || undefined}
              edits={[{ type: 'set', part: 'cloak', value: !order.cloak }]}
            >
              {t('terms.part.cloak')}
            </EditButton>
          )}
        </div>
        {(order.cloak === true || cloaked) && (
          <p className="hint">
            {order.cloak
              ? t(cloaked ? 'engineer.cloaked' : 'engineer.willCloak', view.tuning.cloak)
              : t('engineer.willUncloak')}{' '}
            <Hand part="cloak" />
          </p>
        )}
      </Panel>
      {!pod && <Bill />}
      {!pod && <ActionPanel />}
      {!pod && <p className="hint">{builtSentence(view.ship, t)}.</p>}
    </Station>
  );
}
