import type { ReactElement } from 'react';
import type { MasterView } from '../../views/types.ts';
import { useTranslation } from '../client/language.ts';
import { useAwake } from '../ui/awake/awake.ts';
import { LinkLost } from '../ui/LinkLost.tsx';
import { Standby } from '../ui/status.tsx';
import { type Live, useLive } from '../client/live/useLive.ts';

type MasterLink = Live<MasterView> & Readonly<{ standby: ReactElement }>;

/** Follows the game with the Master's token. While there is no `view`, `standby` is the page to show. */
export function useMasterLink(token: string): MasterLink {
  const { t } = useTranslation('master');
  const live = useLive<MasterView>(token);

  // A seat's token connects too, but what it is sent has no queue.
  const locked = live.ended || !token || (live.view && !('queue' in live.view));
  useAwake(!locked && live.view !== null && live.view.status !== 'over');
  if (!locked) return { ...live, standby: <Standby title={t('ui.connecting')} /> };
  const standby = <LinkLost ended={live.ended} locked={t('master.locked')} advice={t('master.whereIsTheLink')} />;
  return { ...live, view: null, standby };
}
