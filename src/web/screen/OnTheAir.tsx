import type { ReactElement } from 'react';
import type { PublicView } from '../../views/types.ts';
import { onTheAir } from '../../words/broadcast.ts';
import { useTranslation } from '../client/language.ts';

/** What the Master's radio is saying: the leaders, and under them the bulletin. */
export function OnTheAir({ view }: Readonly<{ view: PublicView }>): ReactElement {
  const { t } = useTranslation('game');
  return (
    <section className="screen-news screen-radio" aria-label={t('broadcast.title')} aria-live="polite">
      {onTheAir(view, t).map((text, index) => (
        <p key={index} data-leader={index < view.leaders.length || undefined}>
          {text}
        </p>
      ))}
    </section>
  );
}
