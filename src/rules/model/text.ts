/** The languages of the interface, each under its own name. No saved type depends on them. */
export const LANGUAGE_NAMES = {
  en: 'English',
  it: 'Italiano',
} as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES).filter(
  (code): code is Language => code in LANGUAGE_NAMES,
);

/** The languages that authors write in. They are part of the scenario format and of every saved game. */
export const TEXT_LANGUAGES = ['en', 'it'] as const;
export type TextLanguage = (typeof TEXT_LANGUAGES)[number];

export type Bilingual = Readonly<Record<TextLanguage, string>>;
/** An author's words: the same for everyone, or one version for each language. */
export type Text = string | Bilingual;

export type InLanguage<T> = T extends Bilingual
  ? T['en']
  : T extends object
    ? { readonly [K in keyof T]: InLanguage<T[K]> }
    : T;

function isBilingual(value: object): value is Bilingual {
  return 'en' in value && 'it' in value;
}

/** The version of an author's text that a reader gets: their own language if authors write in it, or else English. */
export function textLanguageFor(language: Language): TextLanguage {
  return TEXT_LANGUAGES.find((written) => written === language) ?? 'en';
}

/** Whatever holds no bilingual text is returned as it is, so views share the world's unchanged parts. */
function choose(value: unknown, language: TextLanguage): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isBilingual(value)) return value[language];
  let copy: object | undefined;
  for (const key of Object.keys(value)) {
    const item: unknown = Reflect.get(value, key);
    const chosen = choose(item, language);
    if (chosen !== item) Reflect.set((copy ??= Array.isArray(value) ? Array.from(value) : { ...value }), key, chosen);
  }
  return copy ?? value;
}

/** `value` with every bilingual text in it reduced to one language. */
export function inLanguage<T>(value: T, language: Language): InLanguage<T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `choose` is the run-time half of InLanguage
  return choose(value, textLanguageFor(language)) as InLanguage<T>;
}
