import { type ReactElement, useMemo, useState } from 'react';
import type { Strength } from '../../../rules/model/control.ts';
import type { Setup } from '../../../rules/model/setup.ts';
import { shortfalls } from '../../../simulator/fairness.ts';
import { reportPage } from '../../../simulator/report/page.ts';
import { rivalryVerdict } from '../../../simulator/rivalry/sentences.ts';
import type { Summary } from '../../../simulator/summary.ts';
import { type Tried, usualProbes } from '../../../simulator/trial.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { Progress } from './Progress.tsx';
import { useJob } from './useJob.ts';

const GAMES = ['30', '200', '1000'] as const;
/** Always the same, so that what differs between two runs is the author's change. */
const SEED = 1;

/** The frame is a page of its own, which has to be told of this one's typefaces. */
function fontFaces(): string {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? rule.cssText : [])).join('');
}

function Report({ setup, summary }: Readonly<{ setup: Setup; summary: Summary }>): ReactElement {
  const { t } = useTranslation('editor');
  const page = reportPage(setup, summary, t, fontFaces());
  const fair = shortfalls(summary).length === 0;
  return (
    <>
      <Notice tone={fair ? 'good' : 'warn'} role="alert">
        <b>{t(fair ? 'editor.simulate.fair' : 'editor.simulate.unfair')}</b> {!fair && t('editor.simulate.advice')}{' '}
        {rivalryVerdict(summary, t)}
      </Notice>
      <iframe className="trial-report" title={t('editor.simulate.report')} sandbox="allow-same-origin" srcDoc={page} />
    </>
  );
}

export function SimulateDialog({ subject, onClose }: Readonly<{ subject: Tried; onClose: () => void }>): ReactElement {
  const { setup } = subject;
  const { t } = useTranslation('editor');
  const [games, setGames] = useState<(typeof GAMES)[number]>('200');
  const [strength, setStrength] = useState<Strength>('veteran');
  const job = useMemo(
    () => ({
      trial: { ...subject, games: Number(games), seed: SEED, strength, probes: usualProbes(setup, Number(games)) },
    }),
    [subject, setup, games, strength],
  );
  const news = useJob(job);
  return (
    <Dialog title={t('editor.simulate.title')} size="full" onClose={onClose}>
      <div className="trial-settings">
        <p className="dim">{t('editor.simulate.lead')}</p>
        <Choice
          label={t('editor.simulate.games')}
          value={games}
          onChange={setGames}
          options={GAMES.map((id) => ({ id, label: id }))}
        />
        <StrengthChoice label={t('editor.simulate.strength')} value={strength} onChange={setStrength} />
      </div>
      {'done' in news && (
        <Progress label={t('editor.simulate.running')} done={news.done}>
          <Button onPress={onClose}>{t('editor.job.stop')}</Button>
        </Progress>
      )}
      {'summary' in news && <Report setup={setup} summary={news.summary} />}
      {'failed' in news && (
        <Notice tone="warn" role="alert">
          {t('editor.job.failed')}
        </Notice>
      )}
    </Dialog>
  );
}
