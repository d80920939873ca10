import type { ReactElement } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import './twists.css';

/** After this many quiet rounds the console says that the game is sagging. */
const LONG_LULL = 3;

/** What the scenario keeps in store for a game that sags. */
export function Twists(): ReactElement | null {
  const { t } = useTranslation('master');
  const { twists, lull, queue } = useConsole().view;
  // The buttons move with the queue above them, and a twist must not take a tap that was meant for something else.
  const justShown = useJustShown([queue.length, ...twists.map(({ event }) => event)].join());
  if (twists.length === 0) return null;
  return (
    <Panel title={t('master.twists.title')} className="twists">
      {lull >= LONG_LULL && <p className="twists-lull">{t('master.twists.lull', { rounds: lull })}</p>}
      <ul data-just-shown={justShown}>
        {twists.map(({ event, name, about }) => (
          <li key={event}>
            <CommandButton command={{ type: 'twist', event }} receipt={t('master.twists.fired', { name })}>
              {name}
            </CommandButton>
            {about && <p className="dim">{about}</p>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
