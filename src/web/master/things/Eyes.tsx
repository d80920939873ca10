import type { ReactElement } from 'react';
import { Bridge } from '../../bridge/Bridge.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole, type Visit } from '../context.ts';
import { shipName } from '../ships.ts';
import { useHelm } from './Pilot.tsx';

/** One ship's bridge, with only what that ship knows. */
export function Eyes({ visit: { ship, helm } }: Readonly<{ visit: Visit }>): ReactElement {
  const { t } = useTranslation('master');
  const { token, view, visit } = useConsole();
  const setHelm = useHelm(ship);
  const title = t(helm ? 'master.eyes.atHelm' : 'master.eyes.title', { ship: shipName(view, ship, t) });

  function changeHands(): void {
    setHelm(!helm);
    visit({ ship, helm: !helm });
  }

  return (
    <section className="panel eyes" aria-label={title}>
      <div className="eyes-head">
        <h1>{title}</h1>
        <Button onPress={changeHands}>{t(helm ? 'master.eyes.leaveHelm' : 'master.eyes.takeHelm')}</Button>
        <Button tone="quiet" icon="close" aria-label={t('master.eyes.back')} onPress={() => visit(null)} />
      </div>
      <div className="eyes-bridge">
        <Bridge key={ship} token={token} ship={ship} helm={helm} />
      </div>
    </section>
  );
}
