import { createInstance, type i18n, type ParseKeys, type TFunction } from 'i18next';
import { type InLanguage, inLanguage, type Language, LANGUAGES } from '../rules/text.ts';
import { CATALOGUE } from './catalogue.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: InLanguage<typeof CATALOGUE> };
  }
}

export type Translate = TFunction;

export const words: i18n = createInstance();

// With its resources at hand and `initAsync` off, i18next is ready when this call returns.
void words.init({
  resources: Object.fromEntries(
    LANGUAGES.map((language) => [language, { translation: inLanguage(CATALOGUE, language) }]),
  ),
  lng: 'en',
  initAsync: false,
  // Sentences are plain text wherever they go; React and the terminal writer do their own escaping.
  interpolation: { escapeValue: false },
});

const TRANSLATORS: Readonly<Record<Language, Translate>> = { en: words.getFixedT('en'), it: words.getFixedT('it') };

export function translator(language: Language): Translate {
  return TRANSLATORS[language];
}

/** The first of someone's preferred locales (`it-IT`, `it_CH.UTF-8`) that Plancia speaks, or English. */
export function preferredLanguage(locales: readonly string[]): Language {
  const spoken = locales.map((locale) => LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)));
  return spoken.find((language) => language !== undefined) ?? 'en';
}

/** For a key chosen at run time, where i18next's types would ask for the values of every sentence at once. */
export function fill(t: Translate, key: ParseKeys, values: Readonly<Record<string, unknown>>): string {
  return t(key, { replace: values, defaultValue: key });
}
