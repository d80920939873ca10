import type { ReactElement, ReactNode } from 'react';
import emblem from './emblem.svg';
import { LanguageSwitch } from './switches.tsx';

/** The head of a page that comes before play. */
export function Masthead({ children }: Readonly<{ children?: ReactNode }>): ReactElement {
  return (
    <header className="masthead">
      <span className="wordmark">
        <img src={emblem} alt="" width={30} height={30} />
        Plancia
      </span>
      {children}
      <LanguageSwitch />
    </header>
  );
}
