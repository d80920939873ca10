import { type Language, LANGUAGES } from '../rules/model/text.ts';

/** The first of someone's preferred locales (`it-IT`, `it_CH.UTF-8`) that Plancia speaks, or English. */
export function preferredLanguage(locales: readonly string[]): Language {
  const spoken = locales.map((locale) => LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
