import { type Text, TEXT_LANGUAGES, type TextLanguage } from '../model/text.ts';

/** Computer crews ask this very often, and lengths tell most names apart. */
function sameWords(a: string, b: string): boolean {
  return a.length === b.length && (a === b || a.toLowerCase() === b.toLowerCase());
}

/** An item has no id: it is known by its name, in either language and any letter case. */
export function sameItem(a: Text, b: Text): boolean {
  if (typeof a === 'string' && typeof b === 'string') return sameWords(a, b);
  const words = (name: Text, language: TextLanguage): string => (typeof name === 'string' ? name : name[language]);
  return TEXT_LANGUAGES.some((language) => sameWords(words(a, language), words(b, language)));
}

export function holds({ cargo }: Readonly<{ cargo: readonly Text[] }>, item: Text): boolean {
  return cargo.some((held) => sameItem(held, item));
}

/** Takes out one such item. */
export function withoutItem(cargo: readonly Text[], item: Text): Text[] {
  const index = cargo.findIndex((held) => sameItem(held, item));
  return cargo.filter((_, place) => place !== index);
}
