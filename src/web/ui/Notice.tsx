import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

const ICONS = { info: 'info', good: 'check', warn: 'warning' } as const;
export type Tone = keyof typeof ICONS;

type Props = Readonly<{ tone?: Tone; role?: 'alert'; children: ReactNode }>;

export function Notice({ tone = 'info', role, children }: Props): ReactElement {
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
