import type { ReactElement } from 'react';
import { nameOf, roleNames } from '../../../words/names.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

/** T6: who is out of their own room. */
export function Away(): ReactElement {
  const { t } = useTranslation('master');
  const { away } = useConsole().view;
  return (
    <section className="away" aria-label={t('master.away.title')} data-any={away.length > 0}>
      <Icon name="door" />
      <ul>
        {away.length === 0 && <li>{t('master.away.nobody')}</li>}
        {away.map(({ ship, target, officers }) => (
          <li key={ship.id}>
            {t('master.away.party', {
              officers: roleNames(officers, t),
              ship: nameOf(ship, t),
              target: nameOf(target, t),
            })}
          </li>
        ))}
      </ul>
    </section>
  );
}
