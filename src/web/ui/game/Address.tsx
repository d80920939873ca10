import type { ReactElement } from 'react';
import type { Addresses } from '../../../protocol/api.ts';
import { Choice } from '../fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../Notice.tsx';
import { useRemembered } from '../../client/storage.ts';

export type Address = Readonly<{ url: string; all: Addresses['addresses']; choose: (url: string) => void }>;

/** Where phones reach the laptop: the address chosen on this device, or the likeliest. */
export function useChosenAddress(all: Address['all']): Address {
  const [chosen, choose] = useRemembered('address');
  const best = all.find(({ url }) => url === chosen) ?? all[0];
  return { url: best?.url ?? location.origin, all, choose };
}

export function AddressPicker({ address }: Readonly<{ address: Address }>): ReactElement | null {
  const { t } = useTranslation();
  const { url, all, choose } = address;
  if (all.length === 0) return <Notice tone="warn">{t('master.address.none')}</Notice>;
  if (all.length === 1) return null;
  const options = all.map((each) => ({ id: each.url, label: `${new URL(each.url).host} (${each.adapter})` }));
  return (
    <>
      <Choice label={t('master.address.label')} options={options} value={url} onChange={choose} />
      <p className="field-hint">{t('master.address.other')}</p>
    </>
  );
}
