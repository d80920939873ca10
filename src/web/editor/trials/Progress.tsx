import type { ReactElement, ReactNode } from 'react';
import { Label, ProgressBar } from 'react-aria-components';
import './trials.css';

type Props = Readonly<{ label: string; done: number; children?: ReactNode }>;

export function Progress({ label, done, children }: Props): ReactElement {
  return (
    <div className="job">
      <ProgressBar value={done} maxValue={1}>
        {({ percentage, valueText }) => (
          <>
            <Label>{label}</Label>
            <b>{valueText}</b>
            <div className="job-track">
              <div style={{ width: `${percentage}%` }} />
            </div>
          </>
        )}
      </ProgressBar>
      {children}
    </div>
  );
}
