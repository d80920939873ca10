import { inLanguage, type Text, TEXT_LANGUAGES } from '../model/text.ts';
import { plainWords } from '../signals/plain-words.ts';
import type { Objective, Password } from './goals.ts';

/** As many words as the password, and at least one of them right. Anything else is only talk. */
function isTry(said: readonly string[], words: readonly string[]): boolean {
  return said.length === words.length && said.some((word) => words.includes(word));
}

/** R1: only a crew's first try in a round counts, or it could run through every guess while it waits for its turn. */
export function afterSaying(objective: Objective, password: Password, line: Text, round: number): Objective {
  const said = plainWords(inLanguage(line, 'en'));
  const versions = TEXT_LANGUAGES.map((language) => plainWords(inLanguage(password.words, language)));
  if (password.tried === round || !versions.some((words) => isTry(said, words))) return objective;
  const done = versions.some((words) => words.join(' ') === said.join(' '));
  return { ...objective, done, password: { ...password, tried: round } };
}
