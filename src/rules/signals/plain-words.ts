/** In lower case and without accents or punctuation, which phones and hurried people leave out. */
export function plainWords(text: string): string[] {
  const bare = text.normalize('NFD').replaceAll(/\p{M}/gu, '');
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
