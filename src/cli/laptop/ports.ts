import { once } from 'node:events';
import { createServer } from 'node:net';
import { isEveryAddress } from '../../server/addresses.ts';
import type { Listening, PlanciaServer } from '../../server/server.ts';
import { codeOf } from '../../store/errors.ts';
import { complain, t } from '../terminal.ts';

/** Clear of the next one, which is the intercom's. */
const STEP = 10;

/**
 * Phones return to the port that they know, so it is kept unless another is named. Whoever has double-clicked cannot
 * name one, and gets a free one if need be.
 */
export function portsToTry(
  asked: number | undefined,
  last: number | null,
  first: number,
  anyWillDo: boolean,
): number[] {
  if (asked === 0 && last !== null) return [last, 0];
  if (asked !== undefined) return [asked];
  return anyWillDo ? [...new Set([last ?? first, first, first + STEP, 0])] : [last ?? first];
}

/** Windows and macOS grant a port on every address while another program has it on loopback, where the host's link leads. */
async function assertFreeOnLoopback(port: number): Promise<void> {
  const trial = createServer((visitor) => visitor.destroy()).listen(port, '127.0.0.1');
  await once(trial, 'listening');
  await once(trial.close(), 'close');
}

/** Tries each port in turn, and says why the last would not do. */
export async function listen(
  server: PlanciaServer,
  host: string,
  [port = 0, ...others]: number[],
): Promise<Listening | null> {
  try {
    if (isEveryAddress(host)) await assertFreeOnLoopback(port);
    return await server.listen(port);
  } catch (error) {
    if (others.length > 0) return listen(server, host, others);
    const cause = codeOf(error);
    if (cause === 'EADDRINUSE') complain(t('serve.portBusy', { port }));
    else complain(cause === 'EACCES' ? t('serve.portForbidden', { port }) : t('serve.badHost', { host }));
    return null;
  }
}
