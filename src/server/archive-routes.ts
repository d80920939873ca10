import { z } from 'zod';
import { MOST_SAVE_BYTES } from '../protocol/limits.ts';
import { gameParamsSchema } from '../protocol/requests.ts';
import type { Hall } from '../table/hall.ts';
import type { Api } from './api.ts';
import type { Doorman } from './doorman.ts';

const SAVE_TYPE = 'application/octet-stream';

/** The host carries games between laptops, and throws old ones away. */
export function addArchiveRoutes(api: Api, hall: Hall, doorman: Doorman): void {
  const onRequest = doorman.screenHost;
  api.addContentTypeParser(SAVE_TYPE, { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));

  api.get('/api/games/:gameId/save', { onRequest, schema: { params: gameParamsSchema } }, (request, reply) => {
    const bytes = hall.exportGame(request.params.gameId);
    reply.type(SAVE_TYPE);
    return bytes;
  });

  api.post(
    '/api/games/import',
    { onRequest, bodyLimit: MOST_SAVE_BYTES, schema: { body: z.instanceof(Buffer) } },
    async (request) => ({ gameId: (await hall.importGame(request.body)).id }),
  );

  api.delete('/api/games/:gameId', { onRequest, schema: { params: gameParamsSchema } }, (request) => {
    hall.deleteGame(request.params.gameId);
    return {};
  });
}
