import type { ReactElement, ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { I18nextProvider } from 'react-i18next';
import { words } from '../../words/translator.ts';
import { applyLanguage, useLanguage } from './language.ts';
import { Toasts } from './Toasts.tsx';

applyLanguage();

type Props = Readonly<{ children: ReactNode }>;

function Localised({ children }: Props): ReactElement {
  return (
    <I18nProvider locale={useLanguage()}>
      {children}
      <Toasts />
    </I18nProvider>
  );
}

/** What every page stands on: its language and its toasts. */
export function Shell({ children }: Props): ReactElement {
  return (
    <I18nextProvider i18n={words}>
      <Localised>{children}</Localised>
    </I18nextProvider>
  );
}
