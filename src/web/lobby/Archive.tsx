import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { GameList } from '../../protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { download } from '../client/download.ts';
import { request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { toast } from '../ui/Toasts.tsx';
import { Rename } from './planner/Rename.tsx';
import { ReplaceGameLink } from './ReplaceLinks.tsx';

type Props = Readonly<{ token: string; onChange: () => void }>;

/** The server has its own limit, which grows with the file. */
const IMPORT_PATIENCE_MS = 3_600_000;

export function ExportAndDelete({
  game,
  token,
  onChange,
}: Props & Readonly<{ game: GameList['games'][number] }>): ReactElement {
  const { t } = useTranslation('host');
  const { gameId, title } = game;
  const path = `/api/games/${encodeURIComponent(gameId)}`;
  async function remove(): Promise<void> {
    const answer = await request(path, { token, method: 'DELETE' });
    if (!answer.ok) toast(answer.error.message, 'warn');
    onChange();
  }
  return (
    <div className="row archive">
      <Rename game={game} token={token} onChange={onChange} />
      <Button
        tone="quiet"
        aria-label={`${t('archive.export')}: ${title}`}
        onPress={() => void download(`${path}/save`, token, `${title} ${gameId}.plancia`)}
      >
        {t('archive.export')}
      </Button>
      <ReplaceGameLink game={game} token={token} onChange={onChange} />
      <ConfirmButton
        tone="quiet"
        aria-label={`${t('archive.delete')}: ${title}`}
        question={t('archive.question', { title })}
        consequence={t('archive.consequence')}
        confirm={t('archive.confirm')}
        onConfirm={() => void remove()}
      >
        {t('archive.delete')}
      </ConfirmButton>
    </div>
  );
}

/** `said` puts the server's answer into words. */
type ImportProps<Answer> = Props & Readonly<{ path: string; said: (answer: Answer) => string; children: string }>;

export function ImportButton<Answer>({ path, token, said, onChange, children }: ImportProps<Answer>): ReactElement {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  async function send(file: File | undefined): Promise<void> {
    if (!file) return;
    setProblem(null);
    setBusy(true);
    const answer = await request<Answer>(path, { token, body: file, patienceMs: IMPORT_PATIENCE_MS });
    setBusy(false);
    setProblem(answer.ok ? null : `${file.name}: ${answer.error.message}`);
    if (answer.ok) toast(said(answer.value), 'good');
    onChange();
  }
  return (
    <>
      <FileTrigger onSelect={(files) => void send(files?.[0])}>
        <Button icon="upload" isPending={busy}>
          {children}
        </Button>
      </FileTrigger>
      {problem && (
        <Notice key={problem} tone="warn" role="alert" sought>
          {problem}
        </Notice>
      )}
    </>
  );
}
