import type { ReactElement } from 'react';
import { type Kind, type Topic, TOPICS } from '../../../rules/model/contacts.ts';
import type { ContactView } from '../../../views/types.ts';
import { readingSentence } from '../../../words/readings.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { toast } from '../../ui/Toasts.tsx';
import { isOnRadar } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { SpeechForm } from '../SpeechForm.tsx';

/** The topics that can have an answer, so that no question is wasted. */
const WORTH_ASKING: Readonly<Record<Kind, readonly Topic[]>> = {
  ship: TOPICS.filter((topic) => topic !== 'resources' && topic !== 'prices'),
  pod: ['engines', 'life', 'nature'],
  wreck: ['energy', 'life', 'cargo', 'nature'],
  planet: ['resources', 'life', 'cargo', 'nature'],
  station: ['prices', 'life', 'cargo', 'nature'],
  unknown: ['nature', 'life', 'cargo'],
};

/** R15: all that the crew has learnt of a contact, and the questions that it can still ask. */
export function Dossier({ contact }: Readonly<{ contact: ContactView }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, log, send, watching } = useAboard();
  const onRadar = isOnRadar(view, contact);
  const barred = watching || view.questionsLeft === 0;
  const answers = log.flatMap((line) => (line.type === 'answered' && line.target.id === contact.id ? [line] : []));
  const waiting = view.questions.filter(({ about }) => about.id === contact.id);

  async function scan(topic: Topic): Promise<void> {
    const reading = (await send({ type: 'scan', contact: contact.id, topic }, null))?.reading;
    if (reading && 'lost' in reading) toast(readingSentence(topic, reading, t));
  }

  return (
    <div className="dossier stack" data-contact={contact.id}>
      {onRadar ? (
        <fieldset className="topics" aria-label={t('orders.deed.scan')}>
          {WORTH_ASKING[contact.kind].map((topic) => (
            <Button key={topic} isDisabled={barred} onPress={() => void scan(topic)}>
              {t(`terms.topic.${topic}`)}
            </Button>
          ))}
        </fieldset>
      ) : (
        <p className="hint">{t('officers.science.offRadar')}</p>
      )}
      <ul className="findings" aria-live="polite">
        {contact.landingDamage !== null && <li>{t('bridge.order.landing', { count: contact.landingDamage })}</li>}
        {contact.findings.map(({ topic, round, reading }) => (
          <li key={topic}>
            <span className="caption">
              {t(`terms.topic.${topic}`)} · {t('terms.round', { round })}
            </span>{' '}
            {readingSentence(topic, reading, t)}
          </li>
        ))}
        {answers.map(({ n, round, question, verdict, said }) => (
          <li key={n}>
            <span className="caption">{t('terms.round', { round })}</span> <q>{question}</q>{' '}
            <b>{[verdict && t(`terms.verdict.${verdict}`), said].filter(Boolean).join('. ')}</b>
          </li>
        ))}
        {waiting.map(({ text }, i) => (
          <li key={i}>
            <span className="caption">{t('officers.science.waiting')}</span> <q>{text}</q>
          </li>
        ))}
      </ul>
      {onRadar && view.freeQuestions && (
        <SpeechForm
          topic={`ask.${contact.id}`}
          label={t('officers.science.question')}
          submit={t('officers.science.ask')}
          isDisabled={barred}
          command={(text) => ({ type: 'ask', contact: contact.id, text })}
        />
      )}
    </div>
  );
}
