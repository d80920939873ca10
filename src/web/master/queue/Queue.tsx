import { type ReactElement, useEffect, useId, useRef } from 'react';
import type { QueueItem } from '../../../views/types.ts';
import { eventSentence } from '../../../words/events.ts';
import { nameOf } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { useConsole } from '../context.ts';
import { PopupButton } from '../PopupButton.tsx';
import { Answers } from './Answers.tsx';
import './queue.css';

function headline(item: QueueItem, t: Translate<'game' | 'master'>): string {
  if (item.kind === 'paused') return t(`terms.pause.${item.reason}`);
  if (item.kind === 'practice') return t('master.queue.practice');
  if ('event' in item) return t(`events.${item.kind}`, { event: item.event });
  if (!item.ship) return t('master.queue.scenario');
  const names = { ship: nameOf(item.ship, t), target: 'target' in item && item.target ? nameOf(item.target, t) : '' };
  if (item.kind === 'absent') return t(`master.queue.absent.${item.attendance}`, names);
  if (item.kind === 'boarding') return t(`master.queue.${item.mode}`, names);
  if (item.kind === 'reply' && !item.target) return t('master.queue.replyInPerson', names);
  return t(`master.queue.${item.kind}`, names);
}

function keyOf({ kind, id }: QueueItem): string {
  return `${kind} ${id}`;
}

function Item({ item, above }: Readonly<{ item: QueueItem; above: readonly QueueItem[] }>): ReactElement {
  const justShown = useJustShown([...above.map(keyOf), item.kind === 'carry' && item.upTo].join());
  const { t } = useTranslation('game', 'master');
  const id = useId();
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const typing = document.activeElement instanceof HTMLInputElement;
    if (item.holdsPlay && !typing) card.current?.scrollIntoView({ block: 'nearest' });
  }, [item.holdsPlay]);
  return (
    <li
      ref={card}
      className="queue-item"
      data-kind={item.kind}
      data-holds={item.holdsPlay}
      data-just-shown={justShown}
      aria-labelledby={id}
    >
      <p>
        {item.holdsPlay && <span className="tag">{t('master.queue.holdsPlay')}</span>}
        <b id={id}>{headline(item, t)}</b>
      </p>
      {'text' in item && item.text && <q>{item.text}</q>}
      {item.kind === 'encounter' && item.nature && <p className="dim">{item.nature}</p>}
      {item.kind === 'absent' && <p className="dim">{t(`master.queue.absentHint.${item.attendance}`)}</p>}
      {item.kind === 'ruling' && item.parted && <Notice tone="warn">{t('master.queue.parted')}</Notice>}
      {item.kind === 'carry' &&
        item.news.map((news, index) => <p key={index}>{eventSentence(news, { own: item.ship.name }, t)}</p>)}
      <Answers item={item} />
    </li>
  );
}

function Items({ items }: Readonly<{ items: readonly QueueItem[] }>): ReactElement {
  return (
    <ol>
      {items.map((item, index) => (
        <Item key={keyOf(item)} item={item} above={items.slice(0, index)} />
      ))}
    </ol>
  );
}

export function Queue(): ReactElement {
  const { t } = useTranslation('master');
  const { view, queue } = useConsole();
  const { entriesLost } = view;
  const elsewhere = view.queue.filter((item) => !queue.includes(item));
  return (
    <Panel
      title={t('master.queue.title')}
      className="queue"
      aside={
        <>
          {queue.length > 0 && <span className="badge">{queue.length}</span>}
          <PopupButton type="duties" />
        </>
      }
    >
      {entriesLost > 0 && <Notice tone="warn">{t('ui.entriesLost', { count: entriesLost })}</Notice>}
      {queue.length === 0 && <p className="dim">{t('master.queue.empty')}</p>}
      {queue.length > 0 && <Items items={queue} />}
      {elsewhere.length > 0 && (
        <details className="queue-elsewhere">
          <summary>{t('duties.elsewhere', { count: elsewhere.length })}</summary>
          <Items items={elsewhere} />
        </details>
      )}
    </Panel>
  );
}
