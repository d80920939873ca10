import type { Language } from '../../rules/model/text.ts';
import type { Namespace } from '../../words/phrases.ts';
import { preferredLanguage } from '../../words/preferred-language.ts';
import { recall } from '../client/storage.ts';

// Nothing here needs i18next, so that a page can ask for its phrases before the libraries have started.

/** The language chosen on this device, or else the device's own. */
export function deviceLanguage(): Language {
  return preferredLanguage([recall('language'), ...navigator.languages]);
}

export function fetchPhrases(language: Language, namespace: Namespace): Promise<Readonly<{ phrases: object }>> {
  return import(`../../words/locales/${language}/${namespace}/index.ts`);
}
