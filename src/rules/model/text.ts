import { joinedInEnglish, joinedInItalian } from './articles.ts';

/** The languages of the interface, each under its own name. No saved type depends on them. */
export const LANGUAGE_NAMES = {
  en: 'English',
  it: 'Italiano',
} as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES).filter(
  (code): code is Language => code in LANGUAGE_NAMES,
);

/** The languages that authors write in. They are part of the scenario format and of every saved game. */
export const TEXT_LANGUAGES = ['en', 'it'] as const;
export type TextLanguage = (typeof TEXT_LANGUAGES)[number];

export type Bilingual = Readonly<Record<TextLanguage, string>>;
/** Plain words, or the name of a ship or thing with its true id. */
export type Piece = string | Readonly<{ id: string; name: string }>;
/** Words that name ships or things, and can be put together again when one is renamed. `inLanguage` drops the ids. */
type Mentioning = Bilingual & Readonly<{ pieces: Readonly<Record<TextLanguage, readonly Piece[]>> }>;
/** An author's words: the same for everyone, or one version for each language. */
export type Text = string | Bilingual | Mentioning;

export type InLanguage<T> = T extends Bilingual
  ? T['en']
  : T extends object
    ? { readonly [K in keyof T]: InLanguage<T[K]> }
    : T;

function isBilingual(value: object): value is Bilingual {
  return 'en' in value && 'it' in value;
}

/** The version of an author's text that a reader gets: their own language if authors write in it, or else English. */
export function textLanguageFor(language: Language): TextLanguage {
  return TEXT_LANGUAGES.find((written) => written === language) ?? 'en';
}

/** Whatever has not changed is returned as it is, so views share the world's unchanged parts. */
function visit(value: unknown, change: (text: Text) => Text): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? change(value) : value;
  if (Array.isArray(value)) {
    const items = value.map((item) => visit(item, change));
    return items.every((item, n) => item === value[n]) ? value : items;
  }
  if (isBilingual(value)) return change(value);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a plain object, whatever its keys
  const fields = value as Readonly<Record<string, unknown>>;
  let copy: Record<string, unknown> | undefined;
  for (const key in fields) {
    const changed = visit(fields[key], change);
    if (changed !== fields[key]) (copy ??= { ...fields })[key] = changed;
  }
  return copy ?? value;
}

/** `value` with each of its texts changed. Any string passes for one, so `change` must leave other strings alone. */
export function mapTexts<T>(value: T, change: (text: Text) => Text): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a text stands where a text stood
  return visit(value, change) as T;
}

/** `value` with every bilingual text in it reduced to one language. */
export function inLanguage<T>(value: T, language: Language): InLanguage<T> {
  const chosen = textLanguageFor(language);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this is the run-time half of InLanguage
  return visit(value, (text) => (typeof text === 'string' ? text : text[chosen])) as InLanguage<T>;
}

/** Each name is fitted to the article or preposition before it. */
export function wordsOf(pieces: readonly Piece[], language: TextLanguage): string {
  const joined = language === 'it' ? joinedInItalian : joinedInEnglish;
  const parts = [''];
  for (const piece of pieces) parts.push(typeof piece === 'string' ? piece : joined(parts.pop() ?? '', piece.name));
  return parts.join('');
}

/** The ships and things that a text mentions, in any language. */
export function namesIn(text: Text): Exclude<Piece, string>[] {
  if (typeof text === 'string' || !('pieces' in text)) return [];
  return TEXT_LANGUAGES.flatMap((language) => text.pieces[language].filter((piece) => typeof piece !== 'string'));
}

export function withPieces(piecesIn: (language: TextLanguage) => readonly Piece[]): Mentioning {
  const pieces = { it: piecesIn('it'), en: piecesIn('en') };
  return { it: wordsOf(pieces.it, 'it'), en: wordsOf(pieces.en, 'en'), pieces };
}

/** `value`, with this name for the ship or thing wherever an author's text mentions it. */
export function withName<T>(value: T, id: string, name: Text): T {
  return withNames(value, new Map([[id, name]]));
}

/** The same for several, by their ids, in one pass. */
export function withNames<T>(value: T, names: ReadonlyMap<string, Text>): T {
  return mapTexts(value, (text) => {
    if (typeof text === 'string' || !('pieces' in text)) return text;
    const renamed = withPieces((language) =>
      text.pieces[language].map((piece) => {
        if (typeof piece === 'string') return piece;
        const name = names.get(piece.id);
        return name === undefined ? piece : { id: piece.id, name: inLanguage(name, language) };
      }),
    );
    return renamed.it === text.it && renamed.en === text.en ? text : renamed;
  });
}
