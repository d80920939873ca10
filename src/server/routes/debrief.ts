import { createGunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { textLanguageFor } from '../../rules/model/text.ts';
import { checkMayDebrief } from '../../table/history/debrief.ts';
import type { Api } from '../api.ts';
import { Debriefs } from '../debriefs.ts';
import { type Auth, languageOf } from '../auth.ts';
import type { DebriefFiles } from '../threads/debrief.worker.ts';
import { Thread } from '../threads/thread.ts';

export function addDebriefRoutes(api: Api, auth: Auth): void {
  const withToken = { onRequest: auth.requireToken };
  const debriefs = new Debriefs(new Thread('debrief'));

  async function fileFor(request: FastifyRequest, name: keyof DebriefFiles): Promise<Uint8Array> {
    checkMayDebrief(auth.player(request));
    const files = await debriefs.of(auth.player(request).table.journal);
    // An undo may have hidden the game again meanwhile.
    checkMayDebrief(auth.player(request));
    return files[name];
  }

  api.get('/api/debrief', withToken, async (request, reply) =>
    sendGzipped(reply, 'application/json', await fileFor(request, textLanguageFor(languageOf(request)))),
  );

  api.get('/api/debrief.html', withToken, async (request, reply) => {
    const page = await fileFor(request, 'page');
    return sendGzipped(reply.header('content-disposition', 'attachment'), 'text/html', page);
  });
}

function sendGzipped(reply: FastifyReply, type: string, gzipped: Uint8Array): FastifyReply {
  reply.type(`${type}; charset=utf-8`);
  if (!new Negotiator(reply.request).encoding(['gzip'])) return reply.send(createGunzip().end(gzipped));
  return reply.header('content-encoding', 'gzip').send(gzipped);
}
