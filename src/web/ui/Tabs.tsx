import type { ReactElement, ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import { Icon, type IconName } from './Icon.tsx';

type Props<Id extends string> = Readonly<{
  label: string;
  tabs: readonly Readonly<{ id: Id; label: string; icon?: IconName; badge?: number }>[];
  selected: Id;
  onSelect: (id: Id) => void;
  className?: string;
  /** The selected tab's content. */
  children: ReactNode;
}>;

/** A `.tab-list` and then a `.tab-panel`, for the page to lay out. */
export function Tabs<Id extends string>(props: Props<Id>): ReactElement {
  const { label, tabs, selected, onSelect, className, children } = props;
  return (
    <AriaTabs
      className={className}
      selectedKey={selected}
      onSelectionChange={(key) => onSelect(tabs.find((tab) => tab.id === key)?.id ?? selected)}
    >
      <TabList className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id} className="tab">
            {tab.icon && <Icon name={tab.icon} />}
            {tab.label}
            {Boolean(tab.badge) && <span className="badge">{tab.badge}</span>}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={selected} id={selected} className="tab-panel">
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
