import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { useReplay } from '../replay.ts';
import { Highlights } from './Highlights.tsx';
import { Missions } from './Missions.tsx';
import { Standings } from './Standings.tsx';
import { Transcripts } from './Transcripts.tsx';
import { UnknownObjects, unknownObjectsOf } from './UnknownObjects.tsx';
import './dossier.css';

const TABS = ['highlights', 'missions', 'objects', 'radio', 'standings'] as const;

/** What there is to say of the game as a whole. */
export function Dossier({ step }: Readonly<{ step: number }>): ReactElement {
  const { t } = useTranslation('debrief');
  const [tab, setTab] = useState<(typeof TABS)[number]>('highlights');
  const { story } = useReplay();
  const objects = useMemo(() => unknownObjectsOf(story), [story]);
  const tabs = TABS.filter((id) => id !== 'objects' || objects.length > 0).map((id) => ({
    id,
    label: t(`debrief.tab.${id}`),
  }));
  return (
    <Tabs className="game-dossier" label={t('debrief.name')} tabs={tabs} selected={tab} onSelect={setTab}>
      {tab === 'highlights' && <Highlights step={step} />}
      {tab === 'missions' && <Missions />}
      {tab === 'objects' && <UnknownObjects objects={objects} />}
      {tab === 'radio' && <Transcripts />}
      {tab === 'standings' && <Standings />}
    </Tabs>
  );
}
