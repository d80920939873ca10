import { inLanguage, type Text, TEXT_LANGUAGES } from '../model/text.ts';

/** An item has no id: it is known by its name, in either language and any letter case. */
export function sameItem(a: Text, b: Text): boolean {
  return TEXT_LANGUAGES.some(
    (language) => inLanguage(a, language).toLowerCase() === inLanguage(b, language).toLowerCase(),
  );
}

export function holds({ cargo }: Readonly<{ cargo: readonly Text[] }>, item: Text): boolean {
  return cargo.some((held) => sameItem(held, item));
}

/** Takes out one such item. */
export function withoutItem(cargo: readonly Text[], item: Text): Text[] {
  const index = cargo.findIndex((held) => sameItem(held, item));
  return cargo.filter((_, place) => place !== index);
}
