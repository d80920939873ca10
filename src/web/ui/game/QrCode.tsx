import { memo, type ReactElement } from 'react';
import { useOnDemand } from '../../client/useOnDemand.ts';

/** Few bridges ever show a code. */
const load = (): Promise<typeof import('uqr')> => import('uqr');

/** Dark on light with a quiet border, which every phone's camera reads. */
export const QrCode = memo(function QrCode({ link, label }: Readonly<{ link: string; label: string }>): ReactElement {
  const { size = 1, data = [] } = useOnDemand(load)?.encode(link, { ecc: 'M', border: 3 }) ?? {};
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn in place, with no file for an <img>
    <svg className="qr-code" role="img" aria-label={label} data-link={link} viewBox={`0 0 ${size} ${size}`}>
      <path d={dots} />
    </svg>
  );
});
