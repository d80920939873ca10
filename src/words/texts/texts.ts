import type { Bilingual } from '../../rules/model/text.ts';

/** What the computer writes into games and scenarios. It is saved as an author's text is, in the authors' languages. */
export type Texts = { readonly [key: string]: Bilingual | Texts };
