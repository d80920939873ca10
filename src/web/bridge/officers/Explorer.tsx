import type { ReactElement } from 'react';
import { specialistOf } from '../../../rules/orders/action-rules.ts';
import type { Order } from '../../../rules/orders/order.ts';
import { actionOptions } from '../../../instruments/plans.ts';
import type { CrewView, LogEvent } from '../../../views/types.ts';
import { nameOf, roleNames } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { DraftedAction } from '../engineer/DraftedAction.tsx';
import { Offer, WhyNot } from '../Options.tsx';

const REPORTS: ReadonlySet<LogEvent['type']> = new Set(['partyBack', 'partyRefused', 'boardersLeft', 'encounter']);

export function partyInWords(
  { stage, target, officers }: NonNullable<CrewView['party']>,
  t: Translate<'bridge'>,
): string {
  return t(`officers.explorer.stage.${stage}`, {
    name: nameOf(target, t),
    officers: roleNames(officers, t),
  });
}

function isTheExplorers({ action }: Order): boolean {
  return action !== undefined && specialistOf(action.type) === 'explorer';
}

function AwayMissions(): ReactElement | ReactElement[] {
  const { t } = useTranslation('bridge');
  const { view, draft, order } = useAboard();
  if (view.party) return <Notice>{partyInWords(view.party, t)}</Notice>;
  if (order.action && isTheExplorers(order)) return <DraftedAction action={order.action} />;
  const offers = view.sheet.contacts
    .map((contact) => ({
      contact,
      options: actionOptions(view, draft, contact).filter((option) => isTheExplorers(option.order)),
    }))
    .filter(({ options }) => options.length > 0);
  if (offers.length === 0) return <p className="dim">{t('officers.explorer.none')}</p>;
  return offers.map(({ contact, options }) => (
    <Offer key={contact.id} contact={contact} options={options}>
      <WhyNot options={options} />
    </Offer>
  ));
}

export function Explorer(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, log } = useAboard();
  const reports = log.filter((line) => REPORTS.has(line.type)).toReversed();
  return (
    <>
      <Panel title={t('terms.role.explorer')}>
        <AwayMissions />
        <p className="hint">
          {t('officers.explorer.rule', { hull: view.tuning.boardableHull })}{' '}
          {t(view.masterless ? 'solo.parties' : 'officers.explorer.leave')}
        </p>
      </Panel>
      <Panel title={t('officers.explorer.reports')}>
        {view.ship.cargo.length > 0 && <p>{t('officers.explorer.cargo', { cargo: view.ship.cargo.join(', ') })}</p>}
        {reports.length === 0 && <p className="dim">{t('officers.explorer.noReports')}</p>}
        <ul className="findings">
          {reports.map(({ n, round, text }) => (
            <li key={n}>
              <span className="caption">{t('terms.round', { round })}</span> {text}
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
