import { type MouseEvent, type ReactElement, useMemo } from 'react';
import type { Progress } from '../../../rules/missions/goals.ts';
import { timelineOf } from '../../../views/debrief/lookups.ts';
import { valueAt } from '../../../views/debrief/timeline.ts';
import { KindIcon } from '../../chart/Shape.tsx';
import { useTranslation } from '../../client/language.ts';
import { type Story, useReplay } from '../replay.ts';
import { Emblem } from '../../ui/game/Emblem.tsx';
import './crews.css';

type Props = Readonly<{ crew: Story['crews'][number]; frame: number }>;

/** One gauge over the whole game, lit as far as the replay has come. A click goes there. */
function Plot({ crew, frame, gauge }: Props & Readonly<{ gauge: 'energy' | 'hull' }>): ReactElement {
  const { t } = useTranslation();
  const { story, goTo } = useReplay();
  const last = Math.max(1, story.frames.length - 1);
  const full = Math.max(1, crew.full[gauge]);
  const timeline = timelineOf(story.things, crew.id);
  const value = valueAt(timeline, frame)?.gauges?.[gauge] ?? 0;
  const line = useMemo(() => {
    const points = timeline.map(([since, truth]) => `H${since}V${full - (truth?.gauges?.[gauge] ?? 0)}`);
    return `M-1 ${full}V${full - (timeline[0]?.[1]?.gauges?.[gauge] ?? 0)}${points.join('')}H${last + 1}V${full}`;
  }, [timeline, gauge, full, last]);
  const share = (100 * frame) / last;
  const shape = (clipPath?: string): ReactElement => (
    <svg viewBox={`0 0 ${last} ${full}`} preserveAspectRatio="none" style={{ clipPath }}>
      <path d={line} />
    </svg>
  );
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    goTo(Math.round((last * (clientX - left)) / width));
  };
  return (
    <div className="gauge-plot">
      <p>
        <span className="caption">{t(`terms.figure.${gauge}`)}</span> <b>{value}</b>
      </p>
      <div className="plot" aria-hidden="true" onClick={seek}>
        {shape('inset(-2px 0)')}
        {shape(`inset(-2px ${100 - share}% -2px 0)`)}
        <span style={{ left: `${share}%`, bottom: `${(100 * value) / full}%` }} />
      </div>
    </div>
  );
}

function CrewCard({ crew, frame }: Props): ReactElement {
  const { story, name, tint } = useReplay();
  const truth = valueAt(timelineOf(story.things, crew.id), frame);
  const { done = 0, of = 0 } = valueAt(crew.progress, frame) ?? {};
  return (
    <li
      className="crew-plots"
      style={{ color: tint(crew.id) }}
      data-acting={story.frames[frame]?.ship === crew.id || undefined}
    >
      <div className="crew-head">
        <KindIcon kind={truth?.kind ?? 'ship'} own cloaked={truth?.gauges?.cloaked} />
        <h2>
          <Emblem of={crew.livery} />
          {name(crew.id)}
        </h2>
        {of > 0 && <Pips done={done} of={of} />}
      </div>
      <Plot crew={crew} frame={frame} gauge="energy" />
      <Plot crew={crew} frame={frame} gauge="hull" />
    </li>
  );
}

/** A diamond for each objective, filled once it is done. */
export function Pips({ done, of }: Progress): ReactElement {
  const { t } = useTranslation('debrief');
  const label = t('debrief.objectives', { done, of });
  return (
    <span className="objective-pips" title={label}>
      <span className="visually-hidden">{label}</span>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-done={index < done || undefined} />
      ))}
    </span>
  );
}

export function Crews({ frame }: Readonly<{ frame: number }>): ReactElement {
  const { t } = useTranslation('debrief');
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <ul className="crews" aria-label={t('debrief.crews')} tabIndex={0}>
      {useReplay().story.crews.map((crew) => (
        <CrewCard key={crew.id} crew={crew} frame={frame} />
      ))}
    </ul>
  );
}
