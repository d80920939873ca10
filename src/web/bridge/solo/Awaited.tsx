import type { ReactElement } from 'react';
import { crewName } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { HandBack } from './buttons.tsx';
import { keepsHouse } from './housekeeping.ts';
import { useInvitation } from './useInvitation.tsx';

/** Which rival the game waits for, and what can be done if nobody there can give the order. */
export function Awaited(): ReactElement {
  const { t } = useTranslation();
  const aboard = useAboard();
  const { awaited, hostSeat } = aboard.view;
  const hosting = hostSeat !== null && keepsHouse(aboard);
  const stuck = awaited?.attendance !== 'present';
  const [invitation, invite] = useInvitation();
  return (
    <>
      {awaited && (
        <div className="banner awaited">
          <Icon name="clock" />
          <p>{t(`solo.awaited.${awaited.attendance}`, { ship: crewName(awaited, t) })}</p>
          {hosting && !stuck && (
            <Button tone="quiet" onPress={() => invite(awaited.number)}>
              {t('solo.awaited.gone')}
            </Button>
          )}
          {keepsHouse(aboard) && stuck && (
            <div className="row">
              {hosting && <Button onPress={() => invite(awaited.number)}>{t('solo.again.open')}</Button>}
              {/* Keyed, so that the question goes when that crew's turn does. */}
              <HandBack key={awaited.number} crew={awaited} />
            </div>
          )}
        </div>
      )}
      {invitation}
    </>
  );
}
