import type { Language } from '../rules/model/text.ts';
import { fill, type Translate } from '../words/translate.ts';
import { readLine } from './parse.ts';
import type { Bearings, LineFault } from './reader.ts';
import { KEYWORDS, plain } from './vocabulary.ts';

export function lineFaultSentence(fault: LineFault, text: string, t: Translate<'desk'>): string {
  const word = text.slice(fault.from, fault.to);
  return fill(t, `line.faults.${fault.code}`, { ...fault, word, options: fault.options?.join(', ') });
}

/** A word that could end the line, and the line with that word in it. */
type Completion = Readonly<{ word: string; line: string }>;

/** The ways to finish the last word, or to supply the one that is missing. */
export function completionsOf(text: string, bearings: Bearings, language: Language): Completion[] {
  const started = text.split(/[\s,;:=.?]/).at(-1) ?? '';
  const before = text.slice(0, text.length - started.length);
  const read = readLine(before, bearings, language);
  const inOwnWords = 'errands' in read && read.errands.some(({ type }) => type === 'ask' || type === 'distress');
  const afterWholePhrase = started === '' || inOwnWords ? [] : KEYWORDS.all(language);
  const options = 'fault' in read ? (read.fault.from === before.length ? read.fault.options : []) : afterWholePhrase;
  return (options ?? [])
    .filter((word) => plain(word).startsWith(plain(started)) && plain(word) !== plain(started))
    .map((word) => ({ word, line: `${before}${word} ` }));
}
