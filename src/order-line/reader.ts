import type { Obligations } from '../instruments/gifts.ts';
import { TARGETS } from '../rules/orders/legality.ts';
import type { Deed } from '../rules/model/refusals.ts';
import { MOST } from '../rules/model/setup.ts';
import type { Situation } from '../rules/orders/situation.ts';
import { parseCell } from '../rules/model/space.ts';
import type { InLanguage, Language } from '../rules/model/text.ts';
import type { ContactView } from '../views/types.ts';
import type { line } from '../words/locales/en/desk/line.ts';
import { FILLERS, KEYWORDS, plain, type Vocabulary } from './vocabulary.ts';

/** What a line is read against: a crew's view will do. */
export type Bearings = InLanguage<Situation> & Obligations;

type Span = Readonly<{ from: number; to: number }>;
export type Word = Span & Readonly<{ text: string }>;

/** What cannot be read, and where: an empty span is a word that is missing. `options` could stand there. */
export type LineFault = Span &
  Readonly<{ code: keyof typeof line.faults; options?: readonly string[]; least?: number; most?: number }>;

export class Unreadable extends Error {
  readonly fault: LineFault;

  constructor({ from, to }: Span, fault: Omit<LineFault, keyof Span>) {
    super(fault.code);
    this.fault = { from, to, ...fault };
  }
}

const WORD = /\?|[^\s,;:=.?]+/gu;
const CONTACT_NUMBER = /^#?0*(\d+)$/;
/** `3/6` is how a sheet shows a setting. */
const NUMBER = /^(\d+)(?:\/\d+)?$/;

/** `sc3` is two words, unless the map has such a cell. One letter and a number is always a cell. */
function unglued(word: Word, { map }: Bearings): Word[] {
  const [, letters = '', digits = ''] = /^([a-z]{2,})(\d+)$/.exec(word.text) ?? [];
  const isCell = (parseCell(word.text)?.x ?? Infinity) < map.width;
  if (isCell || KEYWORDS.read(letters).length === 0) return [word];
  const cut = Math.max(word.from, word.to - digits.length);
  return [
    { text: letters, from: word.from, to: cut },
    { text: digits, from: cut, to: word.to },
  ];
}

function wordsOfName(name: string | null): string[] {
  return plain(name ?? '').match(WORD) ?? [];
}

/** Those whose name `word` best begins, and how many of the words `after` it go on with that name. */
function bestNamed<T>(
  word: Word,
  after: readonly Word[],
  candidates: readonly T[],
  nameOf: (candidate: T) => string | null,
  fits: (candidate: T) => boolean = () => true,
): Readonly<{ best: T[]; more: number }> {
  const matches = candidates.flatMap((candidate) => {
    const parts = wordsOfName(nameOf(candidate));
    const first = word.text === '' ? -1 : parts.findIndex((part) => part.startsWith(word.text));
    if (first === -1) return [];
    const more = [...parts.slice(first + 1), null].findIndex((part, n) => part !== after[n]?.text);
    // More of the name, then the right kind of thing, then a whole word, then the whole name.
    const whole = Number(parts[first] === word.text);
    const rank = more * 8 + Number(fits(candidate)) * 4 + whole * 2 + Number(whole + more === parts.length);
    return [{ candidate, more, rank }];
  });
  const top = Math.max(...matches.map(({ rank }) => rank));
  const best = matches.filter(({ rank }) => rank === top);
  return { best: best.map(({ candidate }) => candidate), more: best[0]?.more ?? 0 };
}

/** Takes a line word by word, and throws `Unreadable` at the first that will not do. */
export class Reader {
  readonly #line: string;
  readonly #bearings: Bearings;
  readonly #language: Language;
  #words: Word[];

  constructor(line: string, bearings: Bearings, language: Language) {
    this.#line = line;
    this.#bearings = bearings;
    this.#language = language;
    this.#words = [...line.matchAll(WORD)]
      .map(({ 0: text, index }) => ({ text: plain(text), from: index, to: index + text.length }))
      .flatMap((word) => unglued(word, bearings));
  }

  take(): Word | undefined {
    return this.#words.shift();
  }

  #takeOrEnd(): Word {
    return this.take() ?? { text: '', from: this.#line.length, to: this.#line.length };
  }

