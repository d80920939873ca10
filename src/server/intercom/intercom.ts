import type { SecurePort } from '../../protocol/voice.ts';
import type { CertificateFile } from '../../store/certificate.ts';
import type { Hall } from '../../table/hall.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Api } from '../api.ts';
import type { Doorman } from '../doorman.ts';
import { VoiceRelay } from './relay.ts';
import { SecureDoor } from './secure-door.ts';

export type Intercom = Readonly<{
  /** Once the server listens: brings HTTPS back if it was on, and answers its old port if that was taken. */
  resume: () => Promise<number | null>;
  close: () => Promise<void>;
}>;

export function addIntercom(api: Api, hall: Hall, doorman: Doorman, certificate: CertificateFile): Intercom {
  const door = new SecureDoor(api.server, certificate);
  const relay = new VoiceRelay(api.server, hall, doorman);

  api.post('/api/intercom', { onRequest: doorman.screen }, async (request): Promise<SecurePort> => {
    if (doorman.player(request).holder.kind === 'screen') throw new Rejection('forbidden');
    return { port: await door.open() };
  });

  return {
    // The game goes on without it.
    resume: () =>
      door.reopen().catch((error: unknown) => {
        hall.warn(error);
        return null;
      }),
    async close() {
      relay.close();
      await door.close();
    },
  };
}
