import { type Bilingual, type InLanguage, inLanguage, TEXT_LANGUAGES } from '../../rules/model/text.ts';
import type { ValuesByKey } from '../phrases.ts';
import { createI18n, type Translator, translatorOf } from '../translate.ts';
import { callings } from './generator/callings.ts';
import { common } from './generator/common.ts';
import { plots } from './generator/plots.ts';

const TEXTS = { callings, common, plots } as const;

const i18n = createI18n();
for (const language of TEXT_LANGUAGES) i18n.addResourceBundle(language, 'texts', inLanguage(TEXTS, language));

/** An author's text, written by the generator. */
export function bilingual(say: (t: Translator<ValuesByKey<InLanguage<typeof TEXTS>>>) => string): Bilingual {
  return { it: say(translatorOf(i18n, 'it', ['texts'])), en: say(translatorOf(i18n, 'en', ['texts'])) };
}
