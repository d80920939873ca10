import type { ReactElement } from 'react';
import { mayBargain } from '../../../rules/bargains/terms.ts';
import type { CrewView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import type { Send } from '../../client/live/commands.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Bargain } from './Bargain.tsx';
import { BargainingContext } from './context.ts';
import { Ledger } from './Ledger.tsx';

type Props = Readonly<{ ship: string; view: CrewView; send: Send }>;

/** The Master bargains for a ship, from its own view: for a paper crew at the desk, or for one of the Master's. */
export function BargainsForShip({ ship, view, send }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  return (
    <BargainingContext value={{ view, send: (command, said) => send({ ...command, as: ship }, said) }}>
      {mayBargain(view.bargains, view.fleet !== null, 'sendPlace') &&
        view.channels.map(
          ({ id, peer }) =>
            peer && (
              <Panel key={id} title={t('bridge.banner.onAir', { name: nameOf(peer, t) })} className="bargain-channel">
                <Bargain channel={id} peer={peer} />
              </Panel>
            ),
        )}
      <Ledger />
    </BargainingContext>
  );
}
