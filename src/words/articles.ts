// A name is written as a label, such as "Wreck of Argo" or "Il Faro". Inside a phrase it may need an article, and
// Italian joins that to the preposition before it.
import type { Language } from '../rules/model/text.ts';

/** The blanks that hold the name of a thing in space. What people have typed goes in others, and is left alone. */
const NAME_BLANKS = ['ship', 'target', 'from', 'to', 'by', 'peer', 'who', 'other', 'place', 'name', 'thing', 'crew'];

/** How the labels of `nameOf` begin, and how they do in running text. */
const LABELS: Readonly<Record<Language, readonly (readonly [label: string, inText: string])[]>> = {
  en: [['Wreck of ', 'the wreck of ']],
  it: [
    ['Relitto ', 'il relitto '],
    ['Pod d', 'la pod d'],
  ],
};

const STEMS: Readonly<Record<string, string>> = { di: 'de', a: 'a', da: 'da', in: 'ne', su: 'su' };
const ENDINGS: Readonly<Record<string, string>> = { il: 'l', lo: 'llo', la: 'lla', l: 'll', le: 'lle' };
const ARTICLE = /^(?:il|lo|la|i|gli|le)(?= \S)|^l(?=['’]\S)/i;
const PREPOSITION = /(?<!\S)(di|a|da|in|su) $/i;

/** Stands for a name while the phrase is looked up. It is a noncharacter, which no text should have. */
const MARK = '\uFDD0';
const MARKED = new RegExp(`${MARK}(\\w+)${MARK}`);

function inText(name: string, language: Language): string {
  const [label = '', words = ''] = LABELS[language].find(([start]) => name.startsWith(start)) ?? [];
  return words + name.slice(label.length);
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** `before` and then the name. In quotes, or at the start of a caption, a name stays a label. */
function joined(before: string, name: string, isSentence: boolean, language: Language): string {
  if (before === '' ? !isSentence : /[“«]$/.test(before)) return before + name;
  const words = inText(name, language);
  if (/^$|[.!?] $/.test(before)) return before + (words === name ? name : capitalised(words));
  const [, preposition] = PREPOSITION.exec(before) ?? [];
  const [article] = ARTICLE.exec(words) ?? [];
  if (language !== 'it' || !preposition || !article) return before + words;
  const ending = ENDINGS[article.toLowerCase()] ?? article.toLowerCase();
  const both = `${STEMS[preposition.toLowerCase()]}${ending}`;
  const head = before.slice(0, -preposition.length - 1);
  return head + (/^[A-Z]/.test(preposition) ? capitalised(both) : both) + words.slice(article.length);
}

/** The phrase that `lookUp` makes of the values, with each name fitted to the words around it. */
export function withArticles(values: object, language: Language, lookUp: (values: object) => string): string {
  const names = new Map<string, string>();
  for (const [blank, value] of Object.entries(values)) {
    if (typeof value !== 'string' || !NAME_BLANKS.includes(blank)) continue;
    if (inText(value, language) !== value || (language === 'it' && ARTICLE.test(value))) names.set(blank, value);
  }
  if (names.size === 0) return lookUp(values);
  const marks = Object.fromEntries([...names.keys()].map((blank) => [blank, MARK + blank + MARK]));
  const phrase = lookUp({ ...values, ...marks });
  const isSentence = /[.!?]$/.test(phrase);
  return phrase
    .split(MARKED)
    .reduce((before, piece, n) =>
      n % 2 === 0 ? before + piece : joined(before, names.get(piece) ?? piece, isSentence, language),
    );
}
