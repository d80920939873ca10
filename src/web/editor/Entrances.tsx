import { type ReactElement, useState } from 'react';
import type { ScenarioCard } from '../../protocol/api.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { navigate } from '../client/navigation.ts';
import { Panel } from '../ui/Panel.tsx';
import { begin, beginBlank, type Draft, lastOpen, resume } from './drafts.ts';
import { Sign } from './Sign.tsx';
import { GenerateDialog } from './trials/GenerateDialog.tsx';

// The ways into the editor from the host's page, which loads no more of it than this.

function enter(draft: Draft): void {
  resume(draft);
  navigate('/editor');
}

export function EditCopy({ card }: Readonly<{ card: ScenarioCard }>): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <Button
      tone="quiet"
      icon="edit"
      aria-label={`${t('editor.entrance.copy')}: ${card.title}`}
      onPress={() => enter(begin(card.scenario, card.title))}
    >
      {t('editor.entrance.copy')}
    </Button>
  );
}

export function Workshop(): ReactElement {
  const { t } = useTranslation('editor');
  const [generating, setGenerating] = useState(false);
  const last = lastOpen();
  return (
    <Panel title={t('editor.name')}>
      <p className="dim">{t('editor.entrance.lead')}</p>
      <div className="row">
        <Button icon="edit" onPress={() => enter(beginBlank(t('editor.untitled')))}>
          {t('editor.entrance.write')}
        </Button>
        <Button onPress={() => setGenerating(true)}>
          <Sign name="die" />
          {t('editor.generate.button')}
        </Button>
        {last && (
          <Button tone="quiet" icon="next" onPress={() => enter(last)}>
            {t('editor.entrance.resume', { title: last.title })}
          </Button>
        )}
      </div>
      {generating && <GenerateDialog onOpen={enter} onClose={() => setGenerating(false)} />}
    </Panel>
  );
}
