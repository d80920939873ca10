import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { chooseLanguage, useLanguage } from './language.ts';
import { useMuted } from './sounds.ts';

/** Names the other language, in that language. */
export function LanguageSwitch(): ReactElement {
  const { t } = useTranslation();
  const other = useLanguage() === 'en' ? 'it' : 'en';
  return (
    <Button tone="quiet" lang={other} onPress={() => chooseLanguage(other)}>
      {t('ui.language', { lng: other })}
    </Button>
  );
}

export function MuteSwitch(): ReactElement {
  const { t } = useTranslation();
  const [muted, setMuted] = useMuted();
  return (
    <Button
      tone="quiet"
      icon={muted ? 'muted' : 'sound'}
      aria-label={t(muted ? 'ui.unmute' : 'ui.mute')}
      onPress={() => setMuted(!muted)}
    />
  );
}
