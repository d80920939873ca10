import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Addresses } from '../../../protocol/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useRemembered } from '../../ui/storage.ts';
import { useFetched } from '../../ui/useFetched.ts';
import { useDesk } from '../desk.ts';

/** The laptop may join the Wi-Fi after the lobby has opened. */
const REFRESH_MS = 5000;

type Address = Readonly<{ url: string; all: Addresses['addresses']; choose: (url: string) => void }>;

/** Where phones reach this laptop: the Master's choice, or the likeliest. Null until the server has said. */
export function useAddress(): Address | null {
  const answer = useFetched<Addresses>('/api/addresses', { token: useDesk().token, everyMs: REFRESH_MS });
  const [chosen, choose] = useRemembered('address');
  if (!answer) return null;
  const all = answer.ok ? answer.value.addresses : [];
  const best = all.find(({ url }) => url === chosen) ?? all[0];
  return { url: best?.url ?? location.origin, all, choose };
}

export function AddressPicker({ address }: Readonly<{ address: Address }>): ReactElement | null {
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState(false);
  const { url, all, choose } = address;
  if (all.length === 0) return <Notice tone="warn">{t('master.address.none')}</Notice>;
  if (all.length === 1) return null;
  if (!choosing) {
    return (
      <Button className="other-address" onPress={() => setChoosing(true)}>
        {t('master.address.other')}
      </Button>
    );
  }
  const options = all.map((each) => ({ id: each.url, label: `${new URL(each.url).host} (${each.adapter})` }));
  return <Choice label={t('master.address.label')} options={options} value={url} onChange={choose} />;
}
