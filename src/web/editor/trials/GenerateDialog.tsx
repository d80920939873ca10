import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { WISHES } from '../../../protocol/limits.ts';
import type { Generated } from '../../../simulator/generator/generate.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { begin, type Draft } from '../drafts.ts';
import type { Job } from './jobs.ts';
import { Progress } from './Progress.tsx';
import { useJob } from './useJob.ts';

const SEEDS = 1_000_000;

type Props = Readonly<{ onOpen: (draft: Draft) => void; onClose: () => void }>;

export function GenerateDialog({ onOpen, onClose }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const [crews, setCrews] = useState(3);
  const [minutes, setMinutes] = useState(60);
  const [job, setJob] = useState<Job | null>(null);
  const news = useJob(job);
  const busy = job !== null && !('failed' in news);

  const finish = useEffectEvent(({ text, passed, ...figures }: Generated): void => {
    if (passed) toast(t('generator.checked', figures));
    else toast(t('editor.generate.doubtful'), 'warn');
    onClose();
    onOpen(begin(text, t('editor.untitled')));
  });
  useEffect(() => {
    if ('generated' in news) finish(news.generated);
  }, [news]);

  const actions = (
    <>
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button
        tone="primary"
        isPending={busy}
        onPress={() => setJob({ wish: { crews, minutes, seed: Math.floor(Math.random() * SEEDS) } })}
      >
        {t('editor.generate.button')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('editor.generate.title')} onClose={onClose} actions={actions}>
      <p className="dim">{t('editor.generate.lead')}</p>
      <div className="wish">
        <NumberField
          label={t('editor.simulate.strength')}
          value={crews}
          onChange={setCrews}
          min={WISHES.crews.least}
          max={WISHES.crews.most}
          isDisabled={busy}
        />
        <NumberField
          label={t('editor.generate.minutes')}
          value={minutes}
          onChange={setMinutes}
          min={WISHES.minutes.least}
          max={WISHES.minutes.most}
          isDisabled={busy}
        />
      </div>
      {busy && <Progress label={t('editor.generate.running')} done={'done' in news ? news.done : 1} />}
      {'failed' in news && (
        <Notice tone="warn" role="alert">
          {t('editor.job.failed')}
        </Notice>
      )}
    </Dialog>
  );
}
