import type { ReactElement } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import {
  ENCOUNTER_OUTCOMES,
  type EncounterOutcome,
  PARTY_OUTCOMES,
  type PartyOutcome,
} from '../../../rules/model/news.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useRemembered } from '../../client/storage.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { useTypingKey } from '../Say.tsx';

/** Each outcome is one tap, and says how much it gives or takes; a story and another amount may be typed first. */
export function Ruling({ request, kind }: Readonly<{ request: string; kind: 'ruling' | 'encounter' }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const [story, setStory] = useRemembered(useTypingKey(`story.${request}`));
  const [typed, setTyped] = useRemembered(useTypingKey(`amount.${request}`));
  const amount = typed === '' ? undefined : Number(typed);
  const amounts = amount === undefined ? view.tuning.ruling : { energy: amount, hull: amount };

  async function rule(outcome: PartyOutcome | EncounterOutcome): Promise<void> {
    if (!(await send({ type: 'rule', request, outcome, amount, text: story.trim() || undefined }))) return;
    setStory('');
    setTyped('');
  }

  return (
    <>
      <div className="say ruling-words">
        <TextField
          compact
          label={t('master.answer.story')}
          value={story}
          onChange={setStory}
          maxLength={LONGEST.speech}
        />
        <TextField
          compact
          label={t('master.answer.amount')}
          value={typed}
          onChange={(text) => setTyped(text.replaceAll(/\D/g, ''))}
          maxLength={String(MOST.figure).length}
          inputMode="numeric"
        />
      </div>
      <div className="answers outcomes">
        {(kind === 'ruling' ? PARTY_OUTCOMES : ENCOUNTER_OUTCOMES).map((outcome) => (
          <Button key={outcome} onPress={() => void rule(outcome)}>
            {t(`master.outcome.${outcome}`, amounts)}
          </Button>
        ))}
        <CommandButton command={{ type: 'leaveToDice', request }}>
          {t(kind === 'ruling' ? 'master.answer.dice' : 'master.answer.tellNature')}
        </CommandButton>
      </div>
    </>
  );
}
