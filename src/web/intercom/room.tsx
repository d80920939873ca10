import { type ReactElement, useEffect, useRef } from 'react';
import { ALL_ROOMS } from '../../protocol/voice.ts';
import type { CrewView } from '../../views/types.ts';
import { peerName, postName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useTranslation } from '../client/language.ts';
import { Panel } from '../ui/Panel.tsx';
import { play } from '../ui/game/sounds.ts';
import { useIntercom } from './context.ts';
import { CAN_TALK, checkMicrophone } from './microphone.ts';
import { TalkButton, TurnOnButton } from './TalkButton.tsx';
import { Talking } from './Talking.tsx';

type Props = Readonly<{ view: CrewView; seat: string }>;

function OnAir({ view, seat, id, peer }: Props & CrewView['channels'][number]): ReactElement {
  const { t } = useTranslation('bridge');
  const line = useIntercom().lines.find(({ channel }) => channel === id);
  const name = peerName(peer, t);
  const shipmate = view.seats.find((other) => other.id === line?.seat && other.id !== seat);
  return (
    <>
      <div className="banner">
        <Icon name="radio" />
        <p>
          {t('bridge.banner.onAir', { name })}{' '}
          <Talking far={line?.voices.length ? [name] : []} near={shipmate && postName(shipmate, t)} />
        </p>
        {line && <TalkButton channel={id} name={name} busy={shipmate !== undefined} />}
      </div>
      {line?.overheard && (
        <div className="banner" data-urgent>
          <Icon name="eye" />
          <p>{t('intercom.overheard', { name })}</p>
        </div>
      )}
    </>
  );
}

function Address(): ReactElement | null {
  const { t } = useTranslation('bridge');
  const line = useIntercom().lines.find(({ channel }) => channel === ALL_ROOMS);
  const open = line !== undefined;
  const sounded = useRef(false);
  useEffect(() => {
    if (open !== sounded.current) play(open ? 'go' : 'stop');
    sounded.current = open;
  }, [open]);
  if (!line) return null;
  return (
    <div className="banner all-rooms">
      <Icon name="sound" />
      <p>
        {t('intercom.addressed')} <Talking far={line.voices.map(() => t('terms.role.master'))} />
      </p>
    </div>
  );
}

/** A room's open channels, in sight from every station. */
export function VoiceBanners(props: Props): ReactElement {
  return (
    <div className="voice-banners" aria-live="polite">
      {props.view.channels.map((channel) => (
        <OnAir key={channel.id} {...props} {...channel} />
      ))}
      <Address />
    </div>
  );
}

/** Lets a device get ready before its first call. */
export function VoicePanel(): ReactElement {
  const { t } = useTranslation('bridge');
  return (
    <Panel title={t('intercom.title')}>
      {CAN_TALK ? <Button onPress={checkMicrophone}>{t('intercom.microphone.try')}</Button> : <TurnOnButton />}
      <p className="hint">{t('intercom.about')}</p>
    </Panel>
  );
}
