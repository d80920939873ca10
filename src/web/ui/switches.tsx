import type { ReactElement } from 'react';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../rules/model/text.ts';
import { Button } from './Button.tsx';
import { chooseLanguage, useLanguage, useTranslation } from '../client/language.ts';
import { useMuted } from './game/sounds.ts';
import { reloadOrExcuse } from './missing.ts';

async function switchTo(language: Language): Promise<void> {
  if (!(await chooseLanguage(language))) await reloadOrExcuse();
}

/** Names each other language, in that language. */
export function LanguageSwitch(): ReactElement[] {
  const current = useLanguage();
  // Keyed by place, so that the button just pressed keeps the focus.
  return LANGUAGES.filter((language) => language !== current).map((language, place) => (
    <Button key={place} tone="quiet" lang={language} onPress={() => void switchTo(language)}>
      {LANGUAGE_NAMES[language]}
    </Button>
  ));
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
