import type { ReactElement } from 'react';
import { mayBargain } from '../../rules/bargains/terms.ts';
import { talkOn } from '../../views/talk.ts';
import type { CrewView, LogEvent } from '../../views/types.ts';
import { crewName, nameOf, peerName } from '../../words/names.ts';
import { Bargain } from '../bridge/bargains/Bargain.tsx';
import { BargainingContext } from '../bridge/bargains/context.ts';
import { Ledger } from '../bridge/bargains/Ledger.tsx';
import { useTranslation } from '../client/language.ts';
import type { Send } from '../client/live/commands.ts';
import { SpeechLine } from '../master/Say.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { useJustShown } from '../ui/presses.ts';
import type { Standing } from './standing.ts';

/** The sheet has what came before. */
const LINES_SHOWN = 6;

type Props = Readonly<{ standing: Standing; view: CrewView; log: readonly LogEvent[]; memory: string; send: Send }>;

function Channel({ channel, ...props }: Props & Readonly<{ channel: CrewView['channels'][number] }>): ReactElement {
  const { t } = useTranslation('bridge', 'desk');
  const { standing, view, log, memory, send } = props;
  const { id, peer } = channel;
  const name = peerName(peer, t);
  const said = talkOn(log, id).filter((line) => line.type === 'said');
  const hangUp = view.hangUp && (
    <Button onPress={() => void send({ type: 'hangUp', as: standing.ship, channel: id }, null)}>
      {t('radio.hangUp')}
    </Button>
  );
  return (
    <Panel title={t('bridge.banner.onAir', { name })} className="bargain-channel" aside={hangUp}>
      <div role="log" aria-label={t('radio.talk', { name })}>
        {said.slice(-LINES_SHOWN).map((line) => (
          <p key={line.n}>
            <b>{line.ours ? crewName(view.ship, t) : name}</b> {line.said}
          </p>
        ))}
      </div>
      <SpeechLine
        label={t('desk.radio.answer')}
        submit={t('radio.send')}
        memory={`${memory}.${id}`}
        send={(text) => send({ type: 'say', as: standing.ship, channel: id, text }, null)}
      />
      {peer && mayBargain(view.bargains, false, 'sendPlace') && <Bargain channel={id} peer={peer} />}
    </Panel>
  );
}

/** The Master works the radio for the crew at the desk: its own hails, its open channels and its bargains. */
export function Radio(props: Props): ReactElement {
  const { t } = useTranslation('desk');
  const { standing, view, send } = props;
  const [hail] = standing.hails;
  const justShown = useJustShown(hail ?? '');
  return (
    <BargainingContext value={{ view, send: (command, said) => send({ ...command, as: standing.ship }, said) }}>
      {hail !== undefined && view.hails.length > 0 && (
        <fieldset className="row">
          <legend>{t('desk.radio.hailing', { ships: view.hails.map((who) => nameOf(who, t)).join(', ') })}</legend>
          {(['permit', 'deny'] as const).map((type) => (
            <Button
              key={type}
              preventFocusOnPress
              isPending={justShown}
              onPress={() => standing.hails.forEach((request) => void send({ type, request }, null))}
            >
              {t(`desk.radio.${type}`)}
            </Button>
          ))}
        </fieldset>
      )}
      {view.channels.map((channel) => (
        <Channel key={channel.id} channel={channel} {...props} />
      ))}
      <Ledger />
    </BargainingContext>
  );
}
