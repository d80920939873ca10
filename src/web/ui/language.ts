import { useTranslation } from 'react-i18next';
import type { Language } from '../../rules/text.ts';
import { preferredLanguage, words } from '../../words/translator.ts';
import { recall, remember } from './storage.ts';

export function currentLanguage(): Language {
  return preferredLanguage([words.language]);
}

/** Speaks the language chosen on this device, or else the device's own. */
export function applyLanguage(): void {
  const language = preferredLanguage([recall('language'), ...navigator.languages]);
  document.documentElement.lang = language;
  void words.changeLanguage(language);
}

export function chooseLanguage(language: Language): void {
  remember('language', language);
  applyLanguage();
}

export function useLanguage(): Language {
  return preferredLanguage([useTranslation().i18n.language]);
}
