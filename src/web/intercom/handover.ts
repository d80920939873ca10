import { applyLanguage, currentLanguage } from '../client/language.ts';
import { replaceSecret, secret } from '../client/navigation.ts';
import { recall, remember, rememberedKeys, tagOf } from '../client/storage.ts';

function isLuggage(key: string, token: string): boolean {
  return ['language', 'muted', 'seat'].includes(key) || key.includes(tagOf(token));
}

/** HTTPS is another origin, which remembers nothing: the fragment carries the token and what goes with it. */
export function moveToSecurePort(port: number, token: string): void {
  const kept = rememberedKeys().filter((key) => isLuggage(key, token));
  const luggage = new URLSearchParams(kept.map((key) => [key, recall(key)]));
  luggage.set('language', currentLanguage());
  location.assign(`https://${location.hostname}:${port}${location.pathname}#${token}?${luggage}`);
}

/** Leaves the page its bare token. True if the device has just moved here. */
export function takeHandover(): boolean {
  const [token = '', luggage] = secret().split('?');
  if (luggage === undefined) return false;
  for (const [key, text] of new URLSearchParams(luggage)) if (isLuggage(key, token)) remember(key, text);
  void applyLanguage();
  replaceSecret(token);
  return true;
}
