import { type ReactElement, useState } from 'react';
import type { ScenarioCard } from '../../../protocol/api.ts';
import { PARTY } from '../../../protocol/limits.ts';
import type { EveningProposal, Gathering } from '../../../protocol/planning.ts';
import { PLAYERS } from '../../../views/occasion.ts';
import { useTranslation } from '../../client/language.ts';
import { useRemembered } from '../../client/storage.ts';
import { useFetched } from '../../client/useFetched.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, NumberField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Proposal } from './Proposal.tsx';
import './planner.css';

const USUAL: Gathering = { people: 13, rooms: 3, minutes: 120, players: 'newcomers' };
const FIGURES = ['people', 'rooms', 'minutes'] as const;

type Props = Readonly<{
  token: string;
  cards: readonly ScenarioCard[];
  busy: boolean;
  onChoose: (card: ScenarioCard, proposal: EveningProposal) => void;
}>;

function queryOf(gathering: Gathering): string {
  return String(new URLSearchParams(Object.entries(gathering).map(([key, value]) => [key, String(value)])));
}

/** What this device last asked for, since a club is much the same from one month to the next. */
function useGathering(): readonly [Gathering, (change: Partial<Gathering>) => void] {
  const [kept, keep] = useRemembered('gathering');
  const query = new URLSearchParams(kept);
  const figure = (name: (typeof FIGURES)[number]): number => Number(query.get(name)) || USUAL[name];
  const players = PLAYERS.find((known) => known === query.get('players')) ?? USUAL.players;
  const gathering = { people: figure('people'), rooms: figure('rooms'), minutes: figure('minutes'), players };
  return [gathering, (change) => keep(queryOf({ ...gathering, ...change }))];
}

function Proposals({
  token,
  cards,
  gathering,
  busy,
  onChoose,
}: Props & Readonly<{ gathering: Gathering }>): ReactElement {
  const { t } = useTranslation('evening');
  const answer = useFetched<readonly EveningProposal[]>(`/api/proposals?${queryOf(gathering)}`, { token });
  if (!answer) return <p className="dim">{t('ui.connecting')}</p>;
  if (!answer.ok) return <Notice tone="warn">{answer.error.message}</Notice>;
  return (
    <>
      <ul className="evening-proposals" aria-label={t('plan.proposals')}>
        {answer.value.map((proposal, place) => {
          const card = cards.find(({ name }) => name === proposal.scenario);
          return (
            card && (
              <Proposal
                key={card.name}
                {...{ card, proposal, busy }}
                isBest={place === 0}
                onChoose={() => onChoose(card, proposal)}
              />
            )
          );
        })}
      </ul>
      <p className="field-hint">{t('plan.estimates')}</p>
    </>
  );
}

/** Four questions. Once they have been asked, the proposals follow every change. */
export function Planner(props: Props): ReactElement {
  const { t } = useTranslation('evening');
  const [gathering, change] = useGathering();
  const [asked, setAsked] = useState(false);
  return (
    <Panel title={t('plan.title')} className="planner">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        {FIGURES.map((name) => (
          <NumberField
            key={name}
            label={t(`plan.ask.${name}`)}
            min={PARTY[name].least}
            max={PARTY[name].most}
            step={name === 'minutes' ? 5 : 1}
            value={gathering[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
        <Choice
          label={t('plan.ask.players')}
          options={PLAYERS.map((id) => ({ id, label: t(`plan.players.${id}`) }))}
          value={gathering.players}
          onChange={(players) => change({ players })}
        />
        <Button type="submit" tone={asked ? 'plain' : 'primary'}>
          {t('plan.ask.propose')}
        </Button>
      </form>
      {asked && <Proposals {...props} gathering={gathering} />}
    </Panel>
  );
}
