import { suggestOrder } from '../../pilots/pilot.ts';
import type { Joined, Receipt, RoomCard, Suggestion } from '../../protocol/api.ts';
import { commandSchema } from '../../protocol/commands.ts';
import { logQuerySchema, viewQuerySchema } from '../../protocol/requests.ts';
import { joinSchema, postSchema, roomSchema, seatParamsSchema } from '../../protocol/seats.ts';
import { inLanguage } from '../../rules/model/text.ts';
import { inSlices, type Work } from '../../store/slices.ts';
import { audienceOf } from '../../table/seats/identity.ts';
import { deadSeats, seatsReplaced } from '../../table/seats/dead-seats.ts';
import { pilotLog } from '../../table/history/pilot-log.ts';
import { Rejection } from '../../table/rejection.ts';
import { postOf } from '../../table/seats/roster.ts';
import { crewViewOf, seatViews, shipAt, undoPreview, viewOf, wordedLog } from '../../table/audience-views.ts';
import type { LogEvent } from '../../views/types.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf, tokenOf } from '../auth.ts';

export function* logJson(log: Iterable<LogEvent>): Work<string> {
  const events: string[] = [];
  for (const event of log) {
    events.push(JSON.stringify(event));
    yield;
  }
  return `{"events":[${events.join()}]}`;
}

export function addPlayRoutes(api: Api, auth: Auth): void {
  const withToken = { onRequest: auth.requireToken };

  api.post('/api/room', { schema: { body: roomSchema } }, async (request): Promise<RoomCard> => {
    const { table, ship } = await auth.room(request, request.body.code);
    const { name, number } = shipAt(table, ship);
    const names = inLanguage({ title: table.world.title, name }, languageOf(request));
    return { ...names, number, seats: seatViews(table, ship), replaceable: deadSeats(table, ship).map(({ id }) => id) };
  });

  api.post('/api/join', { schema: { body: joinSchema } }, async (request): Promise<Joined> => {
    const { table, ship } = await auth.room(request, request.body.code);
    const leaving = seatsReplaced(table, ship, request.body.replaces ?? [], tokenOf(request));
    const { token, id } = table.join(ship, postOf(request.body), leaving);
    return { token, seat: id };
  });

  api.put('/api/seat', { ...withToken, schema: { body: postSchema } }, (request) => {
    const { table, identity } = auth.player(request);
    if (identity.kind !== 'seat') throw new Rejection('forbidden');
    table.changePost(identity, postOf(request.body));
    return {};
  });

  api.delete('/api/seats/:seat', { ...withToken, schema: { params: seatParamsSchema } }, (request) => {
    const { table, identity } = auth.player(request);
    if (identity.kind !== 'seat') throw new Rejection('forbidden');
    table.freeSeat(identity, request.params.seat);
    return {};
  });

  api.get('/api/view', { ...withToken, schema: { querystring: viewQuerySchema } }, (request) => {
    const { table, identity } = auth.player(request);
    table.catchUp();
    return viewOf(table, audienceOf(identity, request.query.ship), languageOf(request));
  });

  api.get('/api/log', { ...withToken, schema: { querystring: logQuerySchema } }, async (request, reply) => {
    const { table, identity } = auth.player(request);
    const log = wordedLog(table, audienceOf(identity, request.query.ship), request.query.after, languageOf(request));
    const json = await inSlices(logJson(log));
    return reply.type('application/json; charset=utf-8').send(json);
  });

  api.post('/api/commands', { ...withToken, schema: { body: commandSchema } }, (request): Receipt => {
    const { table, identity } = auth.player(request);
    return inLanguage(table.submit(identity, request.body), languageOf(request));
  });

  api.get('/api/suggestion', { ...withToken, schema: { querystring: viewQuerySchema } }, (request): Suggestion => {
    const { table, identity } = auth.player(request);
    const ship = audienceOf(identity, request.query.ship);
    if (typeof ship !== 'string') throw new Rejection('forbidden');
    // The Master still needs it, to have the computer play a turn.
    if (identity.kind !== 'master' && !table.world.table.advice) throw new Rejection('noAdvice');
    return { order: suggestOrder(crewViewOf(table, ship, 'en'), pilotLog(table.journal.logbook, ship)) };
  });

  api.get('/api/undo', withToken, (request) => undoPreview(auth.master(request), languageOf(request)));
}
