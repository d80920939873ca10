import type { ReactElement } from 'react';
import { TARGETS } from '../../../rules/orders/legality.ts';
import type { DealView } from '../../../views/bargain-types.ts';
import type { ContactView, CrewView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { VoicePanel } from '../../intercom/room.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BargainingContext } from '../bargains/context.ts';
import { Keeping } from '../bargains/Keeping.tsx';
import { Ledger } from '../bargains/Ledger.tsx';
import { ContactLine } from '../ContactLine.tsx';
import { useAboard } from '../context.ts';
import { Station } from '../Station.tsx';
import { SpeechForm } from '../SpeechForm.tsx';
import { Channel } from './Channel.tsx';
import './radio.css';

/** T5: one hail or channel for each pair of ships. */
export function canHail(view: CrewView, contact: ContactView): boolean {
  const inTouch = [...view.hails, ...view.channels.map(({ peer }) => peer)];
  return TARGETS.hail.includes(contact.kind) && !inTouch.some((who) => who?.id === contact.id);
}

export function HailButton({ contact }: Readonly<{ contact: ContactView }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { send, watching } = useAboard();
  const name = nameOf(contact, t);
  return (
    <Button
      icon="radio"
      aria-label={`${t('orders.deed.hail')} ${name}`}
      isDisabled={watching}
      onPress={() => void send({ type: 'hail', contact: contact.id }, t('radio.hailed', { name }))}
    >
      {t('orders.deed.hail')}
    </Button>
  );
}

const keeping = (deal: DealView): ReactElement => <Keeping deal={deal} />;

export function Radio(): ReactElement {
  const { t } = useTranslation('bridge');
  const aboard = useAboard();
  const { view, seat } = aboard;
  const hailable = view.sheet.contacts.filter((contact) => canHail(view, contact));
  return (
    <Station>
      <BargainingContext value={aboard}>
        {view.channels.map((channel) => (
          <Channel key={channel.id} {...channel} />
        ))}
        <Ledger keeping={keeping} />
      </BargainingContext>
      <Panel title={t('radio.hails')}>
        {view.hails.map((who) => (
          <Notice key={who.id}>{t('radio.waiting', { name: nameOf(who, t) })}</Notice>
        ))}
        {hailable.map((contact) => (
          <div key={contact.id} className="hailable">
            <ContactLine contact={contact} />
            <HailButton contact={contact} />
          </div>
        ))}
        <p className="hint">{t('radio.rule')}</p>
      </Panel>
      {seat && <VoicePanel />}
      <Panel title={t('radio.distress.title')}>
        {view.distressSent ? (
          <Notice>{t('radio.distress.sent')}</Notice>
        ) : (
          <SpeechForm
            mayBeEmpty
            topic="distress"
            label={t('radio.distress.text')}
            submit={t('radio.distress.send')}
            command={(text) => ({ type: 'distress', text: text || undefined })}
          />
        )}
        <p className="hint">{t(view.masterless ? 'solo.distress' : 'radio.distress.rule')}</p>
      </Panel>
    </Station>
  );
}
