import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { Button } from '../ui/Button.tsx';
import type { Problem } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { readScenarioFile } from './scenarioFile.ts';

type Props = Readonly<{ busy: boolean; onOpen: (scenario: string) => Promise<Problem | null> }>;
type Rejection = Pick<Problem, 'message' | 'faults'>;

export function Upload({ busy, onOpen }: Props): ReactElement {
  const { t } = useTranslation('host');
  const [rejected, setRejected] = useState<(Rejection & Readonly<{ file: string }>) | null>(null);

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    setRejected(null);
    const read = await readScenarioFile(file, t);
    const rejection = 'text' in read ? await onOpen(read.text) : read;
    setRejected(rejection && { ...rejection, file: file.name });
  }

  return (
    <Panel title={t('lobby.upload.title')}>
      <div className="row upload">
        <p className="dim">{t('lobby.upload.lead')}</p>
        <FileTrigger onSelect={(files) => void choose(files?.[0])}>
          <Button icon="upload" isPending={busy}>
            {t('lobby.upload.choose')}
          </Button>
        </FileTrigger>
      </div>
      {rejected && (
        <Notice tone="warn" role="alert" sought>
          <b>{t('lobby.upload.rejected', { file: rejected.file })}</b>
          {rejected.faults?.length ? (
            <ul className="faults">
              {rejected.faults.map(({ line, message }, index) => (
                <li key={index}>
                  <span>{t('lobby.upload.where', { file: rejected.file, line })}</span> {message}
                </li>
              ))}
            </ul>
          ) : (
            <p>{rejected.message}</p>
          )}
        </Notice>
      )}
    </Panel>
  );
}
