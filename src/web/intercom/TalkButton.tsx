import { type KeyboardEvent, type ReactElement, useEffect } from 'react';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useTranslation } from '../client/language.ts';
import { useIntercom } from './context.ts';
import { CAN_TALK } from './microphone.ts';

type Props = Readonly<{
  channel: string;
  /** Who will hear. */
  name: string;
  /** Somebody else in this room has the floor. */
  busy?: boolean;
}>;

function PushToTalk({ channel, name, busy = false }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { handset, held, microphoneOn } = useIntercom();
  const down = held === channel;
  const state = !down ? 'hold' : busy ? 'busy' : microphoneOn ? 'speak' : 'wait';
  const release = (): void => handset.release(channel);
  useEffect(() => () => handset.release(channel), [handset, channel]);

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (event.type === 'keyup') release();
    else if (!event.repeat) handset.hold(channel);
  };
  return (
    <button
      type="button"
      className="button push-to-talk"
      data-state={state}
      aria-label={t('intercom.holdFor', { name })}
      aria-pressed={down}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        // A finger that drifts off the button goes on talking.
        event.currentTarget.setPointerCapture(event.pointerId);
        handset.hold(channel);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onBlur={release}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onContextMenu={(event) => event.preventDefault()}
      // A screen reader can click but not hold, so its clicks press and release by turns.
      onClick={({ detail }) => detail === 0 && (down ? release() : handset.hold(channel))}
    >
      <Icon name="microphone" />
      {t(`intercom.${state}`)}
    </button>
  );
}

export function TurnOnButton(): ReactElement {
  const { t } = useTranslation('bridge');
  return <Button onPress={useIntercom().explain}>{t('intercom.turnOn')}</Button>;
}

/** Where the browser has no microphone to give, it leads to the certificate step. */
export function TalkButton(props: Props): ReactElement {
  return CAN_TALK ? <PushToTalk {...props} /> : <TurnOnButton />;
}
