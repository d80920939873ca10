import { type ReactElement, Suspense, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { QueueItem } from '../../views/types.ts';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';
import { LogList } from '../ui/game/LogList.tsx';
import { Panel } from '../ui/Panel.tsx';
import { play } from '../ui/game/sounds.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { useConsole, type Visit } from './context.ts';
import { Away } from './game/Away.tsx';
import { Ending, outcomeInWords } from './game/Ending.tsx';
import { TopBar } from './game/TopBar.tsx';
import { Queue } from './queue/Queue.tsx';
import { Twists } from './queue/Twists.tsx';
import { Radio } from './radio/Radio.tsx';
import { AddressChange } from './rooms/AddressChange.tsx';
import { Eyes } from './things/Eyes.tsx';
import { ShipCards } from './things/ShipCards.tsx';
import { TrueMap } from './things/TrueMap.tsx';

const LAPTOP = matchMedia('(min-width: 62rem)');

function watchWidth(notify: () => void): () => void {
  LAPTOP.addEventListener('change', notify);
  return () => LAPTOP.removeEventListener('change', notify);
}

/** Rings when a crew brings something new, for a Master whose phone is in a pocket. */
function useBell(queue: readonly QueueItem[]): void {
  const known = useRef(queue);
  useEffect(() => {
    const isNew = (item: QueueItem): boolean =>
      !known.current.some((old) => old.id === item.id && old.kind === item.kind);
    if (queue.some((item) => 'ship' in item && isNew(item))) play('hail');
    known.current = queue;
  }, [queue]);
}

function Log(): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('ui.log.title')} className="console-log">
      <LogList log={useConsole().log} />
    </Panel>
  );
}

function Business(): ReactElement {
  const { ending } = useConsole().view;
  return ending ? <Ending ending={ending} /> : <Queue />;
}

function PhoneBusiness(): ReactElement {
  return (
    <>
      <Business />
      <Twists />
    </>
  );
}

type Props = Readonly<{ visit: Visit | null }>;

function Laptop({ visit }: Props): ReactElement {
  return (
    <main className="console-columns">
      {visit ? (
        <Eyes visit={visit} />
      ) : (
        <>
          <ShipCards />
          <TrueMap />
        </>
      )}
      <div className="console-side">
        <div>
          <Away />
          <Business />
          <Twists />
        </div>
        <div>
          <Radio />
          <Log />
        </div>
      </div>
    </main>
  );
}

const PHONE_TABS = [
  { id: 'queue', icon: 'bell', Content: PhoneBusiness },
  { id: 'ships', icon: 'ship', Content: ShipCards },
  { id: 'map', icon: 'chart', Content: TrueMap },
  { id: 'radio', icon: 'radio', Content: Radio },
  { id: 'log', icon: 'log', Content: Log },
] as const;

function Phone({ visit }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { view, queue } = useConsole();
  const [selected, setSelected] = useState<(typeof PHONE_TABS)[number]['id']>('queue');
  const badges: Partial<Record<typeof selected, number>> = { queue: queue.length, radio: view.channels.length };
  const tabs = PHONE_TABS.map(({ id, icon }) => ({ id, icon, label: t(`master.tab.${id}`), badge: badges[id] }));
  return (
    <main className="console-phone">
      {visit ? (
        <Eyes visit={visit} />
      ) : (
        <>
          <Away />
          {view.ending && selected !== 'queue' && (
            <Button tone="primary" className="console-over" onPress={() => setSelected('queue')}>
              {`${t('master.ending.title')} · ${outcomeInWords(view, t)}`}
            </Button>
          )}
          <Tabs
            className="console-tabs"
            label={t('master.console')}
            tabs={tabs}
            selected={selected}
            onSelect={setSelected}
          >
            {PHONE_TABS.map(({ id, Content }) => id === selected && <Content key={id} />)}
          </Tabs>
        </>
      )}
    </main>
  );
}

export function Console({ visit, onHideMap }: Props & Readonly<{ onHideMap: () => void }>): ReactElement {
  const laptop = useSyncExternalStore(watchWidth, () => LAPTOP.matches);
  useBell(useConsole().queue);
  return (
    <div className="console">
      {(laptop || !visit) && <TopBar onHideMap={onHideMap} />}
      <Suspense>
        <AddressChange />
      </Suspense>
      {laptop ? <Laptop visit={visit} /> : <Phone visit={visit} />}
    </div>
  );
}