  /** `to 3` is the short form of `torri 3`, and no filler. */
  skipFillers(keepShortForms = false): void {
    const isShortForm = (word: Word): boolean => KEYWORDS.exactly(word.text) !== undefined && this.hasNumber(1);
    const kept = (word: Word): boolean => !FILLERS.has(word.text) || (keepShortForms && isShortForm(word));
    while (this.#words[0] && !kept(this.#words[0])) this.take();
  }

  hasNumber(ahead = 0): boolean {
    return NUMBER.test(this.#words[ahead]?.text ?? '');
  }

  number(least = 0): number {
    const word = this.#takeOrEnd();
    const value = Number(NUMBER.exec(word.text)?.[1]);
    if (value >= least && value <= MOST.figure) return value;
    throw new Unreadable(word, { code: 'number', least, most: MOST.figure });
  }

  /**
   * The count that comes before a contact. A number that no contact follows is the contact, if the sheet has it: the
   * rules then say whether it is of the right kind.
   */
  countBefore(): number | undefined {
    if (!this.hasNumber()) return undefined;
    const [number, next, after] = this.#words.filter(({ text }) => !FILLERS.has(text));
    const isContact = this.#bearings.sheet.contacts.some(({ id }) => id === number?.text);
    return isContact && (!next || this.#beginsSomethingElse(next, after)) ? undefined : this.number(1);
  }

  /** `t 2` is the turrets, even with a ship called Tuono on the sheet. */
  #beginsSomethingElse(word: Word, after: Word | undefined): boolean {
    if (this.#namesContact(word)) return KEYWORDS.exactly(word.text) !== undefined && NUMBER.test(after?.text ?? '');
    return parseCell(word.text) !== null || KEYWORDS.read(word.text).length > 0;
  }

  meaningOf<Meaning extends string>(word: Word, vocabulary: Vocabulary<Meaning>, code: LineFault['code']): Meaning {
    const meanings = vocabulary.read(word.text);
    const [meaning] = meanings;
    if (meaning === undefined) throw new Unreadable(word, { code, options: vocabulary.all(this.#language) });
    if (meanings.length === 1) return meaning;
    const options = meanings.map((each) => vocabulary.word(each, this.#language));
    throw new Unreadable(word, { code: 'unclear', options });
  }

  oneOf<Meaning extends string>(vocabulary: Vocabulary<Meaning>, code: LineFault['code']): Meaning {
    return this.meaningOf(this.#takeOrEnd(), vocabulary, code);
  }

  /** A contact on the sheet: by its number, or by the start of any word of its name. */
  contact(deed?: Deed): string {
    if (this.#words.length > 1) this.skipFillers();
    const word = this.#takeOrEnd();
    const contacts: readonly ContactView[] = this.#bearings.sheet.contacts;
    const numbered = CONTACT_NUMBER.exec(word.text)?.[1];
    const fits = ({ kind }: ContactView): boolean => !deed || TARGETS[deed].includes(kind);
    const found = numbered ? contacts.filter(({ id }) => id === numbered) : this.#named(word, contacts, fits);
    if (found.length > 1) {
      throw new Unreadable(word, { code: 'unclear', options: found.map(({ id, name }) => `${id} (${name})`) });
    }
    if (found[0]) return found[0].id;
    const options = contacts.filter(fits).map((contact) => this.#handle(contact, contacts));
    throw new Unreadable(word, { code: 'contact', options });
  }

  #named(word: Word, contacts: readonly ContactView[], fits: (contact: ContactView) => boolean): ContactView[] {
    const { best, more } = bestNamed(word, this.#words, contacts, ({ name }) => name, fits);
    this.#words = this.#words.slice(more);
    return best;
  }

  /** What completion offers for a contact: a word of its name that no other has, or else its number. */
  #handle(contact: ContactView, contacts: readonly ContactView[]): string {
    const own = (part: string): boolean =>
      /^\p{L}{3,}$/u.test(part) &&
      !FILLERS.has(part) &&
      contacts.every((other) => other === contact || !wordsOfName(other.name).includes(part));
    return wordsOfName(contact.name).find(own) ?? contact.id;
  }

  /** An item of the hold, by the start of any word of its name, if the next words name one. */
  item(): string | undefined {
    const [word, ...after] = this.#words;
    if (!word || FILLERS.has(word.text) || this.#bearings.sheet.contacts.some(({ id }) => id === word.text))
      return undefined;
    const { best, more } = bestNamed(word, after, this.#items(), (item) => item);
    if (best.length > 1) throw new Unreadable(word, { code: 'unclear', options: best });
    if (best.length > 0) this.#words = after.slice(more);
    return best[0];
  }

  /** A word that names no contact, and comes just before one, was meant for an item. */
  refuseUnknownItem(): void {
    const [word, next] = this.#words.filter(({ text }) => !FILLERS.has(text));
    const options = this.#items();
    if (!word || !next || this.#namesContact(word) || !this.#namesContact(next)) return;
    throw new Unreadable(word, options.length > 0 ? { code: 'item', options } : { code: 'emptyHold' });
  }

  #namesContact(word: Word): boolean {
    const contacts: readonly ContactView[] = this.#bearings.sheet.contacts;
    return CONTACT_NUMBER.test(word.text) || bestNamed(word, [], contacts, ({ name }) => name).best.length > 0;
  }

  /** What is meant where no item is named. */
  onlyItem(keyword: Word): string {
    const [item, ...others] = this.#items();
    if (item === undefined) throw new Unreadable(keyword, { code: 'emptyHold' });
    if (others.length > 0) throw new Unreadable(this.#takeOrEnd(), { code: 'item', options: [item, ...others] });
    return item;
  }

  #items(): string[] {
    return [...new Set(this.#bearings.ship.cargo)];
  }

  /** Whether the next word begins something else. */
  hasKeyword(): boolean {
    return KEYWORDS.exactly(this.#words[0]?.text ?? '') !== undefined;
  }

  /** The rest of the line, as it was typed. */
  rest(): string {
    const from = this.#words[0]?.from ?? this.#line.length;
    this.#words = [];
    return this.#line.slice(from).trim();
  }
}
