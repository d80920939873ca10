import type { ReactElement } from 'react';
import { talkOn } from '../../../views/talk.ts';
import type { CrewView } from '../../../views/types.ts';
import { crewName, peerName } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Bargain } from '../bargains/Bargain.tsx';
import { useAboard } from '../context.ts';
import { SpeechForm } from '../SpeechForm.tsx';

/** T5: an open channel, with all that has been typed on it. */
export function Channel({ id, peer }: CrewView['channels'][number]): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, log, send, watching } = useAboard();
  const name = peerName(peer, t);
  // The offer that stands has a card of its own.
  const talk = talkOn(log, id).filter(
    (line) => line.type !== 'offered' || !view.offers.some((offer) => offer.id === line.offer),
  );
  const hangUp =
    view.hangUp || view.fleet ? (
      <Button isDisabled={watching} onPress={() => void send({ type: 'hangUp', channel: id }, null)}>
        {t('radio.hangUp')}
      </Button>
    ) : (
      <span className="hint">{t('playing.hangUp.waits')}</span>
    );
  return (
    <Panel title={t('bridge.banner.onAir', { name })} className="channel" aside={hangUp}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className="talk" role="log" aria-label={t('radio.talk', { name })} tabIndex={0}>
        <div>
          {talk.length === 0 && <p className="hint">{t('radio.go')}</p>}
          {talk.map((line) => (
            <p key={line.n} className="said" data-ours={line.ours || undefined} data-type={line.type}>
              {line.type === 'said' ? (
                <>
                  <span className="caption">{line.ours ? crewName(view.ship, t) : name}</span> {line.said}
                </>
              ) : (
                line.text
              )}
            </p>
          ))}
        </div>
      </div>
      {peer && <Bargain channel={id} peer={peer} />}
      <SpeechForm
        topic={`say.${id}`}
        label={t('radio.message', { name })}
        submit={t('radio.send')}
        command={(text) => ({ type: 'say', channel: id, text })}
      />
    </Panel>
  );
}
