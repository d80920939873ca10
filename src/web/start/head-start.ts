import { pageAt } from './pages.ts';
import { deviceLanguage, fetchPhrases } from './locales.ts';

const { code, namespaces } = pageAt(location.pathname);
void code();
for (const namespace of ['common', ...namespaces] as const) void fetchPhrases(deviceLanguage(), namespace);
// Text that is laid out before its font has come is laid out twice.
for (const font of document.fonts) if (font.unicodeRange.startsWith('U+0-FF')) void font.load();
