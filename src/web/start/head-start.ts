import { pageAt } from './pages.ts';
import { deviceLanguage, fetchPhrases } from './locales.ts';

const { code, namespaces } = pageAt(location.pathname);
// Whatever fails here is asked for again by the page.
void Promise.allSettled([
  code(),
  ...(['common', ...namespaces] as const).map((namespace) => fetchPhrases(deviceLanguage(), namespace)),
  // Text that is laid out before its font has come is laid out twice.
  ...[...document.fonts].filter((font) => font.unicodeRange.startsWith('U+0-FF')).map((font) => font.load()),
]);
