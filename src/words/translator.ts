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

/** For one piece of work that says the same things many times over. It keeps every sentence that it has made. */
export function rememberingTranslator(language: Language): Translate {
  const t = translatorOf(everything, language, Object.keys(LOCALES.en));
  const said = new Map<string, string>();
  const translate = (key: PropertyKey, values?: object): string => {
    const asked = JSON.stringify([key, values]);
    const sentence = said.get(asked) ?? t(key, values);
    said.set(asked, sentence);
    return sentence;
  };
  return Object.assign(translate, { language });
}
