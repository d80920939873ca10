import type { ReactElement } from 'react';
import { type Wifi, wifiLink } from '../../../protocol/venue.ts';
import { useTranslation } from '../../client/language.ts';
import { QrCode } from './QrCode.tsx';
import './wifi-code.css';

/** The QR code that joins the Wi-Fi, and what to type instead. */
export function WifiCode({ wifi }: Readonly<{ wifi: Wifi }>): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="wifi-code">
      <QrCode link={wifiLink(wifi)} label={t('master.wifi.qr')} />
      <dl>
        <dt className="caption">{t('master.wifi.name')}</dt>
        <dd>{wifi.name}</dd>
        {wifi.password !== '' && (
          <>
            <dt className="caption">{t('master.wifi.password')}</dt>
            <dd>{wifi.password}</dd>
          </>
        )}
      </dl>
    </div>
  );
}
