import type { ReactElement, ReactNode } from 'react';

/** One station's column of panels. */
export function Station({ name = '', children }: Readonly<{ name?: string; children: ReactNode }>): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it with every control disabled
    <div className={`station ${name}`} tabIndex={0}>
      {children}
    </div>
  );
}
