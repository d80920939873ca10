import { crewPack } from '../../../src/print/jobs.ts';
import { sheetAt } from '../../../src/server/routes/print.ts';
import { invitationsOf } from '../../../src/table/seats/invitations.ts';
import { roomOf } from '../../../src/table/seats/roster.ts';
import { logOf, shipAt, viewOf } from '../../../src/table/audience-views.ts';
import { refusalSentence } from '../../../src/words/refusals.ts';
import { translator } from '../../../src/words/translator.ts';
import type { Outcome } from '../../support/table/in-memory.ts';
import type { Side } from './side.ts';

/** A moment after a step. `read` counts the lines of the crew's log that have been compared and cannot have changed. */
export type Moment = Pick<Side, 'table' | 'language' | 'sockets'> & { ship: string; read: number; replies: Outcome[] };
export type Outlets = Record<string, (moment: Moment) => unknown>;

/** Every way in which anything reaches a crew. A new one, such as a printed page, is one more line here. */
export const OUTLETS = {
  view: ({ table, ship, language }) => viewOf(table, ship, language),
  log: ({ table, ship, language, read }) => logOf(table, ship, read, language),
  replies: ({ replies, language }) =>
    replies.map((reply) =>
      'refused' in reply && typeof reply.refused === 'object'
        ? [reply, refusalSentence(reply.refused, translator(language))]
        : reply,
    ),
  invitations: ({ table, ship, language }) =>
    invitationsOf(table, { kind: 'seat', ship, seat: roomOf(table.journal.roster, ship).seats[0] }, language),
  pushes: ({ sockets }) => sockets.seat.pushed,
  corridorPushes: ({ sockets }) => sockets.corridor.pushed,
  roomScreenPushes: ({ sockets }) => sockets.roomScreen.pushed,
  firstFrame: ({ sockets }) => sockets.seat.feed.first(),
  corridor: ({ sockets }) => sockets.corridor.feed.first(),
  roomScreen: ({ sockets }) => sockets.roomScreen.feed.first(),
  // The red sheet made out ahead of the call is the call's own, which a T7 case shows.
  printedSheet: ({ table, ship, language }) => sheetAt(table, ship, false, language),
  paperKit: ({ table, ship, language }) => crewPack(table.world, shipAt(table, ship), null, language),
} satisfies Outlets;

/** These say everything over again, at many times the cost of a step. */
const RETOLD = new Set(['firstFrame', 'corridor', 'roomScreen', 'printedSheet', 'paperKit']);
const RETOLD_EVERY = 15;

/** The outlets to compare after a pair's `step`th step, counting from 1. */
export function dueAt(outlets: Outlets, step: number) {
  return Object.entries(outlets).filter(([name]) => step % RETOLD_EVERY === 0 || !RETOLD.has(name));
}
