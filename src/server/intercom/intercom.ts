import type { SecurePort } from '../../protocol/voice.ts';
import type { CertificateFile } from '../../store/host/certificate.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Api } from '../api.ts';
import type { Auth } from '../auth.ts';
import { VoiceRelay } from './relay.ts';
import { HttpsListener } from './https-listener.ts';

export type Intercom = Readonly<{
  /** Once the server listens: brings HTTPS back if it was on, and answers its old port if that was taken. */
  resume: () => Promise<number | null>;
  close: () => Promise<void>;
}>;

export function addIntercom(api: Api, registry: GameRegistry, auth: Auth, certificate: CertificateFile): Intercom {
  const relay = new VoiceRelay(api.server, registry, auth);
  const door = new HttpsListener(api.server, certificate, () => relay.announceUse());

  api.post('/api/intercom', { onRequest: auth.requireToken }, async (request): Promise<SecurePort> => {
    if (auth.player(request).identity.kind === 'screen') throw new Rejection('forbidden');
    return { port: await door.open() };
  });

  return {
    // The game goes on without it.
    resume: () =>
      door.reopen().catch((error: unknown) => {
        registry.warn(error);
        return null;
      }),
    async close() {
      relay.close();
      await door.close();
    },
  };
}
