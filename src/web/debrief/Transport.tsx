import { memo, type ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { roundName, useReplay } from './replay.ts';
import type { Player } from './usePlayer.ts';
import './transport.css';

const MOST_ROUND_MARKS = 12;

/** Where rounds begin, where shots were fired, and the highlights. */
const Marks = memo(function Marks(): ReactElement {
  const { story, tint } = useReplay();
  const { frames, highlights } = story;
  const along = (frame: number): string => `${(100 * frame) / Math.max(1, frames.length - 1)}%`;
  const rounds = frames.at(-1)?.round ?? 0;
  const every = [1, 2, 5, 10, 20, 50].find((step) => rounds / step <= MOST_ROUND_MARKS) ?? 100;
  return (
    <div className="scrubber-marks" aria-hidden="true">
      {frames.map(
        ({ round }, frame) =>
          frame > 0 &&
          round !== frames[frame - 1]?.round &&
          round % every === 0 && (
            <span key={frame} className="scrubber-round" style={{ left: along(frame) }}>
              {round}
            </span>
          ),
      )}
      {frames.map(
        ({ lines }, frame) =>
          lines.some(({ news }) => news.type === 'fired') && (
            <span key={frame} className="scrubber-shot" style={{ left: along(frame) }} />
          ),
      )}
      {highlights.map(({ frame, ship }, n) => (
        <span key={n} className="scrubber-highlight" style={{ left: along(frame), color: tint(ship) }} />
      ))}
    </div>
  );
});

export function Transport({ player }: Readonly<{ player: Player }>): ReactElement {
  const { t } = useTranslation('debrief');
  const { story, name } = useReplay();
  const { step, frame, playing, speed, goTo } = player;
  const last = story.frames.length - 1;
  const ship = story.frames[frame]?.ship;
  return (
    <section className="transport" aria-label={t('debrief.replay')}>
      <Button className="step-back" icon="next" aria-label={t('debrief.back')} onPress={() => goTo(step - 1)} />
      <Button tone="primary" className="play" icon={playing ? 'pause' : 'play'} onPress={player.toggle}>
        {t(playing ? 'debrief.pause' : 'debrief.play')}
      </Button>
      <Button icon="next" aria-label={t('debrief.forward')} onPress={() => goTo(step + 1)} />
      <Button className="speed" aria-label={t('debrief.speed', { speed })} onPress={player.faster}>
        {speed}×
      </Button>
      <div className="scrubber">
        <Marks />
        <div className="scrubber-marks">
          <span className="scrubber-played" style={{ width: `${(100 * frame) / Math.max(1, last)}%` }} />
        </div>
        <input
          type="range"
          max={last}
          value={frame}
          aria-label={t('debrief.scrubber')}
          aria-valuetext={[roundName(story, frame, t), ship && name(ship)].filter(Boolean).join(', ')}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
      </div>
    </section>
  );
}
