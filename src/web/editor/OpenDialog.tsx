import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ScenarioCard } from '../../protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useLanguage, useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { readScenarioFile } from '../lobby/scenarioFile.ts';
import { useFetched } from '../client/useFetched.ts';
import { begin, beginBlank, discard, type Draft, drafts, resume } from './drafts.ts';

type Props = Readonly<{ token: string; current: Draft; onOpen: (draft: Draft) => void; onClose: () => void }>;

export function OpenDialog({ token, current, onOpen, onClose }: Props): ReactElement {
  const { t } = useTranslation('host', 'editor');
  const shipped = useFetched<readonly ScenarioCard[]>('/api/scenarios', { token });
  const [kept, setKept] = useState(drafts);
  const [problem, setProblem] = useState<string | null>(null);
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });

  function open(draft: Draft): void {
    onClose();
    onOpen(draft);
  }

  async function openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readScenarioFile(file, t);
    if ('text' in read) open(begin(read.text, file.name, file.name));
    else setProblem(read.message);
  }

  function forget(draft: Draft): void {
    discard(draft);
    setKept(drafts());
  }

  return (
    <Dialog title={t('editor.open.title')} size="wide" onClose={onClose}>
      <div className="row">
        <Button icon="plus" onPress={() => open(beginBlank(t('editor.untitled')))}>
          {t('editor.open.blank')}
        </Button>
        <FileTrigger onSelect={(files) => void openFile(files?.[0])}>
          <Button icon="upload">{t('editor.open.file')}</Button>
        </FileTrigger>
      </div>
      {problem && (
        <Notice tone="warn" role="alert">
          {problem}
        </Notice>
      )}
      <div className="shelves">
        <div>
          <h3 className="caption">{t('editor.open.drafts')}</h3>
          <ul>
            {kept.map((draft) => (
              <li key={draft.id}>
                <button type="button" onClick={() => open(resume(draft))}>
                  <b>{draft.title}</b>{' '}
                  <small>{draft.id === current.id ? t('editor.open.current') : dates.format(draft.changedAt)}</small>
                </button>
                {draft.id !== current.id && (
                  <ConfirmButton
                    tone="quiet"
                    icon="close"
                    aria-label={t('editor.form.remove', { label: draft.title })}
                    question={t('editor.open.discard', { title: draft.title })}
                    consequence={t('editor.open.discarded')}
                    confirm={t('editor.open.confirm')}
                    onConfirm={() => forget(draft)}
                  />
                )}
              </li>
            ))}
          </ul>
          <p className="field-hint">{t('editor.open.safe')}</p>
        </div>
        <div>
          <h3 className="caption">{t('editor.open.shipped')}</h3>
          {shipped?.ok === false && <Notice tone="warn">{shipped.error.message}</Notice>}
          <ul>
            {(shipped?.ok ? shipped.value : []).map(({ name, title, crews, scenario }) => (
              <li key={name}>
                <button type="button" onClick={() => open(begin(scenario, title))}>
                  <b>{title}</b> <small>{t('lobby.host.crews', { count: crews })}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  );
}
