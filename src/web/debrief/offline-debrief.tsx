// oxlint-disable-next-line import/no-unassigned-import -- it must run before any other code
import '../start/stand-ins.ts';
import '@fontsource/oxanium/500.css';
import '@fontsource/oxanium/700.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import '../ui/styles/theme.css';
import { createRoot } from 'react-dom/client';
import type { Debrief } from '../../views/debrief/types.ts';
import { Shell } from '../ui/Shell.tsx';
import { Theatre } from './Theatre.tsx';

// The entry of the exported file, which holds its game in both languages.
const root = document.querySelector('#root');
const data = document.querySelector('#debrief')?.textContent;
if (root && data) {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own server wrote it
  const debrief = JSON.parse(data) as Debrief;
  createRoot(root).render(
    <Shell>
      <Theatre debrief={debrief} />
    </Shell>,
  );
}
