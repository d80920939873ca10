import { type ReactElement, useId } from 'react';
import { talkOn } from '../../../views/talk.ts';
import type { MasterView } from '../../../views/types.ts';
import { nameOf, peerName } from '../../../words/names.ts';
import { Deals } from '../../bridge/bargains/Deals.tsx';
import { AllRooms, ChannelVoice } from '../../intercom/master.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { Say } from '../Say.tsx';
import { shipsOf } from '../ships.ts';
import { BargainButton } from './BargainButton.tsx';
import { Character, Crib } from './Crib.tsx';
import './radio.css';

/** The log has the rest. */
const LINES_SHOWN = 4;

function Channel({ channel }: Readonly<{ channel: MasterView['channels'][number] }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, log, queue } = useConsole();
  const heading = useId();
  const { id, ships, masterSpeaks } = channel;
  const justShown = useJustShown([queue.length, view.channels.indexOf(channel)].join());
  const master = t('terms.role.master');
  const voice = shipsOf(view).find((ship) => ship.control !== 'crew' && ships.some((end) => end.id === ship.id));
  const talk = talkOn(log, id);
  return (
    <li className="open-channel" data-just-shown={justShown} aria-labelledby={heading}>
      <div className="panel-head">
        <h3 id={heading}>{[...ships.map((who) => nameOf(who, t)), master].slice(0, 2).join(' – ')}</h3>
        <CommandButton command={{ type: 'closeChannel', channel: id }}>{t('master.radio.stop')}</CommandButton>
      </div>
      <ChannelVoice {...channel} />
      {talk.slice(-LINES_SHOWN).map((line) =>
        line.type === 'said' ? (
          <p key={line.n}>
            <b>{line.ours && line.ship ? nameOf(line.ship, t) : peerName(line.peer, t)}</b> {line.said}
          </p>
        ) : (
          <p key={line.n} className="dim">
            {line.text}
          </p>
        ),
      )}
      {masterSpeaks && <Character channel={id} />}
      {masterSpeaks && (
        <Say
          label={t('master.radio.speakAs', { voice: voice ? nameOf(voice, t) : master })}
          topic={`channel.${id}`}
          command={(text) => ({ type: 'say', channel: id, text })}
        />
      )}
      {voice?.control === 'master' && ships.length > 1 && <BargainButton ship={voice} />}
      <Crib channel={id} />
    </li>
  );
}

export function Radio(): ReactElement {
  const { t } = useTranslation('bridge', 'master');
  const { view, open } = useConsole();
  const deals = view.deals.map(({ id, due, sides }) => {
    const named = sides.map((side) => ({ ...side, who: nameOf(side.ship, t) }));
    return { id, due, title: named.map(({ who }) => who).join(' – '), sides: named };
  });
  return (
    <Panel title={t('master.tab.radio')} className="master-radio">
      {view.channels.length > 0 && (
        <ul className="stack" aria-label={t('master.radio.channels')}>
          {view.channels.map((channel) => (
            <Channel key={channel.id} channel={channel} />
          ))}
        </ul>
      )}
      <div className="answers">
        <Button icon="radio" onPress={() => open({ type: 'call' })}>
          {t('master.radio.call')}
        </Button>
        <Button icon="message" onPress={() => open({ type: 'message' })}>
          {t('master.radio.message')}
        </Button>
      </div>
      <AllRooms />
      {deals.length > 0 && (
        <details className="master-deals" open>
          <summary>{t('radio.bargain.deals')}</summary>
          <Deals deals={deals} />
        </details>
      )}
    </Panel>
  );
}
