import { resolve } from 'node:path';
import { inspect } from 'node:util';

import { isLoopback } from '../server/addresses.ts';
import { createServer, type Listening } from '../server/server.ts';
import { CertificateFile } from '../store/host/certificate.ts';
import { Doorbell } from '../store/host/doorbell.ts';
import { VenueFile } from '../store/host/venue.ts';
import { codeOf, problemOf } from '../store/errors.ts';
import { DataFolder } from '../store/folder.ts';
import { GameRegistry } from '../table/game-registry.ts';
import { Rejection } from '../table/rejection.ts';
import type { Table } from '../table/table.ts';
import { noticeSentence } from '../words/files.ts';
import { stayAwake } from './laptop/awake.ts';
import { openInBrowser } from './laptop/browser.ts';
import { listen, portsToTry } from './laptop/ports.ts';
import { shippedWithCards } from './scenarios.ts';
import { complain, print, t } from './terminal.ts';

export type ServeOptions = Readonly<{ port?: number; host: string; data: string; open: boolean; json?: boolean }>;
/** `inWindow` is for a start by double-click, whose user has only a window to read and close. */
export type Started = Readonly<{ version: string; firstPort: number; inWindow: boolean }>;

function warn(error: unknown): void {
  // The folder has told of it already.
  if (error instanceof Rejection && error.reason === 'notOpened') return;
  // A disk that takes nothing needs no stack trace.
  const problem = error instanceof Rejection && error.reason === 'notStored' ? problemOf(error) : 'fault';
  if (problem !== 'fault') return complain(t('troubles.notStored', { detail: t(`archive.cause.${problem}`) }));
  for (const line of inspect(error).split('\n')) complain(line);
}

export function openFolder(path: string): Readonly<{ folder?: DataFolder; error?: unknown }> {
  try {
    return { folder: new DataFolder(path).on('notice', (notice) => complain(noticeSentence(notice, t))) };
  } catch (error) {
    return { error };
  }
}

/** Says why a folder did not open, and returns the exit code. */
export function refuseFolder(folder: string, error: unknown): number {
  if (problemOf(error) === 'inUse') complain(t('serve.folderInUse', { folder }));
  else complain(t('serve.folderUnwritable', { folder, cause: codeOf(error) }));
  return 1;
}

function greet(listening: Listening, hostLink: string, folder: string, inWindow: boolean): void {
  const [phones] = listening.addresses;
  for (const line of [t('serve.ready'), '', `  ${hostLink}`, '']) print(line);
  if (phones) print(t('serve.phones', { url: phones.url }));
  print(t('serve.saves', { folder }));
  for (const line of inWindow ? ['', t('serve.keepOpen'), t('serve.closeToStop')] : [t('serve.stop')]) print(line);
}

/** A lobby or a pause counts only while a crew is there, or last month's game would count for ever. */
function isLive({ world, presence }: Table): boolean {
  return world.status === 'playing' || (world.status !== 'over' && presence.isAttended);
}

/** SIGHUP is the closing of its window, on Windows too. */
function stopOnSignal(stop: () => Promise<void>): void {
  // Ctrl-C under `npm start` arrives twice: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void (stopping ??= stop()));
}

/** Returns the exit code once it is listening, or has said why it cannot. */
export async function serveFolder(folder: DataFolder, options: ServeOptions, started: Started): Promise<number> {
  const { version, firstPort, inWindow } = started;
  const [path, lastPort] = [resolve(options.data), folder.lastPort];
  const registry = new GameRegistry(folder, warn);
  const files = { certificate: new CertificateFile(path), venue: new VenueFile(path) };
  const server = await createServer(registry, options.host, shippedWithCards(), files);
  const close = async (): Promise<void> => {
    await server.close();
    registry.close();
  };
  const listening = await listen(server, options.host, portsToTry(options.port, lastPort, firstPort, inWindow));
  if (!listening) {
    await close();
    return 1;
  }
  folder.rememberPort(listening.port);
  if (options.port === undefined && lastPort !== null && lastPort !== listening.port) {
    complain(t('serve.portMoved', { port: lastPort }));
  }
  const lostPort = await server.resumeIntercom();
  if (lostPort !== null) complain(t('intercom.portMoved', { port: lostPort }));

  const hostLink = (): string => `${listening.url}/host#${folder.hostToken}`;
  const stopAnswering = new Doorbell(path).attend(() => ({ link: hostLink(), version }));
  // `serve` on loopback has no phones to keep: it is a script's server, or a test's.
  const hasPeople = inWindow || !isLoopback(options.host);
  const allowSleep = stayAwake(
    () => hasPeople && registry.tables.some(isLive),
    () => complain(t('serve.maySleep')),
  );
  stopOnSignal(() => {
    stopAnswering();
    allowSleep();
    return close();
  });

  if (!options.json) server.onNewHostToken(() => print(t('serve.newLink', { link: hostLink() })));
  if (options.json) print(JSON.stringify({ url: listening.url, hostToken: folder.hostToken }));
  else greet(listening, hostLink(), path, inWindow);
  if (options.open) await openInBrowser(hostLink());
  return 0;
}

/** `plancia serve`. */
export async function serve(options: ServeOptions, started: Started): Promise<number> {
  const path = resolve(options.data);
  const { folder, error } = openFolder(path);
  return folder ? serveFolder(folder, options, started) : refuseFolder(path, error);
}
