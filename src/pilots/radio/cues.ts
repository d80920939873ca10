import { inLanguage, type Text, TEXT_LANGUAGES } from '../../rules/model/text.ts';
import { plainWords } from '../../rules/signals/plain-words.ts';

/** Whether a message has one of a list's words or phrases, in either language. One that ends in `-` is a stem. */
export function mentions(message: string, about: Text): boolean {
  const heard = ` ${plainWords(message).join(' ')} `;
  return TEXT_LANGUAGES.flatMap((language) => inLanguage(about, language).split(',')).some((cue) => {
    const words = plainWords(cue).join(' ');
    return words !== '' && heard.includes(cue.trimEnd().endsWith('-') ? ` ${words}` : ` ${words} `);
  });
}
