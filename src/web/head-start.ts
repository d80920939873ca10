import { loadPage } from './pages.ts';

void loadPage(location.pathname);
// Text that is laid out before its font has come is laid out twice.
for (const font of document.fonts) if (font.unicodeRange.startsWith('U+0-FF')) void font.load();
