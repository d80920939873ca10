import { mapTexts, type Piece, type Text, type TextLanguage, withPieces, wordsOf } from '../../rules/model/text.ts';

// While a game's scenario is read, a text holds the id of each thing that it names between two of these. No file can.
const MARK = '\0';

export function marked(id: string): string {
  return MARK + id + MARK;
}

export function withoutMarks(words: string): string {
  return words.replaceAll(MARK, '');
}

export function idsMarkedIn(words: string): string[] {
  return words.split(MARK).filter((_, n) => n % 2 === 1);
}

export type NameOf = (id: string, language: TextLanguage) => string;

function piecesIn(words: string, language: TextLanguage, nameOf: NameOf): Piece[] {
  return words.split(MARK).map((piece, n) => (n % 2 === 1 ? { id: piece, name: nameOf(piece, language) } : piece));
}

/** For a name, an item or a title, which never changes once the game is made. */
export function withNamesWritten(words: string, language: TextLanguage, nameOf: NameOf): string {
  return wordsOf(piecesIn(words, language, nameOf), language);
}

/** `value`, with each marked text made one that shows its names and remembers whose they are. */
export function withMentions<T>(value: T, nameOf: NameOf): T {
  return mapTexts(value, (text): Text => {
    const versions = typeof text === 'string' ? { it: text, en: text } : text;
    if (!versions.it.includes(MARK) && !versions.en.includes(MARK)) return text;
    return withPieces((language) => piecesIn(versions[language], language, nameOf));
  });
}
