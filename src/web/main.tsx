import '@fontsource/oxanium/500.css';
import '@fontsource/oxanium/700.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import './ui/theme.css';
import { loadPage } from './pages.ts';

// This script is kept tiny, so that all that the page needs is asked for at once.
const path = location.pathname;
void Promise.all([import('./App.tsx'), loadPage(path)]).then(([{ start }, page]) => start(path, page));
