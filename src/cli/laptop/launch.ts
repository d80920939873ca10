import { resolve } from 'node:path';
import { problemOf } from '../../store/errors.ts';
import { type Answer, Doorbell } from '../../store/host/doorbell.ts';
import { openFolder, refuseFolder, serveFolder, type ServeOptions, type Started } from '../serve.ts';
import { complain, print, t } from '../terminal.ts';
import { openInBrowser } from './browser.ts';

/** The other may itself be starting, on a slow laptop. */
const MOST_RINGS = 40;

async function showRunning({ link, version }: Answer, options: ServeOptions, own: Started): Promise<number> {
  if (version !== own.version) {
    complain(t('serve.otherVersion', { running: version, version: own.version }));
    return 1;
  }
  const { origin, hash } = new URL(link);
  if (options.json) print(JSON.stringify({ url: origin, hostToken: hash.slice(1) }));
  else for (const line of [t('serve.alreadyRunning'), '', `  ${link}`, '']) print(line);
  if (options.open) await openInBrowser(link);
  return 0;
}

/** `plancia launch`, which a double-click runs: it serves, or else opens the page of the Plancia that is serving. */
export async function launch(options: ServeOptions, started: Started): Promise<number> {
  const path = resolve(options.data);
  // The folder is tried each time, since the other may have been stopping.
  for (let rings = 0; ; rings++) {
    const { folder, error } = openFolder(path);
    if (folder) return serveFolder(folder, options, started);
    if (problemOf(error) !== 'inUse' || rings === MOST_RINGS) return refuseFolder(path, error);
    const answer = await new Doorbell(path).ring();
    if (answer) return showRunning(answer, options, started);
  }
}
