// A name is written as a label, such as "Wreck of Argo" or "Daga". Inside a phrase it may need an article, and Italian
// joins that to the preposition before it.
import { capitalised, hasArticle, joinedInItalian, shipAfter } from '../rules/model/articles.ts';
import type { Language } from '../rules/model/text.ts';
import { inItalian } from './italian.ts';

/** The blanks that always hold a ship's name. */
const SHIP_BLANKS = ['ship', 'crew', 'winner', 'peer', 'who', 'other'];
/** The blanks that hold the name of a thing in space. What people have typed goes in others, and is left alone. */
const NAME_BLANKS = [...SHIP_BLANKS, 'target', 'from', 'to', 'by', 'place', 'name', 'thing'];

/** Stands for a name while the phrase is looked up. It is a noncharacter, which no text should have. */
const MARK = '\uFDD0';
const MARKED = new RegExp(`${MARK}(\\w+)${MARK}`);

type Named = Readonly<{ label: string; inText: string; isShip: boolean }>;

function inText(label: string, blank: string, language: Language): string {
  if (language === 'it') return inItalian(label, SHIP_BLANKS.includes(blank)) ?? label;
  return label.replace(/^Wreck of /, 'the wreck of ');
}

/** In quotes, in a list or as a heading, a name stays a label. */
function isLabel(before: string, after: string, language: Language): boolean {
  if (/(?:[“«(]|[·–→] )$/.test(before)) return true;
  if (before !== '') return before.endsWith(': ') && after === '';
  return language === 'it' ? !/^ (?!in \w+\d$|\(|[·–→])/.test(after) : !/[.!?]$/.test(after);
}

function joined(before: string, { label, inText: words, isShip }: Named, after: string, language: Language): string {
  if (isLabel(before, after, language))
    return before + (before === '' && hasArticle(label) ? capitalised(label) : label);
  if (language === 'it') {
    const name = isShip ? shipAfter(before, words) : words;
    return joinedInItalian(before, before === '' && name.startsWith('una ') ? capitalised(name) : name);
  }
  return before + (/^$|[.!?] $/.test(before) ? capitalised(words) : words);
}

/** The phrase that `lookUp` makes of the values, with each name fitted to the words around it. */
export function withArticles(values: object, language: Language, lookUp: (values: object) => string): string {
  const names = new Map<string, Named>();
  for (const [blank, label] of Object.entries(values)) {
    if (typeof label !== 'string' || label === '' || !NAME_BLANKS.includes(blank)) continue;
    const words = inText(label, blank, language);
    const mayJoin = language === 'it' && (hasArticle(label) || /^[aeiouhàèéìòù]/i.test(label));
    if (words !== label || mayJoin) names.set(blank, { label, inText: words, isShip: SHIP_BLANKS.includes(blank) });
  }
  if (names.size === 0) return lookUp(values);
  const marks = Object.fromEntries([...names.keys()].map((blank) => [blank, MARK + blank + MARK]));
  const pieces = lookUp({ ...values, ...marks }).split(MARKED);
  return pieces.reduce((before, piece, n) => {
    const named = n % 2 === 1 && names.get(piece);
    return named ? joined(before, named, pieces.slice(n + 1).join(''), language) : before + piece;
  });
}
