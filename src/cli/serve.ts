import { resolve } from 'node:path';
import { inspect } from 'node:util';

import open from 'open';
import { createServer, type Listening, type PlanciaServer } from '../server/server.ts';
import { CertificateFile } from '../store/host/certificate.ts';
import { VenueFile } from '../store/host/venue.ts';
import { codeOf, problemOf } from '../store/errors.ts';
import { DataFolder } from '../store/folder.ts';
import { GameRegistry } from '../table/game-registry.ts';
import { Rejection } from '../table/rejection.ts';
import { noticeSentence } from '../words/files.ts';
import { shippedWithCards } from './scenarios.ts';
import { complain, print, t } from './terminal.ts';

export type ServeOptions = Readonly<{ port?: number; host: string; data: string; open: boolean; json?: boolean }>;

function warn(error: unknown): void {
  // A disk that takes nothing needs no stack trace.
  const problem = error instanceof Rejection && error.reason === 'notStored' ? problemOf(error) : 'fault';
  if (problem !== 'fault') return complain(t('troubles.notStored', { detail: t(`archive.cause.${problem}`) }));
  for (const line of inspect(error).split('\n')) complain(line);
}

function openFolder(folder: string): DataFolder | null {
  try {
    return new DataFolder(folder).on('notice', (notice) => complain(noticeSentence(notice, t)));
  } catch (error) {
    const cause = codeOf(error);
    complain(
      problemOf(error) === 'inUse'
        ? t('serve.folderInUse', { folder })
        : t('serve.folderUnwritable', { folder, cause }),
    );
    return null;
  }
}

/** Tries each port in turn, and says why the last would not do. */
async function listen(server: PlanciaServer, host: string, [port = 0, ...others]: number[]): Promise<Listening | null> {
  try {
    return await server.listen(port);
  } catch (error) {
    if (others.length > 0) return listen(server, host, others);
    const cause = codeOf(error);
    if (cause === 'EADDRINUSE') complain(t('serve.portBusy', { port }));
    else complain(cause === 'EACCES' ? t('serve.portForbidden', { port }) : t('serve.badHost', { host }));
    return null;
  }
}

/** Phones return to the port that they know, so it is kept unless another is named. */
function portsToTry(asked: number | undefined, last: number | null, first: number): number[] {
  if (asked === 0 && last !== null) return [last, 0];
  return [asked ?? last ?? first];
}

function greet(listening: Listening, hostLink: string, folder: string): void {
  const [phones] = listening.addresses;
  for (const line of [t('serve.ready'), '', `  ${hostLink}`, '']) print(line);
  if (phones) print(t('serve.phones', { url: phones.url }));
  print(t('serve.saves', { folder }));
  print(t('serve.stop'));
}

/** `plancia serve`. Returns the exit code once it is listening, or has said why it cannot. */
export async function serve(options: ServeOptions, firstPort: number): Promise<number> {
  const path = resolve(options.data);
  const folder = openFolder(path);
  if (!folder) return 1;
  const registry = new GameRegistry(folder, warn);
  const files = { certificate: new CertificateFile(path), venue: new VenueFile(path) };
  const server = await createServer(registry, options.host, shippedWithCards(), files);
  const stop = async (): Promise<void> => {
    await server.close();
    registry.close();
  };
  const listening = await listen(server, options.host, portsToTry(options.port, folder.lastPort, firstPort));
  if (!listening) {
    await stop();
    return 1;
  }
  folder.rememberPort(listening.port);
  const lostPort = await server.resumeIntercom();
  if (lostPort !== null) complain(t('intercom.portMoved', { port: lostPort }));
  // Ctrl-C under `npm start` arrives twice: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));

  const hostLink = (): string => `${listening.url}/host#${folder.hostToken}`;
  if (!options.json) server.onNewHostToken(() => print(t('serve.newLink', { link: hostLink() })));
  if (options.json) print(JSON.stringify({ url: listening.url, hostToken: folder.hostToken }));
  else greet(listening, hostLink(), path);
  if (options.open) await open(hostLink()).catch(() => complain(t('serve.noBrowser')));
  return 0;
}
