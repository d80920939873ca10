import { type ReactElement, useSyncExternalStore } from 'react';
import { gistOf, slidesFor, type Teaching } from '../../../pictures/lessons.ts';
import type { Slide } from '../../../rules/model/slides.ts';
import { useTranslation } from '../../client/language.ts';
import { Picture } from '../Picture.tsx';
import './stage.css';

const CALM = matchMedia('(prefers-reduced-motion: reduce)');

function watchCalm(notify: () => void): () => void {
  CALM.addEventListener('change', notify);
  return () => CALM.removeEventListener('change', notify);
}

/** One slide of the briefing, as the room sees it. It fills its parent. */
export function Stage({ slide, table }: Readonly<{ slide: Slide; table: Teaching }>): ReactElement {
  const { t } = useTranslation('school');
  const calm = useSyncExternalStore(watchCalm, () => CALM.matches);
  const slides = slidesFor(table, slide);
  return (
    <section className="slide" aria-label={t('learning.briefing.title')} aria-live="polite">
      <h2 key={slide}>{t(`school.${slide}.title`)}</h2>
      <Picture lesson={slide} table={table} moving={!calm} />
      <p>{gistOf(slide, table, t)}</p>
      <div className="slide-pips" aria-hidden="true">
        {slides.map((one, index) => (
          <i key={one} data-lit={index <= slides.indexOf(slide) || undefined} />
        ))}
      </div>
    </section>
  );
}
