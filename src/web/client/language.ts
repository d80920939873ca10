import { use, useSyncExternalStore } from 'react';
import { type Language, LANGUAGES } from '../../rules/model/text.ts';
import type { Namespace } from '../../words/phrases.ts';
import { createI18n, type Translate, translatorOf, type UncheckedTranslator } from '../../words/translate.ts';
import { insistOn } from '../start/insist.ts';
import { deviceLanguage, fetchPhrases } from '../start/locales.ts';
import { remember } from './storage.ts';

const i18n = createI18n();
/** What this tab has fetched so far, and so needs in a new language before it can change to it. */
const inUse = new Set<Namespace>(['common']);
const watchers = new Set<() => void>();
const translators = new Map<string, UncheckedTranslator>();
const awaited = new Map<string, Promise<void>>();

let current = deviceLanguage();
document.documentElement.lang = current;

async function load(language: Language, namespace: Namespace): Promise<void> {
  const { phrases } = await fetchPhrases(language, namespace);
  inUse.add(namespace);
  i18n.addResourceBundle(language, namespace, phrases, false, true, { skipCopy: true });
}

async function loadInUse(language: Language): Promise<void> {
  await Promise.all([...inUse].map((namespace) => load(language, namespace)));
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** The same function each time, so that it can be among an effect's dependencies. */
function translatorFor(language: Language, namespaces: readonly Namespace[]): UncheckedTranslator {
  return cached(translators, [language, ...namespaces].join(), () =>
    translatorOf(i18n, language, [...namespaces, 'common']),
  );
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

export function currentLanguage(): Language {
  return current;
}

export function useLanguage(): Language {
  return useSyncExternalStore(watch, currentLanguage);
}

/** Its `t` takes the keys of `common` and of the namespaces named. The component waits for any that is not yet loaded. */
export function useTranslation<N extends Namespace = 'common'>(
  ...namespaces: readonly N[]
): Readonly<{ t: Translate<NoInfer<N>> }> {
  const language = useLanguage();
  for (const namespace of ['common', ...namespaces] as const) {
    if (i18n.hasResourceBundle(language, namespace)) continue;
    use(cached(awaited, `${language}/${namespace}`, () => insistOn(() => load(language, namespace))));
  }
  return { t: translatorFor(language, namespaces) };
}

/** As `useTranslation`, outside a component. */
export async function loadTranslation<N extends Namespace>(
  ...namespaces: readonly N[]
): Promise<Translate<NoInfer<N>>> {
  const language = current;
  await Promise.all((['common', ...namespaces] as const).map((namespace) => load(language, namespace)));
  return translatorFor(language, namespaces);
}

/** Outside a component, with no wait: no page is shown before it has `common`. */
export function commonTranslation(): Translate<'common'> {
  return translatorFor(current, []);
}

/** Changes to the device's language once its phrases are here. False if they cannot be fetched, and nothing changes. */
export async function applyLanguage(): Promise<boolean> {
  const language = deviceLanguage();
  try {
    await loadInUse(language);
  } catch {
    return false;
  }
  if (language === deviceLanguage()) {
    current = language;
    document.documentElement.lang = language;
    for (const notify of watchers) notify();
  }
  return true;
}

export function chooseLanguage(language: Language): Promise<boolean> {
  remember('language', language);
  return applyLanguage();
}

/** So that the language can be changed at once, even while the link is down. */
export function prefetchOtherLanguages(): void {
  void Promise.allSettled(LANGUAGES.map(loadInUse));
}
