import { type ReactElement, useState } from 'react';
import type { NewGame, SoloGame } from '../../protocol/api.ts';
import { readScenario, type Scenario } from '../../scenario/read.ts';
import { trialOf } from '../../simulator/redraw.ts';
import type { Tried } from '../../simulator/trial.ts';
import { Button } from '../ui/Button.tsx';
import { saveAs } from '../client/download.ts';
import { request } from '../client/http.ts';
import { navigate, playSolo } from '../client/navigation.ts';
import { LanguageSwitch } from '../ui/switches.tsx';
import { toast } from '../ui/Toasts.tsx';
import emblem from '../ui/emblem.svg';
import { useTranslation } from '../client/language.ts';
import { useBench } from './bench.ts';
import type { Draft } from './drafts.ts';
import { OpenDialog } from './OpenDialog.tsx';
import { Sign } from './Sign.tsx';
import { type History, redone, undone } from './text/history.ts';
import { GenerateDialog } from './trials/GenerateDialog.tsx';
import { SimulateDialog } from './trials/SimulateDialog.tsx';

type Props = Readonly<{
  token: string;
  draft: Draft;
  title: string;
  history: History;
  onTravel: (to: History) => void;
  onOpen: (draft: Draft) => void;
}>;

function fileFor(title: string): string {
  return `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario'
  }.yaml`;
}

export function Header({ token, draft, title, history, onTravel, onOpen }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const [dialog, setDialog] = useState<'open' | 'generate' | null>(null);
  const [simulated, setSimulated] = useState<Tried | null>(null);
  const [starting, setStarting] = useState(false);

  // The number that the map is showing.
  const crews = useBench().reading.sample?.cast.ships.length;

  function soundGame(): Scenario | null {
    const read = readScenario(history.text, { crews });
    if (!('faults' in read)) return read;
    toast(t('editor.faults.first'), 'warn');
    document.querySelector<HTMLElement>('.fault-list button')?.focus();
    return null;
  }

  function simulate(): void {
    const game = soundGame();
    setSimulated(game && trialOf(history.text, game));
  }

  async function start(path: '/api/games' | '/api/solo'): Promise<void> {
    if (!soundGame()) return;
    setStarting(true);
    const answer = await request<NewGame | SoloGame>(path, { token, body: { scenario: history.text, crews } });
    setStarting(false);
    if (!answer.ok) toast(answer.error.message, 'warn');
    else if ('token' in answer.value) playSolo(answer.value.token, answer.value.onLaptop);
    else navigate(`/master#${answer.value.masterToken}`);
  }

  return (
    <header className="editor-head">
      <a className="home" href="/host" aria-label={t('editor.home')} title={t('editor.home')}>
        <img src={emblem} alt="" width={30} height={30} />
      </a>
      <div className="editor-title">
        <span className="caption">{t('editor.name')}</span>
        <h1>{title}</h1>
      </div>
      <div className="editor-tools">
        <Button
          tone="quiet"
          icon="undo"
          aria-label={t('editor.undo')}
          isDisabled={history.past.length === 0}
          onPress={() => onTravel(undone(history))}
        />
        <Button
          tone="quiet"
          icon="undo"
          className="redo"
          aria-label={t('editor.redo')}
          isDisabled={history.future.length === 0}
          onPress={() => onTravel(redone(history))}
        />
        <Button tone="quiet" onPress={() => setDialog('generate')}>
          <Sign name="die" />
          {t('editor.generate.button')}
        </Button>
        <Button tone="quiet" onPress={() => setDialog('open')}>
          <Sign name="folder" />
          {t('editor.open.button')}
        </Button>
        <Button
          tone="quiet"
          onPress={() => saveAs(draft.file ?? fileFor(title), new Blob([history.text], { type: 'application/yaml' }))}
        >
          <Sign name="download" />
          {t('editor.save')}
        </Button>
      </div>
      <div className="editor-trials">
        <Button onPress={simulate}>
          <Sign name="bars" />
          {t('editor.simulate.button')}
        </Button>
        <Button icon="ship" isPending={starting} onPress={() => void start('/api/solo')}>
          {t('editor.solo')}
        </Button>
        <Button tone="primary" icon="play" isPending={starting} onPress={() => void start('/api/games')}>
          {t('editor.play')}
        </Button>
      </div>
      <LanguageSwitch />
      {dialog === 'generate' && <GenerateDialog onOpen={onOpen} onClose={() => setDialog(null)} />}
      {dialog === 'open' && (
        <OpenDialog token={token} current={draft} onOpen={onOpen} onClose={() => setDialog(null)} />
      )}
      {simulated && <SimulateDialog subject={simulated} onClose={() => setSimulated(null)} />}
    </header>
  );
}
