import { type ReactElement, useLayoutEffect, useState } from 'react';
import { scriptOf, slidesFor, type Teaching } from '../../../pictures/lessons.ts';
import type { Slide } from '../../../rules/model/slides.ts';
import type { BriefingView } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../../master/context.ts';
import { FullScreen } from '../../screen/FullScreen.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ignoreSecondPress } from '../../ui/presses.ts';
import { Stage } from './Stage.tsx';
import './presenter.css';

/** A presenter's clicker sends the page keys. */
const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** The Master's side of the briefing. It shows no secret, so the room may look at it too. */
export function Presenter({
  briefing,
  onClose,
}: Readonly<{ briefing: BriefingView; onClose: () => void }>): ReactElement {
  const { t } = useTranslation('school');
  const { view, send } = useConsole();
  const [bare, setBare] = useState(false);
  const { slide, paper } = briefing;
  const table: Teaching = { ...view, paper };
  const slides = slidesFor(table, slide);
  const place = slides.indexOf(slide);
  const [previous, next] = [slides[place - 1], slides[place + 1]];

  function show(wanted: Slide | null): void {
    ignoreSecondPress();
    void send({ type: 'brief', slide: wanted }, null);
  }

  // Before the slide is painted, or a quick key would step from the one before.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      const wanted = step === undefined || event.repeat ? undefined : slides[place + step];
      if (wanted) show(wanted);
    };
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  });

  const actions = (
    <>
      <div className="row presenter-screens">
        <FullScreen />
        <Button tone="quiet" icon="eye" aria-pressed={bare} onPress={() => setBare(!bare)}>
          {t('school.presenter.enlarge')}
        </Button>
        <LinkButton tone="quiet" icon="next" href={`/screen#${view.screens.corridor}`} target="_blank">
          {t('school.presenter.project')}
        </LinkButton>
      </div>
      <Button icon="back" isDisabled={!previous} onPress={() => previous && show(previous)}>
        {t('school.presenter.back')}
      </Button>
      <Button
        className="presenter-next"
        tone="primary"
        icon={next ? 'next' : 'check'}
        onPress={() => show(next ?? null)}
      >
        {t(next ? 'school.presenter.next' : 'school.presenter.finish')}
      </Button>
    </>
  );
  const title = `${t('learning.briefing.title')} · ${t('school.presenter.place', { step: place + 1, steps: slides.length })}`;
  return (
    <Dialog title={title} size="full" onClose={onClose} actions={actions}>
      <div className="presenter" data-bare={bare || undefined}>
        <Stage slide={slide} table={table} />
        {!bare && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
          <section key={slide} className="presenter-script stack" aria-label={t('school.presenter.say')} tabIndex={0}>
            <h3 className="caption">{t('school.presenter.say')}</h3>
            {scriptOf(slide, table, t).map((words) => (
              <p key={words}>{words}</p>
            ))}
            {!previous && <p className="field-hint">{t('school.presenter.hint')}</p>}
            {next && (
              <Button tone="quiet" icon="close" onPress={() => show(null)}>
                {t('school.presenter.finish')}
              </Button>
            )}
          </section>
        )}
      </div>
    </Dialog>
  );
}
