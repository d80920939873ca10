import type { ReactElement } from 'react';
import { useTranslation } from '../../client/language.ts';
import { QrCode } from './QrCode.tsx';

type Props = Readonly<{ ship: string; code: string; url: string }>;

/** A room's QR code, and what to type instead. */
export function WayIn({ ship, code, url }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <QrCode link={new URL(`/join#${code}`, url).href} label={t('master.wayIn.qr', { ship })} />
      <dl className="room-way">
        <dt className="caption">{t('master.wayIn.orOpen')}</dt>
        <dd>{new URL(url).host}</dd>
        <dt className="caption">{t('master.wayIn.code')}</dt>
        <dd className="room-code">{code}</dd>
      </dl>
    </>
  );
}
