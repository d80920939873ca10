import { type ReactElement, useState } from 'react';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { LogList } from '../../ui/game/LogList.tsx';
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
import { Radio } from '../radio/Radio.tsx';
import { useUnread } from '../radio/useUnread.ts';
import { RulesCard } from '../RulesCard.tsx';
import { Station } from '../Station.tsx';
import { Announcements } from './Announcements.tsx';
import { homeTab, type Layout, type Officer, OFFICERS, PHONE_TABS, SIDE_TABS, type Tab, TAB_ICONS } from './layout.ts';
import { OrderBar } from './OrderBar.tsx';
import '../officers/officers.css';

export function Stations({ layout }: Readonly<{ layout: Layout }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, logWithUndone, held, seat } = useAboard();
  const [chosen, setChosen] = useState<Tab | null>(null);
  const [home] = useState(homeTab(held));
  const [officer, setOfficer] = useState<Officer>(OFFICERS.find((role) => held.includes(role)) ?? 'science');
  const [sights, setSights] = useSights();
  const phone = layout === 'phone';
  const tabs = phone ? PHONE_TABS : SIDE_TABS;
  // Before the start, the thing to read is the mission.
  const wanted = chosen ?? (view.status === 'lobby' && view.mission ? 'command' : home);
  const tab = tabs.includes(wanted) ? wanted : 'command';
  const unread = useUnread(tab === 'radio');

  const target = targetIn(view, sights);
  const lenses: Partial<Record<Officer, Lens>> = {
    strategic: { type: 'tracks' },
    ...(target && { tactical: { type: 'odds', contact: target, weapon: sights.weapon } }),
  };
  const lens = tab === 'officers' ? lenses[officer] : undefined;

  const desks: Record<Officer, ReactElement> = {
    science: <Science />,
    tactical: <Tactical sights={sights} onChange={setSights} />,
    strategic: <Strategic />,
    explorer: <Explorer />,
  };
  const stations: Record<Tab, ReactElement> = {
    chart: <Navigator />,
    power: <Engineer />,
    command: <Commander />,
    officers: (
      <div className="station officers">
        <Choice
          hideLabel
          label={t('bridge.tab.officers')}
          value={officer}
          onChange={setOfficer}
          options={OFFICERS.map((id) => ({ id, label: t(`officers.desk.${id}`) }))}
        />
        {phone && lens && <Navigator lens={lens} inset />}
        {desks[officer]}
      </div>
    ),
    radio: <Radio />,
    log: (
      <Station>
        <LogList log={logWithUndone} />
      </Station>
    ),
    rules: <RulesCard />,
  };

  return (
    <div className="stations" data-tab={tab}>
      {seat && <Announcements />}
      {!phone && <Navigator lens={lens} roomy />}
      {!phone && stations.power}
      <Tabs
        className="station-tabs"
        label={t('bridge.tab.all')}
        selected={tab}
        onSelect={setChosen}
        tabs={tabs.map((id) => ({
          id,
          label: t(`bridge.tab.${id}`),
          icon: TAB_ICONS[id],
          badge: id === 'radio' ? unread : 0,
        }))}
      >
        {stations[tab]}
      </Tabs>
      <OrderBar />
    </div>
  );
}
