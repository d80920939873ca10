import type { ReactElement } from 'react';
import { SLIDES } from '../../../rules/model/slides.ts';
import { useTranslation } from '../../client/language.ts';
import { tagOf, useRemembered } from '../../client/storage.ts';
import { useConsole } from '../../master/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Presenter } from './Presenter.tsx';

/** Each of the Master's devices follows the briefing only if it is asked to, so another can go on showing the codes. */
export function BriefingButton(): ReactElement {
  const { t } = useTranslation();
  const { token, view, send } = useConsole();
  const [following, follow] = useRemembered(`briefing.${tagOf(token)}`);
  const { briefing } = view;

  function open(): void {
    follow('yes');
    if (!briefing) void send({ type: 'brief', slide: SLIDES[0] }, null);
  }

  return (
    <>
      <Button icon="message" onPress={open}>
        {t(briefing ? 'learning.briefing.resume' : 'learning.briefing.open')}
      </Button>
      <p className="field-hint">{t('learning.briefing.hint')}</p>
      {briefing && following && <Presenter briefing={briefing} onClose={() => follow('')} />}
    </>
  );
}
