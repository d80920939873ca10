import { readFile } from 'node:fs/promises';
import type { Debrief } from '../views/debrief/types.ts';

/** Allows nothing but what the file itself holds. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** The path is the same from `src/server` and from `dist/server`. */
function built(file: string): Promise<string> {
  return readFile(new URL(`../../dist/offline-debrief/${file}`, import.meta.url), 'utf8');
}

/** The debrief as one page that needs no server. Users' text is only in the data, where no `<` is left to end it. */
export async function offlineDebriefOf(debrief: Debrief): Promise<string> {
  const [script, styles] = await Promise.all([built('offline-debrief.js'), built('offline-debrief.css')]);
  return `<!doctype html>
<html lang="en" translate="no">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Plancia</title>
<style>${styles}</style>
</head>
<body>
<div id="root"></div>
<script type="application/json" id="debrief">${JSON.stringify(debrief).replaceAll('<', '\\u003c')}</script>
<script>${script.replaceAll(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</body>
</html>
`;
}
