import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';

import serveFiles from '@fastify/static';
import Fastify, { type FastifyReply } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import helmet from 'helmet';
import { z } from 'zod';
import { type Addresses, type Failure, TROUBLES } from '../protocol/api.ts';
import { commandSchema } from '../protocol/commands.ts';
import type { CertificateFile } from '../store/host/certificate.ts';
import type { VenueFile } from '../store/host/venue.ts';
import type { GameRegistry } from '../table/game-registry.ts';
import { settleAll } from '../table/next/going-on.ts';
import { Rejection } from '../table/rejection.ts';
import { Seasons } from '../table/seasons/seasons.ts';
import { isEveryAddress, phoneAddresses, urlOf } from './addresses.ts';
import type { Api } from './api.ts';
import { addDebriefRoutes } from './routes/debrief.ts';
import { addArchiveRoutes } from './routes/archive.ts';
import { Auth, languageOf } from './auth.ts';
import { failureOf } from './failures.ts';
import { guardHash } from './guard-hash.ts';
import { Malformed } from './malformed.ts';
import { addFlightRoute } from './routes/flight.ts';
import { addHostRoutes } from './routes/host.ts';
import { addIntercom, type Intercom } from './intercom/intercom.ts';
import { LiveUpdates } from './live/sockets.ts';
import { describeRoutes } from './routes/openapi.ts';
import { addPlayRoutes } from './routes/play.ts';
import { addPrintRoutes } from './routes/print.ts';
import { addVenueRoutes } from './routes/venue.ts';
import { addNextGameRoutes } from './routes/next-game.ts';
import { addSeasonRoutes } from './routes/seasons.ts';
import { ScenarioReader, type Shipped } from './scenarios.ts';

const PAGES = ['/', '/join', '/host', '/master', '/bridge', '/screen', '/desk', '/debrief', '/editor'];
/** The same from `src/server` and from `dist/server`. */
const BUILT_PAGES = fileURLToPath(new URL('../../dist/web', import.meta.url));
const MOST_BODY_BYTES = 64 * 1024;

export type Listening = Readonly<{ url: string; port: number; addresses: Addresses['addresses'] }>;
export type PlanciaServer = Readonly<{
  listen: (port: number) => Promise<Listening>;
  resumeIntercom: Intercom['resume'];
  onNewHostToken: (tell: () => void) => void;
  close: () => Promise<void>;
}>;

function answerFailures(api: Api, registry: GameRegistry): void {
  api.setValidatorCompiler<z.ZodType>(({ schema }) => {
    // Compiling slows the start, and only commands are worth it.
    const checker = schema === commandSchema ? z.compile(schema) : schema;
    return (value) => {
      const result = checker.safeParse(value);
      return result.success ? { value: result.data } : { error: new Malformed(schema, value) };
    };
  });
  api.setNotFoundHandler(() => {
    throw new Rejection('notFound');
  });
  api.setErrorHandler((thrown, request, reply): Failure => {
    const { status, error } = failureOf(thrown, languageOf(request));
    if (status >= TROUBLES.internal) registry.warn(thrown);
    reply.status(status);
    return { error };
  });
}

function setHeaders(api: Api): void {
  // Phones come over plain HTTP, where helmet's HTTPS-only defaults would leave them a blank page.
  const protect = helmet({
    hsts: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // The intercom's codec is WebAssembly.
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", guardHash(BUILT_PAGES)],
      },
    },
  });
  // On the way out, so that a command has been published before its answer is dressed.
  api.addHook('onSend', (request, reply, _payload, done) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    else reply.header('vary', 'accept-encoding');
    protect(request.raw, reply.raw, () => done());
  });
}

async function servePages(api: Api): Promise<void> {
  await api.register(serveFiles, {
    root: BUILT_PAGES,
    index: false,
    maxAge: '1y',
    immutable: true,
    preCompressed: true,
  });
  for (const page of PAGES) {
    api.get(page, (_request, reply) => reply.sendFile('index.html', { maxAge: 0, immutable: false }));
  }
}

export async function createServer(
  registry: GameRegistry,
  host: string,
  scenarios: readonly Shipped[],
  { certificate, venue }: Readonly<{ certificate: CertificateFile; venue: VenueFile }>,
): Promise<PlanciaServer> {
  const api = Fastify({
    bodyLimit: MOST_BODY_BYTES,
    forceCloseConnections: true,
    frameworkErrors: (_error, request, reply: FastifyReply) => {
      const { status, error } = failureOf(new Rejection('malformed'), languageOf(request));
      void reply.status(status).send({ error });
    },
  }).withTypeProvider<ZodTypeProvider>();
  const auth = new Auth(registry);
  const [reader, seasons] = [new ScenarioReader(scenarios), new Seasons(registry)];
  await auth.links.replaceAllRevived();
  await settleAll(registry);
  const port = (): number => api.addresses().find((address) => typeof address !== 'string')?.port ?? 0;
  const addresses = (): Addresses['addresses'] => phoneAddresses(networkInterfaces(), host, port());
  answerFailures(api, registry);
  setHeaders(api);
  await servePages(api);
  await describeRoutes(api);
  addHostRoutes(api, registry, auth, { reader, addresses });
  addArchiveRoutes(api, registry, auth);
  addVenueRoutes(api, auth, venue, host);
  addSeasonRoutes(api, registry, auth, seasons);
  addNextGameRoutes(api, registry, auth, { seasons, reader });
  addPlayRoutes(api, auth);
  addFlightRoute(api, registry, auth, scenarios);
  addPrintRoutes(api, auth, venue, addresses);
  addDebriefRoutes(api, auth);
  const intercom = addIntercom(api, registry, auth, certificate);
  const live = new LiveUpdates(api.server, registry, auth);
  return {
    async listen(wanted) {
      await api.listen({ host, port: wanted });
      return { url: urlOf(isEveryAddress(host) ? '127.0.0.1' : host, port()), port: port(), addresses: addresses() };
    },
    resumeIntercom: intercom.resume,
    onNewHostToken: (tell) => auth.links.on('hostToken', tell),
    async close() {
      live.close();
      await intercom.close();
      await api.close();
    },
  };
}
