// Italian fits an article to the word after it, and joins it to the preposition before it. A name may have its own, as
// "Il Faro" has, and may change in play, so the words before a name are worked out again with it.

export type Gender = 'masculine' | 'feminine';

const OWN_ARTICLE = /^(?:(?:il|lo|la|i|gli|le) |l['’])(?=\S)/i;
// With no lookbehind, which Safari has had only since 16.4.
const LEADING_UP = /(?:^|[^\p{L}'’])((de|a|da|ne|su)(l |llo |lla |ll['’])|(il |lo |la |l['’])|(di|ad?|da|in|su) )$/iu;
const PLURAL_ARTICLE = /^(?:i|gli|le) (?=\S)/i;
const AS_WRITTEN = /(?:[“«"]|\bnave )$/i;
const STEMS: Readonly<Record<string, string>> = { di: 'de', ad: 'a', in: 'ne' };

export function hasArticle(name: string): boolean {
  return OWN_ARTICLE.test(name);
}

export function withoutArticle(name: string): string {
  return name.replace(OWN_ARTICLE, '');
}

/** The words after their definite article, unless they have one. */
export function withArticle(words: string, gender: Gender): string {
  if (hasArticle(words)) return words;
  const sound = words.normalize('NFD').toLowerCase();
  if (/^h?(?:[aeou]|i(?![aeou]))/.test(sound)) return `l’${words}`;
  if (gender === 'feminine') return `la ${words}`;
  return `${/^(?:s[^aeiouy]|gn|p[ns]|[ixyz])/.test(sound) ? 'lo' : 'il'} ${words}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function inLowerCase(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1);
}

/** "de" and "il Faro" make "del Faro". */
function contracted(stem: string, articled: string): string {
  const words = articled.replace(OWN_ARTICLE, (article) => article.toLowerCase());
  if (stem === '') return words;
  return stem + (words.startsWith('il ') ? words.slice(1) : words.startsWith('l') ? `l${words}` : words);
}

/** Sentences are written for one ship, so a crew that calls itself "I Lupi" acts as "la nave dei Lupi". */
export function asOneShip(name: string): string {
  return PLURAL_ARTICLE.test(name) ? `la nave ${contracted('de', name)}` : name;
}

/** The name as it goes after `before`. A preposition takes a plural as it is: "fuoco sui Lupi". */
export function shipAfter(before: string, name: string): string {
  const [, , stem, , , preposition] = LEADING_UP.exec(before) ?? [];
  return (stem ?? preposition) || AS_WRITTEN.test(before) ? name : asOneShip(name);
}

/** `before` and then the name, as an Italian would write them. */
export function joinedInItalian(before: string, name: string): string {
  const [, written, stem = '', joinedArticle, article = joinedArticle, preposition] = LEADING_UP.exec(before) ?? [];
  if (written === undefined) {
    if (!hasArticle(name) || AS_WRITTEN.test(before)) return before + name;
    return before + (/(?:^|[.!?]\s+|\n)$/.test(before) ? capitalised(name) : inLowerCase(name));
  }
  const fitted = (words: string): string =>
    before.slice(0, -written.length) + (/^[A-Z]/.test(written) ? capitalised(words) : words);
  if (article !== undefined) {
    const gender = /^(?:i?l|l?lo) $/i.test(article) ? 'masculine' : 'feminine';
    return fitted(contracted(stem.toLowerCase(), withArticle(shipAfter(before, name), gender)));
  }
  const bare = preposition?.toLowerCase() ?? '';
  if (hasArticle(name)) return fitted(contracted(STEMS[bare] ?? bare, name));
  return /^ad?$/.test(bare) ? fitted(`${/^[aà]/i.test(name) ? 'ad' : 'a'} ${name}`) : before + name;
}

export function joinedInEnglish(before: string, name: string): string {
  return before + (/\bthe $/i.test(before) ? name.replace(/^the (?=\S)/i, '') : name);
}
