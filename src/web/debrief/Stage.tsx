import type { ReactElement } from 'react';
import { type Cell, distance } from '../../rules/model/space.ts';
import type { HighlightType } from '../../views/debrief/types.ts';
import { Chart } from '../chart/Chart.tsx';
import { Halos } from '../chart/layers/Halos.tsx';
import type { Area } from '../chart/types.ts';
import { useMagnify } from '../chart/useMagnify.ts';
import { useTranslation } from '../client/language.ts';
import { Effects } from './Effects.tsx';
import { type Moment, useReplay } from './replay.ts';
import { sceneAt } from './scene.ts';
import { highlightInWords } from './telling.ts';
import { verdictOf } from './panels/Standings.tsx';

const ROOM_AROUND = 5;
/** A caption moves to the top, out of the way of a ship that is further south than this. */
const LOW_ON_THE_MAP = 0.7;
const MEETINGS: ReadonlySet<HighlightType> = new Set(['firstContact', 'nearMiss', 'unseen', 'snatch', 'robbery']);

/** The least view that holds these cells with room to spare, or null for the whole map. */
function closeUp(cells: readonly Cell[]): Area | null {
  if (cells.length === 0) return null;
  const middle = (values: number[]): number => Math.round((Math.min(...values) + Math.max(...values)) / 2);
  const at = { x: middle(cells.map(({ x }) => x)), y: middle(cells.map(({ y }) => y)) };
  return { at, reach: Math.max(...cells.map((cell) => distance(at, cell))) + ROOM_AROUND };
}

/** The chart, with a caption at a highlight and at the end. Unless `hurried`, it closes in on a fight or a meeting. */
export function Stage({ moment, hurried }: Readonly<{ moment: Moment; hurried: boolean }>): ReactElement {
  const { t } = useTranslation('game', 'bridge', 'debrief');
  const replay = useReplay();
  const { story, name, tint } = replay;
  const { frame, eyes } = moment;
  const scene = sceneAt(replay, moment, t);
  const highlights = story.highlights.filter((highlight) => highlight.frame === frame);
  const verdict = frame === story.frames.length - 1 && story.ending ? verdictOf(replay, t) : null;
  const subject = scene.markers.find(({ id }) => id === (highlights[0]?.ship ?? story.ending?.winner));
  const met = highlights.flatMap(({ type, ship, other }) => (MEETINGS.has(type) ? [ship, other] : []));
  const action = [
    ...scene.salvos.flatMap(({ from, at }) => [from ?? at, at]),
    ...scene.markers.flatMap(({ id, at }) => (met.includes(id) ? [at] : [])),
  ];
  const low = (subject?.at.y ?? 0) > story.map.height * LOW_ON_THE_MAP;
  return (
    <div className="stage" style={{ color: tint(eyes) }} data-believed={eyes !== null || undefined}>
      <Chart
        map={story.map}
        markers={scene.markers}
        hazards={scene.hazards}
        focus={hurried ? null : closeUp(action)}
        magnify={useMagnify()}
      >
        <Halos map={story.map} halos={scene.halos} />
        <Effects scene={scene} frame={frame} />
      </Chart>
      {eyes !== null && <p className="stage-eyes caption">{t('debrief.believed', { ship: name(eyes) })}</p>}
      {(verdict !== null || highlights.length > 0) && (
        <div key={frame} className="stage-caption" data-top={low || undefined}>
          {verdict && (
            <p className="stage-verdict" style={{ color: tint(story.ending?.winner ?? null) }}>
              {verdict}
            </p>
          )}
          {highlights.map((highlight, n) => {
            const told = highlightInWords(highlight, replay, t);
            return (
              <p key={n}>
                <b style={{ color: tint(highlight.ship) }}>{told.title}</b> <span>{told.story}</span>
              </p>
            );
          })}
        </div>
      )}
    </div>
  );
}
