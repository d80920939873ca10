import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

const ICONS = { info: 'info', good: 'check', warn: 'warning' } as const;
export type Tone = keyof typeof ICONS;

/** One that is `sought` scrolls into view as it appears. */
type Props = Readonly<{ tone?: Tone; role?: 'alert'; sought?: boolean; children: ReactNode }>;

function seek(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

export function Notice({ tone = 'info', role, sought, children }: Props): ReactElement {
  return (
    <div ref={sought ? seek : undefined} className="notice" data-tone={tone} role={role}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
