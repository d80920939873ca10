import type { ReactElement } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { cellName } from '../../../rules/model/space.ts';
import type { Voice } from '../../../rules/model/thing-setup.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, NumberField, TextField } from '../../ui/fields.tsx';
import { useConsole } from '../context.ts';

const SAYINGS = ['notes', 'greeting', 'lines', 'angry', 'farewell'] as const;

/** A voice as it is being typed. `lines` has one on each line. */
export type TypedVoice = Readonly<Partial<Record<(typeof SAYINGS)[number], string>>> &
  Readonly<{
    answers: readonly Readonly<{ about: string; say: string }>[];
    knows: readonly Readonly<{ place: string; price: number }>[];
  }>;

export const SILENT: TypedVoice = { answers: [], knows: [] };

export function linesIn(text = ''): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

export function voiceIn({ lines, answers, knows, ...sayings }: TypedVoice): Voice | undefined {
  const whole = answers.filter(({ about, say }) => about.trim() && say.trim());
  const parts = Object.entries({ ...sayings, lines: linesIn(lines), answers: whole, knows });
  const given = parts.filter(([, part]) => (typeof part === 'string' ? part.trim() : part).length > 0);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

type Props = Readonly<{ voice: TypedVoice; onChange: (voice: TypedVoice) => void }>;

function AnswerFields({ voice, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { answers } = voice;
  return (
    <>
      {answers.map((answer, n) => (
        <div key={n} className="field-pair">
          {(['about', 'say'] as const).map((part) => (
            <TextField
              key={part}
              label={t(`making.${part}`)}
              value={answer[part]}
              maxLength={LONGEST.speech}
              onChange={(text) => onChange({ ...voice, answers: answers.with(n, { ...answer, [part]: text }) })}
            />
          ))}
        </div>
      ))}
      <Button
        icon="plus"
        isDisabled={answers.length >= MOST.sayings}
        onPress={() => onChange({ ...voice, answers: [...answers, { about: '', say: '' }] })}
      >
        {t('making.addAnswer')}
      </Button>
    </>
  );
}

function LoreFields({ voice, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { things } = useConsole().view;
  const tell = (place: string, price: number | null): void => {
    const others = voice.knows.filter((lore) => lore.place !== place);
    onChange({ ...voice, knows: price === null ? others : [...others, { place, price }].slice(0, MOST.known) });
  };
  return (
    <details className="more-fields">
      <summary>{t('making.knows', { most: MOST.known })}</summary>
      {things.map((thing) => {
        const lore = voice.knows.find(({ place }) => place === thing.id);
        return (
          <div key={thing.id} className="field-pair">
            <Checkbox checked={lore !== undefined} onChange={(on) => tell(thing.id, on ? 0 : null)}>
              {nameOf(thing, t)} · {cellName(thing.at)}
            </Checkbox>
            {lore && (
              <NumberField
                label={t('making.price')}
                value={lore.price}
                max={MOST.figure}
                onChange={(price) => tell(thing.id, price)}
              />
            )}
          </div>
        );
      })}
    </details>
  );
}

export function VoiceFields({ voice, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  return (
    <>
      {SAYINGS.map((part) => (
        <TextField
          key={part}
          label={t(part === 'lines' ? 'making.lines' : `crib.${part}`)}
          rows={part === 'notes' || part === 'lines' ? 2 : undefined}
          value={voice[part] ?? ''}
          maxLength={part === 'notes' ? LONGEST.prose : LONGEST.speech}
          onChange={(text) => onChange({ ...voice, [part]: text })}
        />
      ))}
      <AnswerFields voice={voice} onChange={onChange} />
      <LoreFields voice={voice} onChange={onChange} />
    </>
  );
}
