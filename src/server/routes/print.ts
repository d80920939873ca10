import type { FastifyReply, FastifyRequest } from 'fastify';
import { crewsPrinted, positionJob, sheetOf } from '../../print/jobs.ts';
import type { Addresses } from '../../protocol/api.ts';
import { hasJoinPage, hasMastersPages, type KitProgress } from '../../protocol/kit.ts';
import { kitQuerySchema, type PrintOptions, printQuerySchema, sheetQuerySchema } from '../../protocol/print.ts';
import type { Language } from '../../rules/model/text.ts';
import { reset } from '../../rules/turns/undo.ts';
import type { VenueFile } from '../../store/host/venue.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Table } from '../../table/table.ts';
import { logOf, shipAt } from '../../table/audience-views.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf } from '../auth.ts';
import type { PdfTask } from '../threads/pdf.worker.ts';
import { Thread } from '../threads/thread.ts';
import { wifiFor } from './venue.ts';

type Asked = Readonly<{ query: Omit<PrintOptions, 'lang'> & Partial<PrintOptions> }>;

/** A paper crew needs a sheet every round, and starting the thread takes many times as long as printing one. */
const BETWEEN_SHEETS_MS = 10 * 60_000;

function optionsOf(request: FastifyRequest & Asked): PrintOptions {
  return { lang: request.query.lang ?? languageOf(request), paper: request.query.paper };
}

export function sheetAt(table: Table, ship: string, ahead: boolean, language: Language): ReturnType<typeof sheetOf> {
  const call = table.journal.logbook
    .of(ship)
    .findLast(({ event: { news }, undone }) => !undone && news.type === 'sheet' && news.colour === 'red');
  const since = call ? logOf(table, ship, call.n, language).filter(({ undone }) => !undone) : [];
  return sheetOf(table.world, shipAt(table, ship), since, ahead, language);
}

/** T7: the Master's alone. */
export function addPrintRoutes(api: Api, auth: Auth, venue: VenueFile, addresses: () => Addresses['addresses']): void {
  const onRequest = auth.requireToken;
  // A crew that waits for its sheet must not queue behind a kit.
  const sheets = new Thread<PdfTask, Uint8Array>('pdf', BETWEEN_SHEETS_MS);
  const others = new Thread<PdfTask, Uint8Array>('pdf');
  const send = async (reply: FastifyReply, task: PdfTask): Promise<FastifyReply> => {
    const pdf = await ('sheet' in task ? sheets : others).run(() => task);
    return reply.type('application/pdf').send(pdf);
  };

  api.get('/api/sheet', { onRequest, schema: { querystring: sheetQuerySchema } }, (request) => {
    const { ship, ahead } = request.query;
    return sheetAt(auth.master(request), ship, ahead, optionsOf(request).lang).lines;
  });

  api.get('/api/print/sheet', { onRequest, schema: { querystring: sheetQuerySchema } }, (request, reply) => {
    const options = optionsOf(request);
    const sheet = sheetAt(auth.master(request), request.query.ship, request.query.ahead, options.lang);
    return send(reply, { ...options, title: sheet.view.title, sheet });
  });

  api.get('/api/print/position', { onRequest, schema: { querystring: printQuerySchema } }, (request, reply) =>
    send(reply, positionJob(auth.master(request).world, optionsOf(request))),
  );

  const progresses = new WeakMap<Table, Int32Array>();

  api.get('/api/print/kit', { onRequest, schema: { querystring: kitQuerySchema } }, async (request, reply) => {
    const table = auth.master(request);
    const { world, journal } = table;
    const { query } = request;
    const url = query.address ? (query.url ?? addresses()[0]?.url ?? api.listeningOrigin) : null;
    const wifi = query.wifi ? wifiFor(table, venue) : null;
    // The kit is for the real game, even while the crews practise in a sector of their own.
    const game = world.practice ? reset(world, journal.worldAt(journal.head.marks.lobby)).world : world;
    const crews = crewsPrinted(game, query);
    if (crews.length === 0 && !hasMastersPages(query)) throw new Rejection('notFound');

    const { rooms } = journal.roster;
    const waysIn = new Map(rooms.map(({ ship, code }) => [ship, { url, code, wifi }]));
    const options = { ...optionsOf(request), for: query.for, room: query.room };
    const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    progresses.set(table, progress);
    const joining = crews.filter(({ paper }) => hasJoinPage(query.for, paper)).map(({ id }) => id);
    venue.notePrinting(table.id, joining, url);
    return send(reply, { kitOf: game, options, waysIn, rooms, progress }).finally(() => progress.fill(0));
  });

  api.get('/api/print/progress', { onRequest }, (request): KitProgress => {
    const [done = 0, of = 0] = progresses.get(auth.master(request)) ?? [];
    return { done, of };
  });
}
