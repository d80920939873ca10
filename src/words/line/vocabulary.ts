import { EQUIPMENT, type Equipment } from '../../rules/power.ts';
import { type Bilingual, type Language, LANGUAGES } from '../../rules/text.ts';
import { line } from '../catalogue/paper/line.ts';

export type Keyword = keyof typeof line.words;

/** A word may be cut short down to this many letters. */
const SHORTEST_START = 2;

/** Without case or accents, which nobody types in a hurry. */
export function plain(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** A set of meanings, each with its words in both languages. */
export class Vocabulary<Meaning extends string> {
  readonly meanings: readonly Meaning[];
  readonly #words: Readonly<Record<Meaning, Bilingual>>;
  readonly #forms: readonly Readonly<{ form: string; meaning: Meaning }>[];

  constructor(words: Readonly<Record<Meaning, Bilingual>>, meanings?: readonly Meaning[]) {
    this.#words = words;
    this.meanings = meanings ?? Object.keys(words).filter((key): key is Meaning => key in words);
    this.#forms = this.meanings.flatMap((meaning) =>
      LANGUAGES.flatMap((language) => plain(words[meaning][language]).split(' ')).map((form) => ({ form, meaning })),
    );
  }

  word(meaning: Meaning, language: Language): string {
    return this.#words[meaning][language].replace(/ .*/, '');
  }

  all(language: Language): string[] {
    return this.meanings.map((meaning) => this.word(meaning, language));
  }

  exactly(typed: string): Meaning | undefined {
    return this.#forms.find(({ form }) => form === typed)?.meaning;
  }

  /** Every meaning that a word could have: one if it is whole, or else all that start so. */
  read(typed: string): Meaning[] {
    const whole = this.exactly(typed);
    if (whole) return [whole];
    if (typed.length < SHORTEST_START) return [];
    return [...new Set(this.#forms.filter(({ form }) => form.startsWith(typed)).map(({ meaning }) => meaning))];
  }
}

export const KEYWORDS = new Vocabulary(line.words);
export const TOPIC_WORDS = new Vocabulary(line.topics);
export const FACING_WORDS = new Vocabulary(line.facings);
export const EQUIPMENT_WORDS = new Vocabulary<Equipment>({ ...line.words, phasers: line.words.phaser }, EQUIPMENT);

export const FILLERS: ReadonlySet<string> = new Set(LANGUAGES.flatMap((language) => line.fillers[language].split(' ')));
