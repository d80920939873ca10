import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { CrewRange } from '../../scenario/variety/plan.ts';
import { Button } from '../ui/Button.tsx';
import type { Problem } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { CrewsChoice } from '../ui/game/CrewsChoice.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { readScenarioFile } from './scenarioFile.ts';
import type { GameOptions } from './Scenarios.tsx';

type Props = Readonly<{ busy: boolean; onOpen: (scenario: string, options: GameOptions) => Promise<Problem | null> }>;
type Rejection = Pick<Problem, 'message' | 'faults'>;
/** A file that takes a range of crews, while the host chooses. */
type Waiting = Readonly<{ file: string; text: string; range: CrewRange; crews: number }>;

/** The scenario reader is large, and is fetched only for a file that may have a range. */
async function rangeOf(text: string): Promise<CrewRange | null> {
  const reader = text.includes('crews') ? await import('../editor/crew-range.ts').catch(() => null) : null;
  return reader && reader.crewRangeOf(text);
}

export function Upload({ busy, onOpen }: Props): ReactElement {
  const { t } = useTranslation('host');
  const [rejected, setRejected] = useState<(Rejection & Readonly<{ file: string }>) | null>(null);
  const [waiting, setWaiting] = useState<Waiting | null>(null);

  async function open(file: string, text: string, crews?: number): Promise<void> {
    const rejection = await onOpen(text, { crews });
    setRejected(rejection && { ...rejection, file });
    setWaiting(null);
  }

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    setRejected(null);
    setWaiting(null);
    const read = await readScenarioFile(file, t);
    if (!('text' in read)) return setRejected({ ...read, file: file.name });
    const range = await rangeOf(read.text);
    if (range && range.min < range.max)
      return setWaiting({ file: file.name, text: read.text, range, crews: range.usual });
    return open(file.name, read.text);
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
      {waiting && (
        <div className="stack">
          <CrewsChoice
            range={waiting.range}
            value={waiting.crews}
            onChange={(crews) => setWaiting({ ...waiting, crews })}
          />
          <div className="row">
            <Button
              tone="primary"
              icon="play"
              isPending={busy}
              onPress={() => void open(waiting.file, waiting.text, waiting.crews)}
            >
              {t('lobby.host.playNamed', { title: waiting.file })}
            </Button>
          </div>
        </div>
      )}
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
