import { Readable } from 'node:stream';
import { z } from 'zod';
import { gameParamsSchema } from '../../protocol/requests.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import type { Api } from '../api.ts';
import type { Auth } from '../auth.ts';

export const SAVE_TYPE = 'application/octet-stream';

/** The host carries games between laptops, and throws old ones away. */
export function addArchiveRoutes(api: Api, registry: GameRegistry, auth: Auth): void {
  const { hostOnly } = auth;
  api.addContentTypeParser(SAVE_TYPE, (_request, upload, done) => done(null, upload));

  api.get('/api/games/:gameId/save', { ...hostOnly, schema: { params: gameParamsSchema } }, async (request, reply) => {
    const bytes = await registry.exportGame(request.params.gameId);
    return reply.type(SAVE_TYPE).send(bytes);
  });

  api.post(
    '/api/games/import',
    { ...hostOnly, schema: { body: z.instanceof(Readable) } },
    async ({ body, headers }) => {
      const table = await registry.importGame(body, Number(headers['content-length'] ?? 0));
      return { gameId: table.id };
    },
  );

  api.delete('/api/games/:gameId', { ...hostOnly, schema: { params: gameParamsSchema } }, async (request) => {
    registry.deleteGame(await auth.hostsTable(request, request.params.gameId));
    return {};
  });
}
