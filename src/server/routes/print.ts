import type { FastifyReply, FastifyRequest } from 'fastify';
import { positionJob, sheetOf } from '../../print/jobs.ts';
import type { Addresses } from '../../protocol/api.ts';
import { kitQuerySchema, type PrintOptions, printQuerySchema, sheetQuerySchema } from '../../protocol/print.ts';
import type { Language } from '../../rules/model/text.ts';
import { reset } from '../../rules/turns/undo.ts';
import type { Table } from '../../table/table.ts';
import { logOf, shipAt } from '../../table/audience-views.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf } from '../auth.ts';
import type { PdfTask } from '../threads/pdf.worker.ts';
import { Thread } from '../threads/thread.ts';

type Asked = Readonly<{ query: Omit<PrintOptions, 'lang'> & Partial<PrintOptions> }>;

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
export function addPrintRoutes(api: Api, auth: Auth, addresses: () => Addresses['addresses']): void {
  const onRequest = auth.requireToken;
  // A crew that waits for its sheet must not queue behind a kit.
  const [sheets, others] = [new Thread<PdfTask, Uint8Array>('pdf'), new Thread<PdfTask, Uint8Array>('pdf')];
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

  api.get('/api/print/kit', { onRequest, schema: { querystring: kitQuerySchema } }, (request, reply) => {
    const { world, journal } = auth.master(request);
    const url = request.query.url ?? addresses()[0]?.url ?? api.listeningOrigin;
    // The kit is for the real game, even while the crews practise in a sector of their own.
    const game = world.practice ? reset(world, journal.worldAt(journal.head.marks.lobby)).world : world;
    const waysIn = new Map(journal.roster.rooms.map(({ ship, code }) => [ship, { url, code }]));
    return send(reply, { kitOf: game, options: optionsOf(request), waysIn, rooms: journal.roster.rooms });
  });
}
