import type { ReactElement, ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useLanguage } from '../client/language.ts';
import { Toasts } from './Toasts.tsx';

type Props = Readonly<{ children: ReactNode }>;

/** What every page stands on: its language and its toasts. */
export function Shell({ children }: Props): ReactElement {
  return (
    <I18nProvider locale={useLanguage()}>
      {children}
      <Toasts />
    </I18nProvider>
  );
}
