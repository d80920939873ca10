import type { phrases as english } from './locales/en/index.ts';

/** A part of the phrases that a page can fetch by itself. Each is a folder of `locales/en/`. */
export type Namespace = keyof typeof english;

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other';

/** What stands between `{{` and `}}` in a sentence: a name, and perhaps a format after a comma. */
type Placeholder<Sentence> = Sentence extends `${string}{{${infer Inside}}}${infer Rest}`
  ? Inside | Placeholder<Rest>
  : never;

/** Any sentence that holds every one of the placeholders, in any order. */
type Holding<Inside extends string> = [Inside] extends [never]
  ? string
  : (Inside extends string ? (sentence: `${string}{{${Inside}}}${string}`) => void : never) extends (
        sentence: infer All,
      ) => void
    ? All
    : never;

/** A plural form may spell its count out. */
type Needed<Key, Sentence> = Exclude<Placeholder<Sentence>, Key extends `${string}_${PluralForm}` ? 'count' : never>;

/** A language may have plural forms that English has not. */
type MorePlurals<English> = {
  readonly [
    Key in keyof English as Key extends `${infer Stem}_other` ? Exclude<`${Stem}_${PluralForm}`, keyof English> : never
  ]?: Holding<Needed<Key, English[Key]>>;
};

/** The same phrases in another language: every key, and in each sentence every placeholder. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string
    ? Holding<Needed<Key, English[Key]>>
    : Translation<English[Key]>;
} & MorePlurals<English>;

type ValueName<Inside> = Inside extends `${infer Name},${string}` ? Name : Inside;

type Entries<Tree, Path extends string = ''> = {
  [Key in keyof Tree & (string | number)]: Tree[Key] extends string
    ? Key extends `${infer Stem}_${PluralForm}`
      ? [`${Path}${Stem}`, 'count' | ValueName<Placeholder<Tree[Key]>>]
      : [`${Path}${Key}`, ValueName<Placeholder<Tree[Key]>>]
    : Entries<Tree[Key], `${Path}${Key}.`>;
}[keyof Tree & (string | number)];

type Table<Entry> = { [E in Entry & [string, unknown] as E[0]]: E[1] };

/** From the dotted key of each phrase in a tree to the names of the values that it takes. */
export type ValuesByKey<Tree> = Table<Tree extends unknown ? Entries<Tree> : never>;

/** Every page has `common`. */
export type PhrasesIn<N extends Namespace> = ValuesByKey<(typeof english)[N | 'common']>;

export type PhraseKey<N extends Namespace = Namespace> = keyof PhrasesIn<N>;

// So that the scenario grammar can name no phrase that the editor lacks.
declare module '../scenario/fields.ts' {
  interface EditorPhrases extends PhrasesIn<'editor'> {}
}
