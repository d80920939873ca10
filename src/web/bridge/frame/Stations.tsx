import { type ReactElement, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Commander } from '../commander/Commander.tsx';
import { useAboard } from '../context.ts';
import { Engineer } from '../engineer/Engineer.tsx';
import { Navigator } from '../navigator/Navigator.tsx';
import type { Lens } from '../navigator/useOverlays.ts';
import { Explorer } from '../officers/Explorer.tsx';
import { Science } from '../officers/Science.tsx';
import { Strategic } from '../officers/Strategic.tsx';
import { Tactical, targetIn, useSights } from '../officers/Tactical.tsx';
import { Books } from '../outfit/Books.tsx';
import { panesOf, type Pickable, tabsOf } from '../outfit/instruments.ts';
import { instrumentName, OwnJob } from '../outfit/OwnJob.tsx';
import { Pages } from '../outfit/Pages.tsx';
import { useOutfit } from '../outfit/useOutfit.ts';
import { Proposals } from '../proposals/Proposals.tsx';
import { Radio } from '../radio/Radio.tsx';
import { useUnread } from '../radio/useUnread.ts';
import { RulesCard } from '../RulesCard.tsx';
import { Station } from '../Station.tsx';
import { Announcements } from './Announcements.tsx';
import type { Hold } from './fit.ts';
import { homeTab, type Layout, OFFICERS, openingTab, type Tab, TAB_ICONS } from './layout.ts';
import { OrderBar } from '../order/OrderBar.tsx';
import '../officers/officers.css';

export function Stations({ layout, hold }: Readonly<{ layout: Layout; hold?: Hold }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, held, seat } = useAboard();
  const { instruments, job, picks } = useOutfit();
  const [chosen, setChosen] = useState<Tab | null>(null);
  const [home] = useState(homeTab(held, job !== null));
  const [page, setPage] = useState<Pickable | undefined>(OFFICERS.find((role) => held.includes(role)));
  const [sights, setSights] = useSights();
  const panes = panesOf(instruments, layout !== 'phone');
  // Where a seventh tab would not fit, the rules go with the log.
  const tabs = tabsOf(instruments, panes, job !== null).filter((id) => id !== 'rules' || !hold || hold === 'upright');
  const tab = openingTab(tabs, chosen, home, view.status === 'lobby' && view.mission !== null);
  const unread = useUnread(tab === 'radio');

  const desks = OFFICERS.filter((desk) => instruments.includes(desk));
  const pages: readonly Pickable[] = tab === 'job' ? picks : tab === 'officers' ? desks : [];
  const open = pages.find((one) => one === page) ?? pages[0];
  const target = view.advice ? targetIn(view, sights) : undefined;
  const lenses: Partial<Record<Pickable, Lens>> = {
    strategic: { type: 'tracks' },
    ...(target && { tactical: { type: 'odds', contact: target, weapon: sights.weapon } }),
  };
  const lens = open && lenses[open];

  const atDesk = (desk: ReactElement): ReactElement => (
    <Station name="officers">
      {panes === 'none' && lens && <Navigator lens={lens} inset />}
      {desk}
    </Station>
  );
  const shown: Record<Pickable, ReactElement> = {
    chart: <Navigator />,
    power: <Engineer />,
    science: atDesk(<Science />),
    tactical: atDesk(<Tactical sights={sights} onChange={setSights} />),
    strategic: atDesk(<Strategic />),
    explorer: atDesk(<Explorer />),
  };
  const stations: Record<Tab, ReactElement | undefined> = {
    chart: shown.chart,
    power: shown.power,
    command: <Commander />,
    job: (
      <OwnJob job={job ?? ''} open={open} onOpen={setPage}>
        {open && shown[open]}
      </OwnJob>
    ),
    officers: open && (
      <Pages
        label={t('bridge.tab.officers')}
        pages={desks.map((id) => ({ id, label: instrumentName(id, t) }))}
        open={open}
        onOpen={setPage}
      >
        {shown[open]}
      </Pages>
    ),
    radio: <Radio />,
    log: <Books tabs={tabs} />,
    rules: <RulesCard />,
  };

  function labelOf(id: Tab): string {
    if (id === 'job') return t('officers.job.tab');
    const [only, another] = desks;
    return id === 'officers' && only && !another ? instrumentName(only, t) : t(`bridge.tab.${id}`);
  }

  return (
    <div className="stations" data-tab={tab} data-panes={panes}>
      {seat && <Announcements />}
      {panes !== 'none' && <Navigator lens={lens} roomy />}
      {panes === 'both' && shown.power}
      <Tabs
        className="station-tabs"
        label={t('bridge.tab.all')}
        selected={tab}
        onSelect={setChosen}
        tabs={tabs.map((id) => ({ id, label: labelOf(id), icon: TAB_ICONS[id], badge: id === 'radio' ? unread : 0 }))}
      >
        {stations[tab]}
      </Tabs>
      <Proposals />
      <OrderBar />
    </div>
  );
}
