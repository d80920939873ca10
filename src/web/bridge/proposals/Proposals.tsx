import type { ReactElement } from 'react';
import { planOf } from '../../../instruments/plans.ts';
import { type Author, ROLES } from '../../../rules/model/crew.ts';
import type { Draft, Proposal } from '../../../rules/orders/draft.ts';
import { awaitedEdits, isProposedBy, maySet, refuseSay } from '../../../rules/orders/proposals.ts';
import type { CrewView } from '../../../views/types.ts';
import { postName, roleNames } from '../../../words/names.ts';
import { orderCaution } from '../../../words/orders.ts';
import { editsSentence } from '../../../words/proposals.ts';
import type { Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { useSinglePress } from '../../ui/presses.ts';
import { useAboard } from '../context.ts';
import './proposals.css';

/** For each awaited edit, the first officer aboard who may make it. The commander comes last, and always may. */
function awaitedOfficers(view: CrewView, draft: Draft, proposal: Proposal, t: Translate<'bridge'>): string {
  const seated = ROLES.filter((role) => role !== 'commander' && view.seats.some(({ roles }) => roles.includes(role)));
  const owners = awaitedEdits(draft, proposal).map(
    (edit) => seated.find((role) => maySet(draft, edit, [role])) ?? 'commander',
  );
  return roleNames([...new Set(owners)], t);
}

function hasSay(draft: Draft, proposal: Proposal, held: readonly Author[]): boolean {
  return !proposal.declinedBy && refuseSay(draft, proposal, held) === null;
}

function Line({ proposal }: Readonly<{ proposal: Proposal }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft, order: drafted, seat, held, connected, edit } = useAboard();
  const { id, by, edits, declinedBy } = proposal;
  const { order, quote } = planOf(view, draft, edits);
  const caution = orderCaution(order, quote, t);
  const ours = hasSay(draft, proposal, held);
  const answer = (agree: boolean): void => edit({ type: 'answer', proposal: id, agree });

  function heading(): string {
    if (declinedBy) return t('officers.proposal.declined', { by: t(`terms.role.${declinedBy}`) });
    if (ours) return t('officers.proposal.from', { by: postName(by, t) });
    return t('officers.proposal.waits', { officers: awaitedOfficers(view, draft, proposal, t) });
  }

  return (
    <li data-declined={declinedBy ? true : undefined}>
      <p>
        <span className="caption">{heading()}</span> {editsSentence(edits, { before: drafted, after: order }, view, t)}
        {!declinedBy && !quote.refusal && (
          <>
            {'\u00A0· '}
            <b>{t('bridge.order.cost', { cost: quote.cost })}</b>
          </>
        )}
        {!declinedBy && caution && <span className="caution">{caution}</span>}
      </p>
      {ours && (
        <Button icon="check" isDisabled={!connected} onPress={() => answer(true)}>
          {t('officers.proposal.accept')}
        </Button>
      )}
      {(ours || isProposedBy(proposal, seat)) && (
        <Button
          tone="quiet"
          icon="close"
          aria-label={t(declinedBy ? 'bridge.understood' : `officers.proposal.${ours ? 'decline' : 'withdraw'}`)}
          isDisabled={!connected}
          onPress={() => answer(false)}
        />
      )}
    </li>
  );
}

/** C4: the proposals that this device can answer, has made or has agreed to, in sight from every station. */
export function Proposals(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, draft, seat, held } = useAboard();
  const concernsUs = (proposal: Proposal): boolean =>
    isProposedBy(proposal, seat) ||
    hasSay(draft, proposal, held) ||
    (!proposal.declinedBy && held.some((role) => proposal.agreed.includes(role)));
  const proposals = view.status === 'over' ? [] : (draft.proposals ?? []).filter(concernsUs);
  // An answer brings the next proposal's buttons under the finger.
  useSinglePress(proposals.flatMap((one) => (hasSay(draft, one, held) ? one.id : [])).join());
  return (
    <section className="proposals" aria-label={t('officers.proposal.title')} aria-live="polite">
      {proposals.length > 0 && (
        <ul>
          {proposals.map((proposal) => (
            <Line key={proposal.id} proposal={proposal} />
          ))}
        </ul>
      )}
    </section>
  );
}
