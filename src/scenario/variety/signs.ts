import { inLanguage, type Text, TEXT_LANGUAGES, type TextLanguage } from '../../rules/model/text.ts';
import type { Field } from '../fields.ts';
import { isKeyed, type Spot, under } from '../spots.ts';

/** `$id`, `$id.2` or `$id.at`; or `$id.name`, which is read so as to be refused. `start` is where its name begins. */
export type Sign = Readonly<{ name: string; part: string | undefined; start: number }>;

/** What a sign may name without the file declaring it. An id of the author's wins over these. */
export const BUILT_IN = ['crews', 'own', 'next', 'previous'] as const;

const NAME = String.raw`\p{L}[\p{L}\p{N}_-]*`;
const SIGN = new RegExp(String.raw`\$(\$?)(${NAME})(?:\.(\d+|at|name)(?![\p{L}\p{N}]))?`, 'gu');
const BRACED = new RegExp(String.raw`\$\{(${NAME})[.}]`, 'u');

export const CAN_BE_SIGNED = new RegExp(`^${NAME}$`, 'u');

/** In “the $lampo-class ships”, the name ends before the hyphen. */
function knownStem(name: string, isKnown: (name: string) => boolean): string | undefined {
  const words = name.split('-', 10);
  return [name, ...words.map((_, n) => words.slice(0, words.length - n).join('-'))].find(isKnown);
}

/** A value as its plain words and its signs, in order. `$$name` is the plain words `$name`. */
export function piecesOf(written: string, isKnown: (name: string) => boolean): (string | Sign)[] {
  const pieces: (string | Sign)[] = [];
  let end = 0;
  for (const { 0: whole, 1: doubled, 2: word = '', 3: part, index } of written.matchAll(SIGN)) {
    pieces.push(written.slice(end, index));
    const name = knownStem(word, isKnown) ?? word;
    end = index + (doubled || name === word ? whole.length : 1 + name.length);
    pieces.push(doubled ? whole.slice(1) : { name, part: name === word ? part : undefined, start: index + 1 });
  }
  return [...pieces, written.slice(end)].filter((piece) => piece !== '');
}

export function signsIn(written: unknown, isKnown: (name: string) => boolean): Sign[] {
  if (typeof written !== 'string' || !written.includes('$')) return [];
  return piecesOf(written, isKnown).filter((piece) => typeof piece !== 'string');
}

/** The name in `${name}`, as other languages spell a sign. */
export function bracedIn(written: string): string | undefined {
  return BRACED.exec(written)?.[1];
}

export function isWords({ type }: Field): boolean {
  return type === 'text' || type === 'item';
}

/** Whether a sign may stand in it. Who flies a ship settles how many crews there are, and so is never drawn. */
export function takesSigns({ type, label }: Field): boolean {
  return !['id', 'presence', 'group', 'list', 'variant'].includes(type) && label !== 'control';
}

/** A text's versions, or else the value itself. */
export function spellingsOf(spot: Spot): Spot[] {
  return isKeyed(spot.value) ? TEXT_LANGUAGES.map((language) => under(spot, language)) : [spot];
}

/** One string, if it is the same in every language. */
export function textOf(spell: (language: TextLanguage) => string): Text {
  const [it, en] = [spell('it'), spell('en')];
  return it === en ? en : { it, en };
}

/** How an entry of a draw is known to `with` and `without`. */
export function wordOf(entry: Text): string {
  return inLanguage(entry, 'en').toLowerCase();
}
