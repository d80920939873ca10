import { type ReactElement, useEffect } from 'react';
import { useTranslation } from '../../client/language.ts';
import { tagOf, useRemembered } from '../../client/storage.ts';
import { AddressWarning } from '../../evening/VenueCheck.tsx';
import { Button } from '../../ui/Button.tsx';
import { useConsole } from '../context.ts';
import { useAddress } from './Address.tsx';

/** Says in play that the phones have lost the laptop. Their address is remembered, since a restart may be the cause. */
export function AddressChange(): ReactElement | null {
  const { t } = useTranslation('evening');
  const { token, open } = useConsole();
  const address = useAddress();
  const [before, keep] = useRemembered(`address.${tagOf(token)}`);
  const now = address?.all.length ? address.url : null;
  const isLost = before !== '' && !address?.all.some(({ url }) => url === before);
  useEffect(() => {
    if (now !== null && !isLost) keep(now);
  }, [now, isLost, keep]);
  if (now === null || !isLost) return null;
  return (
    <div className="address-change">
      <AddressWarning phrase="changed" before={before} now={now} />
      <Button icon="door" onPress={() => open({ type: 'rooms' })}>
        {t('venue.showCodes')}
      </Button>
      <Button tone="quiet" onPress={() => keep(now)}>
        {t('venue.dismiss')}
      </Button>
    </div>
  );
}
