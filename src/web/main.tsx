// First, so that the page's own code is on its way while React and the rest are started.
// oxlint-disable-next-line import/no-unassigned-import -- it only starts downloads
import './start/head-start.ts';
import '@fontsource/oxanium/500.css';
import '@fontsource/oxanium/700.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import './ui/styles/theme.css';
import { start } from './App.tsx';

// Without the guard's rescue, the browser is too old, and the page already says so.
if (window.rescue) start(window.rescue);
