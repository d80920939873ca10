// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is built
import './jitless.ts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from '../client/language.ts';
import { beginBlank, hasUnkept, lastOpen, resume } from './drafts.ts';
import { Fallback } from './text/Fallback.tsx';
import { Workbench } from './Workbench.tsx';
import './editor.css';

window.rescue?.holdReloadsWhile(hasUnkept);

type Props = Readonly<{ token: string }>;

function Editor({ token }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const [draft, setDraft] = useState(() => resume(lastOpen() ?? beginBlank(t('editor.untitled'))));
  return <Workbench key={draft.id} token={token} draft={draft} onOpen={setDraft} />;
}

export default function EditorPage({ token }: Props): ReactElement {
  return (
    <Fallback>
      <Editor token={token} />
    </Fallback>
  );
}
