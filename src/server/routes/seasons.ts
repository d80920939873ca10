import { Readable } from 'node:stream';
import { z } from 'zod';
import { printQuerySchema } from '../../protocol/print.ts';
import {
  enrolmentSchema,
  type ImportedSeason,
  type NewSeason,
  type OwnSeason,
  seasonGameParamsSchema,
  type SeasonList,
  seasonParamsSchema,
  seasonSchema,
} from '../../protocol/seasons.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import { exportSeason, importSeason } from '../../table/seasons/archive.ts';
import { seasonList } from '../../table/seasons/cards.ts';
import { enrol } from '../../table/seasons/enrolment.ts';
import { newSeason, tableOf, withoutGame } from '../../table/seasons/scoring.ts';
import type { Seasons } from '../../table/seasons/seasons.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf } from '../auth.ts';
import type { PdfTask } from '../threads/pdf.worker.ts';
import { Thread } from '../threads/thread.ts';
import { SAVE_TYPE } from './archive.ts';

/** The host keeps the seasons. Anybody in a game may see the table of its own. */
export function addSeasonRoutes(api: Api, registry: GameRegistry, auth: Auth, seasons: Seasons): void {
  const { hostOnly } = auth;
  const params = seasonParamsSchema;
  const printer = new Thread<PdfTask, Uint8Array>('pdf');

  api.get('/api/season', { onRequest: auth.requireToken }, (request): OwnSeason => {
    const season = seasons.of(auth.player(request).table);
    return { table: season ? tableOf(season, languageOf(request)) : null };
  });

  api.get('/api/seasons', hostOnly, async (request): Promise<SeasonList> => {
    await registry.refresh();
    return seasonList(registry, seasons, languageOf(request));
  });

  api.post('/api/seasons', { ...hostOnly, schema: { body: seasonSchema } }, ({ body }): NewSeason => {
    const season = newSeason(body.name);
    seasons.put(season);
    return { seasonId: season.id };
  });

  api.put('/api/seasons/:seasonId', { ...hostOnly, schema: { params, body: seasonSchema } }, (request) => {
    seasons.put({ ...seasons.withId(request.params.seasonId), ...request.body });
    return {};
  });

  api.delete('/api/seasons/:seasonId', { ...hostOnly, schema: { params } }, (request) => {
    seasons.delete(request.params.seasonId);
    return {};
  });

  api.post(
    '/api/seasons/:seasonId/games',
    { ...hostOnly, schema: { params, body: enrolmentSchema } },
    async (request) => {
      const { gameId, crews = [] } = request.body;
      const table = await auth.hostsTable(request, gameId);
      enrol(seasons, seasons.withId(request.params.seasonId), table, crews);
      return {};
    },
  );

  api.delete(
    '/api/seasons/:seasonId/games/:game',
    { ...hostOnly, schema: { params: seasonGameParamsSchema } },
    ({ params: { seasonId, game } }) => {
      seasons.put(withoutGame(seasons.withId(seasonId), game));
      return {};
    },
  );

  api.get(
    '/api/seasons/:seasonId/print',
    { ...hostOnly, schema: { params, querystring: printQuerySchema } },
    async (request, reply) => {
      const { lang = languageOf(request), paper } = request.query;
      const season = tableOf(seasons.withId(request.params.seasonId), lang);
      const pdf = await printer.run(() => ({ lang, paper, title: season.name, season }));
      return reply.type('application/pdf').send(pdf);
    },
  );

  api.get('/api/seasons/:seasonId/save', { ...hostOnly, schema: { params } }, (request, reply) =>
    reply.type(SAVE_TYPE).send(exportSeason(registry, seasons, seasons.withId(request.params.seasonId))),
  );

  api.post(
    '/api/seasons/import',
    { ...hostOnly, schema: { body: z.instanceof(Readable) } },
    async ({ body, headers }): Promise<ImportedSeason> => {
      const announced = Number(headers['content-length'] ?? 0);
      const { season, added, kept } = await importSeason(registry, seasons, body, announced);
      return { seasonId: season.id, added: added.length, kept };
    },
  );
}
