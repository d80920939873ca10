import { type ReactElement, useId } from 'react';
import { ALL_ROOMS } from '../../protocol/voice.ts';
import type { MasterView } from '../../views/types.ts';
import { nameOf } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { useIntercom } from './context.ts';
import { CAN_TALK } from './microphone.ts';
import { TalkButton } from './TalkButton.tsx';
import { Talking } from './Talking.tsx';

/** The Master talks on a channel with one room, and may listen in on one between two. */
export function ChannelVoice({ id, ships }: MasterView['channels'][number]): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { handset, lines } = useIntercom();
  const line = lines.find(({ channel }) => channel === id);
  if (!line) return null;
  const { mayTalk, overheard, voices } = line;
  return (
    <div className="channel-voice row">
      {mayTalk && <TalkButton channel={id} name={ships.map((ship) => nameOf(ship, t)).join(' – ')} />}
      {(overheard || !mayTalk) && (
        <Button icon="sound" tone={overheard ? 'warn' : 'plain'} onPress={() => handset.listen(overheard ? null : id)}>
          {t(overheard ? 'intercom.stopListening' : 'intercom.listen')}
        </Button>
      )}
      <Talking far={ships.filter((ship) => voices.includes(ship.id)).map((ship) => nameOf(ship, t))} />
      {overheard && <p className="dim">{t('intercom.seen')}</p>}
    </div>
  );
}

/** The Master's word to every room, with its own go and stop. */
export function AllRooms(): ReactElement {
  const { t } = useTranslation('bridge');
  const { handset, lines, explain } = useIntercom();
  const heading = useId();
  if (!lines.some(({ channel }) => channel === ALL_ROOMS)) {
    return (
      <Button icon="sound" onPress={CAN_TALK ? () => handset.address(true) : explain}>
        {t('intercom.address')}
      </Button>
    );
  }
  return (
    <section className="open-channel" aria-labelledby={heading}>
      <div className="panel-head">
        <h3 id={heading}>{t('intercom.allRooms')}</h3>
        <Button onPress={() => handset.address(false)}>{t('intercom.stop')}</Button>
      </div>
      <TalkButton channel={ALL_ROOMS} name={t('intercom.allRooms')} />
    </section>
  );
}
