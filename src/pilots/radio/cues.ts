import { inLanguage, type Text, TEXT_LANGUAGES } from '../../rules/model/text.ts';

/** In lower case and without accents, which phones and hurried people leave out. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFD').replaceAll(/\p{M}/gu, '');
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether a message has one of a list's words or phrases, in either language. One that ends in `-` is a stem. */
export function mentions(message: string, about: Text): boolean {
  const heard = ` ${wordsOf(message).join(' ')} `;
  return TEXT_LANGUAGES.flatMap((language) => inLanguage(about, language).split(',')).some((cue) => {
    const words = wordsOf(cue).join(' ');
    return words !== '' && heard.includes(cue.trimEnd().endsWith('-') ? ` ${words}` : ` ${words} `);
  });
}
