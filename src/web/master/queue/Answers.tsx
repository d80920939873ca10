import type { ReactElement } from 'react';
import { VERDICTS } from '../../../rules/model/news.ts';
import type { QueueItem } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { OpenDesk } from '../../desk/PaperDialog.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { askForSuggestion } from '../../client/suggestion.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { EndPractice } from '../game/EndPractice.tsx';
import { Character, Crib } from '../radio/Crib.tsx';
import { OfferAnswers } from '../radio/OfferAnswers.tsx';
import { Say } from '../Say.tsx';
import { Permission } from './Permission.tsx';
import { Ruling } from './Ruling.tsx';

function AsTheComputer({ ship, turn, label }: Readonly<{ ship: string; turn: string; label: string }>): ReactElement {
  const { token, send } = useConsole();

  async function give(): Promise<void> {
    const order = await askForSuggestion(token, ship);
    if (order) await send({ type: 'order', turn, order });
  }

  return (
    <Button icon="chip" onPress={() => void give()}>
      {label}
    </Button>
  );
}

/** The taps that settle an item. */
export function Answers({ item }: Readonly<{ item: QueueItem }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, visit } = useConsole();
  const { id } = item;
  switch (item.kind) {
    case 'paused':
      return (
        <CommandButton tone="primary" icon="play" command={{ type: 'resume' }}>
          {t('master.answer.resume')}
        </CommandButton>
      );
    case 'practice':
      return <EndPractice />;
    case 'call':
      if (view.things.some((thing) => thing.id === item.ship.id && 'paper' in thing && thing.paper))
        return <OpenDesk />;
      return (
        <CommandButton tone="primary" icon="bell" command={{ type: 'callTurn', turn: id }}>
          {t('master.answer.call', { ship: nameOf(item.ship, t) })}
        </CommandButton>
      );
    case 'order':
      return (
        <div className="answers">
          <Button tone="primary" onPress={() => visit({ ship: item.ship.id, helm: true, turn: id })}>
            {t('master.eyes.takeHelm')}
          </Button>
          <AsTheComputer ship={item.ship.id} turn={id} label={t('master.answer.computer')} />
          <CommandButton command={{ type: 'repeat', turn: id }}>{t('master.answer.hold')}</CommandButton>
          <CommandButton command={{ type: 'skip', turn: id }}>{t('master.bar.skip')}</CommandButton>
        </div>
      );
    case 'absent':
      return (
        <div className="answers">
          <CommandButton
            tone="primary"
            icon="chip"
            command={{ type: 'autopilot', as: item.ship.id, on: true }}
            receipt={t('master.answer.handedOver')}
          >
            {t('solo.autopilot.on')}
          </CommandButton>
          <AsTheComputer ship={item.ship.id} turn={id} label={t('master.answer.thisTurn')} />
          <CommandButton command={{ type: 'paper', ship: item.ship.id, on: true }}>
            {t('master.answer.toPaper')}
          </CommandButton>
        </div>
      );
    case 'returned':
      return (
        <CommandButton tone="primary" command={{ type: 'autopilot', as: item.ship.id, on: false }}>
          {t('master.pilot.toCrew')}
        </CommandButton>
      );
    case 'question':
      return (
        <>
          <div className="answers">
            {VERDICTS.map((verdict) => (
              <CommandButton key={verdict} command={{ type: 'answer', request: id, verdict }}>
                {t(`terms.verdict.${verdict}`)}
              </CommandButton>
            ))}
          </div>
          <Say
            label={t('master.answer.inWords')}
            topic={`answer.${id}`}
            command={(text) => ({ type: 'answer', request: id, text })}
          />
        </>
      );
    case 'hail':
    case 'consent':
    case 'distress':
      return (
        <div className="answers">
          <CommandButton tone="primary" command={{ type: 'permit', request: id }}>
            {t(`master.answer.${item.kind}.permit`)}
          </CommandButton>
          <CommandButton command={{ type: 'deny', request: id }}>{t(`master.answer.${item.kind}.deny`)}</CommandButton>
        </div>
      );
    case 'boarding':
      return <Permission request={id} ship={item.ship.id} />;
    case 'ruling':
    case 'encounter':
      return <Ruling request={id} kind={item.kind} />;
    case 'reply':
      return (
        <>
          <Character channel={id} />
          <Say
            label={t('master.answer.reply')}
            topic={`channel.${id}`}
            command={(text) => ({ type: 'say', channel: id, text })}
          />
          <div className="answers">
            <CommandButton command={{ type: 'deny', request: id }}>{t('master.answer.noReply')}</CommandButton>
            <CommandButton command={{ type: 'closeChannel', channel: id }}>{t('master.radio.stop')}</CommandButton>
          </div>
          <Crib channel={id} />
        </>
      );
    case 'offer':
      return <OfferAnswers {...item} />;
    case 'carry':
      return (
        <div className="answers">
          {/* A sealed order that went by itself leaves a white sheet to copy. */}
          {item.news.some(({ type }) => type === 'sealPlayed') && <OpenDesk />}
          <CommandButton tone="primary" command={{ type: 'carried', ship: item.ship.id, upTo: item.upTo }}>
            {t('master.answer.carried')}
          </CommandButton>
        </div>
      );
    case 'prompt':
      return (
        <>
          {item.say && <p>{t('master.twists.line', { line: item.say })}</p>}
          <div className="answers">
            {item.say && (
              <CommandButton tone="primary" command={{ type: 'permit', request: id }}>
                {item.ship ? t('master.twists.sendTo', { ship: nameOf(item.ship, t) }) : t('master.twists.sendToAll')}
              </CommandButton>
            )}
            <CommandButton command={{ type: 'deny', request: id }}>{t('master.answer.noted')}</CommandButton>
          </div>
        </>
      );
    case 'runaway':
    case 'noRoom':
    case 'impossible':
      return <CommandButton command={{ type: 'deny', request: id }}>{t('master.answer.noted')}</CommandButton>;
  }
}
