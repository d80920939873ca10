import { type Language, LANGUAGES } from '../rules/model/text.ts';
import { LOCALES } from './locales/index.ts';
import { createI18n, type Translate, translatorOf } from './translate.ts';

const everything = createI18n();
for (const language of LANGUAGES) {
  for (const [namespace, phrases] of Object.entries(LOCALES[language])) {
    everything.addResourceBundle(language, namespace, phrases);
  }
}

/** Every phrase, for the server, the terminal and the PDFs. A page has `useTranslation` instead. */
export function translator(language: Language): Translate {
  return translatorOf(everything, language, Object.keys(LOCALES.en));
}
