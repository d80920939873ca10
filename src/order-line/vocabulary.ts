import { EQUIPMENT, type Equipment } from '../rules/model/power.ts';
import { type Language, LANGUAGES } from '../rules/model/text.ts';
import { ORDER_LINE } from '../words/locales/order-line.ts';

type LineWords = (typeof ORDER_LINE)[keyof typeof ORDER_LINE];
type WordsOf<Meaning extends string> = (line: LineWords) => Readonly<Record<Meaning, string>>;

export type Keyword = keyof LineWords['words'];

/** A word may be cut short down to this many letters. */
const SHORTEST_START = 2;

/** Without case or accents, which nobody types in a hurry. */
export function plain(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** A set of meanings, each with its words in every language. */
export class Vocabulary<Meaning extends string> {
  readonly meanings: readonly Meaning[];
  readonly #words: WordsOf<Meaning>;
  readonly #forms: readonly Readonly<{ form: string; meaning: Meaning }>[];

  constructor(words: WordsOf<Meaning>, meanings?: readonly Meaning[]) {
    const english = words(ORDER_LINE.en);
    this.#words = words;
    this.meanings = meanings ?? Object.keys(english).filter((key): key is Meaning => key in english);
    this.#forms = this.meanings.flatMap((meaning) =>
      LANGUAGES.flatMap((language) => plain(words(ORDER_LINE[language])[meaning]).split(' ')).map((form) => ({
        form,
        meaning,
      })),
    );
  }

  word(meaning: Meaning, language: Language): string {
    return this.#words(ORDER_LINE[language])[meaning].replace(/ .*/, '');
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

export const KEYWORDS = new Vocabulary((line) => line.words);
export const TOPIC_WORDS = new Vocabulary((line) => line.topics);
export const FACING_WORDS = new Vocabulary((line) => line.facings);
export const EQUIPMENT_WORDS = new Vocabulary<Equipment>(
  (line) => ({ ...line.words, phasers: line.words.phaser }),
  EQUIPMENT,
);

export const FILLERS: ReadonlySet<string> = new Set(
  LANGUAGES.flatMap((language) => ORDER_LINE[language].fillers.split(' ')),
);
