import type { ReactElement } from 'react';
import { cellName, distance } from '../../../rules/model/space.ts';
import { canMove, trackOf, whereabouts } from '../../../instruments/tracks.ts';
import type { ContactView } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ContactLine } from '../ContactLine.tsx';
import { allContacts } from '../contacts.ts';
import { useAboard } from '../context.ts';

const LATEST_SIGHTINGS = 5;

function Track({ contact }: Readonly<{ contact: ContactView }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, log } = useAboard();
  const { moves, speed, scanned, reach } = whereabouts(view, contact);
  const cell = cellName(contact.at);
  return (
    <li className="entry stack">
      <ContactLine contact={contact} />
      <ol className="track">
        {trackOf(log, contact.id)
          .slice(-LATEST_SIGHTINGS)
          .map(({ round, at }, i) => (
            <li key={i}>
              <b>{cellName(at)}</b> <small>{t('terms.round', { round: Math.max(1, round) })}</small>
            </li>
          ))}
      </ol>
      {moves === 0 ? (
        <p>{t('officers.strategic.there', { cell })}</p>
      ) : (
        <p>
          {t('officers.strategic.within', { count: moves, reach, cell })}{' '}
          {distance(contact.at, view.ship.at) <= reach && <b>{t('officers.strategic.near')}</b>}{' '}
          <span className="hint">
            {t(scanned ? 'officers.strategic.known' : 'officers.strategic.assumed', { speed })}
          </span>
        </p>
      )}
    </li>
  );
}

export function Strategic(): ReactElement {
  const { t } = useTranslation('bridge');
  const ships = allContacts(useAboard().view).filter(canMove);
  return (
    <Panel title={t('terms.role.strategic')} className="strategic">
      <p className="hint">{t(ships.length > 0 ? 'officers.strategic.key' : 'officers.strategic.none')}</p>
      <ul>
        {ships.map((contact) => (
          <Track key={contact.id} contact={contact} />
        ))}
      </ul>
    </Panel>
  );
}
