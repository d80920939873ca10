import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { inLanguage } from '../../rules/model/text.ts';
import type { Debrief } from '../../views/debrief/types.ts';
import { Choice } from '../ui/fields.tsx';
import { useLanguage, useTranslation } from '../client/language.ts';
import { Later } from '../ui/Later.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { Finale } from './Finale.tsx';
import { Crews } from './panels/Crews.tsx';
import { Dossier } from './panels/Dossier.tsx';
import { castOf, ReplayContext } from './replay.ts';
import { Stage } from './Stage.tsx';
import { Transport } from './Transport.tsx';
import { Turn } from './panels/Turn.tsx';
import { useKeys } from './useKeys.ts';
import { usePlayer } from './usePlayer.ts';
import './theatre.css';

/** No ship's id is empty. */
const TRUTH = '';

/** The whole debrief, the same from the server and from an exported file. `children` go in its header. */
export function Theatre({ debrief, children }: Readonly<{ debrief: Debrief; children?: ReactNode }>): ReactElement {
  const { t } = useTranslation('debrief');
  const language = useLanguage();
  const story = useMemo(() => inLanguage(debrief, language), [debrief, language]);
  const player = usePlayer(story);
  const { step, frame, playing, speed, goTo } = player;
  const replay = useMemo(() => {
    const show = (to: number): void => {
      goTo(to);
      scrollTo(0, 0);
    };
    return { ...castOf(story, t), goTo, show };
  }, [story, t, goTo]);
  const [eyes, look] = useState<string | null>(null);
  useKeys(story, player, look);
  useEffect(() => {
    document.title = `${story.title} · Plancia`;
  }, [story.title]);

  const viewpoints = [
    { id: TRUTH, label: t('debrief.truth') },
    ...story.crews.map(({ id }) => ({ id, label: replay.name(id) })),
  ];
  return (
    <ReplayContext value={replay}>
      <main className="theatre" data-speed={playing ? speed : 1}>
        <div className="theatre-head">
          <div className="theatre-title">
            <p className="caption">Plancia · {t('debrief.name')}</p>
            <h1>{story.title}</h1>
          </div>
          <Choice
            hideLabel
            label={t('debrief.viewpoint')}
            options={viewpoints}
            value={eyes ?? TRUTH}
            onChange={(id) => look(id === TRUTH ? null : id)}
          />
          <div className="theatre-tools">
            {children}
            <LanguageSwitch />
          </div>
        </div>
        {step > frame ? <Finale /> : <Stage moment={{ frame, eyes }} hurried={playing && speed > 1} />}
        <Turn moment={{ frame, eyes }} playing={playing} />
        <Later>
          <Dossier step={step} />
        </Later>
        <Crews frame={frame} />
        <Transport player={player} />
      </main>
    </ReplayContext>
  );
}
