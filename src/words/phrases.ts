import type { Bilingual } from '../rules/text.ts';

/** A tree of sentences, each in both languages, so that a missing translation is a type error. */
export type Phrases = { readonly [key: string]: Bilingual | Phrases };
