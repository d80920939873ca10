import type { ReactElement } from 'react';
import type { ScenarioCard } from '../../../protocol/api.ts';
import type { EveningProposal } from '../../../protocol/planning.ts';
import { ROLES } from '../../../rules/model/crew.ts';
import { useTranslation } from '../../client/language.ts';
import { jobsInWords, Timetable } from '../../evening/EveningPlan.tsx';
import { Picture } from '../../evening/Picture.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

type Props = Readonly<{
  card: ScenarioCard;
  proposal: EveningProposal;
  isBest: boolean;
  busy: boolean;
  onChoose: () => void;
}>;

export function Proposal({ card, proposal, isBest, busy, onChoose }: Props): ReactElement {
  const { t } = useTranslation('evening');
  const { plan, hasMaster, computerCrews, pace, spareMinutes, cutMinutes, isHarder } = proposal;
  const facts = [
    t('plan.crews', { count: plan.sizes.length }),
    computerCrews > 0 && t('plan.computer', { count: computerCrews }),
    hasMaster && t(`plan.pace.${pace}`),
  ];
  const faults = [
    spareMinutes < 0 && t('plan.over', { minutes: -spareMinutes }),
    cutMinutes > 0 && t('plan.cut', { minutes: cutMinutes }),
    isHarder && t('plan.harder'),
    plan.sizes.some((size) => size > ROLES.length) && t('plan.crowded'),
  ].filter(Boolean);
  const action = t(hasMaster ? 'plan.prepare' : 'plan.begin');
  return (
    <li className="evening-proposal" data-best={isBest}>
      <div>
        <Picture of={card.picture} />
        <span className="caption">{t(isBest ? 'plan.best' : 'plan.other')}</span>
      </div>
      <div>
        <h3>{card.title}</h3>
        <p className="caption">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <p className="dim">{card.summary}</p>
      <div>
        <p>{t(hasMaster ? 'plan.master' : 'plan.noMaster')}</p>
        {[...new Set(plan.sizes)].map((size) => (
          <p key={size}>
            <b>{t('plan.sized', { size, count: plan.sizes.filter((each) => each === size).length })}.</b>{' '}
            {jobsInWords(size, t)}.
          </p>
        ))}
      </div>
      <div className="stack">
        <Timetable slots={plan.timetable} startsAt={null} />
        {spareMinutes >= 5 && <p className="dim">{t('plan.spare', { minutes: spareMinutes })}</p>}
        {faults.length > 0 && <Notice tone="warn">{faults.join(' ')}</Notice>}
      </div>
      <Button
        tone={isBest ? 'primary' : 'plain'}
        aria-label={`${action}: ${card.title}`}
        isPending={busy}
        onPress={onChoose}
      >
        {action}
      </Button>
    </li>
  );
}
