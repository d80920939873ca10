import type { ReactElement } from 'react';
import { cellName, displacement, facingAfter, sameCell } from '../../rules/model/space.ts';
import { cardOfContact } from '../../views/crew-cards.ts';
import type { ContactView } from '../../views/types.ts';
import { nameOf } from '../../words/names.ts';
import { KindIcon } from '../chart/Shape.tsx';
import { useTranslation } from '../client/language.ts';
import { Emblem } from '../ui/game/Emblem.tsx';
import { distanceInWords, isOnRadar, lastSeen } from './contacts.ts';
import { useAboard } from './context.ts';

/** A contact's shape and name, over where it is. `bearing` adds which way it lies. */
export function ContactLine({ contact, bearing }: Readonly<{ contact: ContactView; bearing?: boolean }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view } = useAboard();
  const way = facingAfter(displacement(view.ship.at, contact.at), view.ship.facing);
  return (
    <span className="contact-line">
      <KindIcon kind={contact.kind} facing={contact.facing} cloud={contact.cloud !== undefined} />
      <span>
        <b>
          <Emblem of={cardOfContact(view, contact)} />
          {nameOf(contact, t)}
        </b>{' '}
        {!isOnRadar(view, contact) && <em>{lastSeen(view, contact, t)}</em>}{' '}
        <small>
          {cellName(contact.at)} · {distanceInWords(view.ship.at, contact.at, t)}
          {bearing && !sameCell(view.ship.at, contact.at) && ` · ${t(`terms.facing.${way}`)}`}
        </small>
      </span>
    </span>
  );
}
