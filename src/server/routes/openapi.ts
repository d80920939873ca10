import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { ANSWERS } from '../../protocol/answers.ts';
import type { Api } from '../api.ts';

type Description = readonly [token: string | null, summary: string, answer?: z.ZodType];

/** What each route is for. Its body and query are described by the schemas that check them. */
const ROUTES: Readonly<Record<string, Description>> = {
  'POST /api/games': ['host', 'Make a game from a scenario’s text', ANSWERS.newGame],
  'POST /api/solo': ['host', 'Start a game with no Master, and get a seat for the whole bridge', ANSWERS.seat],
  'GET /api/games': ['host', 'List the saved games, with `notices` about their files'],
  'GET /api/scenarios': ['host', 'List the shipped scenarios, with their text'],
  'GET /api/games/:gameId/save': ['host', 'Export a game as one file'],
  'POST /api/games/import': ['host', 'Import that file, sent as `application/octet-stream`'],
  'PUT /api/games/:gameId': ['host', 'Change a game’s `name`, or when it `startsAt`'],
  'DELETE /api/games/:gameId': ['host', 'Delete a game'],
  'GET /api/seasons': ['host', 'List the seasons, with their tables, crews and games'],
  'POST /api/seasons': ['host', 'Begin a season'],
  'PUT /api/seasons/:seasonId': ['host', 'Rename a season'],
  'DELETE /api/seasons/:seasonId': ['host', 'Delete a season, and keep its games'],
  'POST /api/seasons/:seasonId/games': ['host', 'Add a game to a season'],
  'DELETE /api/seasons/:seasonId/games/:game': ['host', 'Take a game out of a season'],
  'GET /api/seasons/:seasonId/print': ['host', 'A season’s table as a PDF'],
  'GET /api/seasons/:seasonId/save': ['host', 'Export a season and its games as one file'],
  'POST /api/seasons/import': ['host', 'Import that file, sent as `application/octet-stream`'],
  'GET /api/season': ['seat, Master or screen', 'The table of this game’s season'],
  'GET /api/next': ['seat, Master or screen', 'This token’s own token in the next game, once there is one'],
  'GET /api/next/choices': ['Master or host’s crew', 'The scenarios and crews that a next game can have'],
  'POST /api/next': ['Master or host’s crew', 'Make the next game with these crews, unless there is one'],
  'POST /api/host/link': ['host', 'Replace the host’s token, and that of each unfinished game', ANSWERS.seat],
  'POST /api/games/:gameId/link': [
    'host',
    'Replace a game’s Master’s token, or with no Master the host’s seat’s',
    ANSWERS.seat,
  ],
  'GET /api/addresses': ['host or Master', 'Where phones can reach this laptop'],
  'GET /api/proposals': ['host', 'Evenings that fit so many `people`, `rooms` and `minutes`, best first'],
  'GET /api/occasion': ['Master', 'This game’s name, day, picture and plan'],
  'GET /api/venue': ['host or Master', 'How many phones have reached this laptop, why none may have, and the Wi-Fi'],
  'PUT /api/venue/wifi': ['host', 'Keep the Wi-Fi’s `name` and `password`, for its QR code'],
  'DELETE /api/venue/wifi': ['host', 'Forget them'],
  'POST /api/room': [null, 'Whose room a code opens, and who is in it'],
  'POST /api/join': [null, 'Take a seat with a room’s code', ANSWERS.seat],
  'PUT /api/seat': ['seat', 'Change this seat’s roles or `player`'],
  'POST /api/flight': ['seat', 'In the lobby, a seat in a first flight of its own, which is not saved', ANSWERS.seat],
  'DELETE /api/seats/:seat': ['seat', 'Give up a seat of this room whose device has gone'],
  'GET /api/view': [
    'seat, Master or screen',
    'All that this token may know now; the Master may add `?ship=ID`',
    ANSWERS.view,
  ],
  'GET /api/log': ['seat or Master', 'What it has been told, after line `?after=N`', ANSWERS.log],
  'POST /api/commands': ['seat or Master', 'Give a command; answered once it is stored', ANSWERS.receipt],
  'GET /api/suggestion': [
    'seat or Master',
    'The order that the computer would give, from that ship’s view. With `advice` off, for the Master alone',
  ],
  'GET /api/invitations': [
    'seat',
    'This room’s code. With no Master, the host’s crew gets those of the free ships too',
  ],
  'GET /api/undo': ['Master', 'What an undo would take back, and who has seen it'],
  'GET /api/debrief': ['seat, Master or screen', 'The whole true history; for a crew, only after `reveal`'],
  'GET /api/debrief.html': ['seat, Master or screen', 'The same, as one page that opens offline'],
  'GET /api/sheet': ['Master', 'A paper crew’s sheet, as lines to copy'],
  'GET /api/print/sheet': ['Master', 'That sheet as a PDF'],
  'GET /api/print/kit': ['Master', 'The paper kit as a PDF: all of it, or `for` one purpose or one `room`'],
  'GET /api/print/progress': ['Master', 'How far the kit that is being made has got'],
  'GET /api/print/position': ['Master', 'The present position as a PDF'],
  'POST /api/intercom': ['seat or Master', 'Open the HTTPS port that microphones need'],
  'GET /api/openapi.json': [null, 'This interface, as OpenAPI 3.1'],
};

/** Must come before the routes that it is to describe. */
export async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Plancia', version: '1', description: 'Ignore fields and event types that you do not know.' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) => {
      const [token, summary, answer = z.unknown()] = ROUTES[`${String(route.route.method)} ${route.url}`] ?? [];
      const schema = {
        ...route.schema,
        hide: !route.url.startsWith('/api/'),
        summary,
        description: `Token: ${token ?? 'none'}`,
        security: token ? [{ token: [] }] : [],
        response: { 200: answer, default: ANSWERS.failure },
      };
      return jsonSchemaTransform({ ...route, schema });
    },
  });
  api.get('/api/openapi.json', () => api.swagger());
}
