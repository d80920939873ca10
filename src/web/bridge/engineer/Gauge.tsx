import type { MouseEvent, ReactElement } from 'react';
import type { PartEdit } from '../../../rules/orders/draft.ts';
import { speedLimit } from '../../../rules/orders/legality.ts';
import { isProposedBy } from '../../../rules/orders/proposals.ts';
import { type System, totalPower } from '../../../rules/model/power.ts';
import { useTranslation } from '../../client/language.ts';
import { Bar } from '../Bar.tsx';
import { useAboard } from '../context.ts';
import { Hand } from '../Hand.tsx';
import { NotInForce } from '../NotInForce.tsx';
import { EditButton } from '../proposals/EditButton.tsx';

/** R3: one system, read as `TURRETS 3/6`. It goes no higher than the hull can feed (R4). */
export function Gauge({ system }: Readonly<{ system: System }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, draft, order, seat, may, edit } = useAboard();
  const { ship } = view;
  const name = t(`terms.figure.${system}`);
  const value = order.power[system];
  const inForce = ship.power[system];
  const limit = system === 'speed' ? speedLimit(ship, order.move) : ship.limits[system];
  const spare = ship.kind === 'pod' ? limit : ship.hull - totalPower(order.power);
  const most = Math.min(limit, value + Math.max(0, spare));
  const ours = may(system);
  const setTo = (to: number): PartEdit => ({ type: 'set', part: system, value: Math.max(0, Math.min(most, to)) });
  // C4: a further tap builds on what this officer has proposed already.
  const asked = (draft.proposals ?? [])
    .flatMap((proposal) => (isProposedBy(proposal, seat) && !proposal.declinedBy ? proposal.edits : []))
    .find(({ part }) => part === system)?.value;
  const from = !ours && typeof asked === 'number' ? asked : value;

  function setByTouch(event: MouseEvent): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (ours) edit(setTo(Math.ceil(((event.clientX - left) / width) * limit)));
  }

  return (
    <fieldset className="gauge" aria-label={name} data-system={system} data-drafted={value !== inForce || undefined}>
      <EditButton
        icon="minus"
        aria-label={t('engineer.lower', { name })}
        isDisabled={from === 0}
        edits={[setTo(from - 1)]}
      />
      <div className="gauge-dial" role="presentation" onClick={setByTouch}>
        <output>
          <span className="caption">{name}</span>{' '}
          <b>
            {value}
            <small>/{limit}</small>
          </b>
        </output>
        <span className="gauge-notes">
          {value !== inForce && <NotInForce now={inForce} />}
          <Hand part={system} />
        </span>
        <Bar value={inForce} drafted={value} of={limit} />
      </div>
      <EditButton
        icon="plus"
        aria-label={t('engineer.raise', { name })}
        isDisabled={from >= most}
        edits={[setTo(from + 1)]}
      />
    </fieldset>
  );
}
