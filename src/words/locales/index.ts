import { type Language, LANGUAGES } from '../../rules/model/text.ts';
import type { Translation } from '../phrases.ts';
import type { phrases as english } from './en/index.ts';

type Locale = Translation<typeof english>;

async function localeOf(language: Language): Promise<[Language, Locale]> {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- each folder's index is typed where it is written
  const folder: Readonly<{ phrases: Locale }> = await import(`./${language}/index.ts`);
  return [language, folder.phrases];
}

const locales = await Promise.all(LANGUAGES.map(localeOf));

/** Every phrase of every language, each from the folder named by its code. A page fetches only what it needs. */
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `fromEntries` forgets that every language is there
export const LOCALES = Object.fromEntries(locales) as Readonly<Record<Language, Locale>>;
