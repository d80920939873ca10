import { createInstance, type i18n } from 'i18next';
import type { Language } from '../rules/model/text.ts';
import { withArticles } from './articles.ts';
import type { Namespace, PhrasesIn } from './phrases.ts';

/** For an unknown key, `Key` is every key. No values are asked for then, so that the compiler's error names the key. */
type Values<Phrases, Key extends keyof Phrases> = [Phrases[Key]] extends [never]
  ? [values?: object]
  : [keyof Phrases] extends [Key]
    ? [values?: object]
    : [values: Readonly<Record<Phrases[Key] & string, unknown>> & object];

/** i18next's `t`, typed so that one which has more phrases may stand in for one which has fewer, but not the reverse. */
export type Translator<Phrases> = {
  <Key extends keyof Phrases>(key: Key, ...values: Values<Phrases, Key>): string;
  readonly language: Language;
  /** Never set. It makes the compiler compare two translators by their phrases. */
  readonly phrases?: Phrases;
};

/** Knows the phrases of the namespaces named, and of `common`. With none named, it knows them all. */
export type Translate<N extends Namespace = Namespace> = Translator<PhrasesIn<N>>;

/** An i18next with no phrases yet. With `initAsync` off, it is ready at once. */
export function createI18n(): i18n {
  const instance = createInstance();
  void instance.init({
    resources: {},
    initAsync: false,
    fallbackLng: false,
    ignoreJSONStructure: false,
    // Sentences are plain text wherever they go; React and the terminal writer do their own escaping.
    interpolation: { escapeValue: false },
  });
  return instance;
}

/** Passes for any `Translator`, so whoever gives it that type answers for the phrases being there. */
export type UncheckedTranslator = ((key: PropertyKey, values?: object) => string) & Readonly<{ language: Language }>;

/** Looks a key up in each of `namespaces` in turn. */
export function translatorOf(instance: i18n, language: Language, namespaces: readonly string[]): UncheckedTranslator {
  const t = instance.getFixedT(language, namespaces);
  const translate = (key: PropertyKey, given: object = {}): string =>
    'replace' in given && given.replace instanceof Object
      ? withArticles(given.replace, language, (replace) =>
          t(String(key), {
            replace,
            ...('count' in replace && typeof replace.count === 'number' && { count: replace.count }),
          }),
        )
      : withArticles(given, language, (values) => t(String(key), { ...values }));
  return Object.assign(translate, { language });
}

/** For a key chosen at run time, where the types would ask for the values of every sentence at once. */
export function fill<Phrases>(t: Translator<Phrases>, key: NoInfer<keyof Phrases>, values: object): string {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the check of the values is given up
  return (t as unknown as UncheckedTranslator)(key, { replace: values });
}
