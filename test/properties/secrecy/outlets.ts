import { crewPack } from '../../../src/print/jobs.ts';
import type { Language } from '../../../src/rules/text.ts';
import { sheetAt } from '../../../src/server/print-routes.ts';
import type { Table } from '../../../src/table/table.ts';
import { logOf, shipAt, viewOf } from '../../../src/table/windows.ts';
import { refusalSentence } from '../../../src/words/refusals.ts';
import { translator } from '../../../src/words/translator.ts';
import type { Outcome } from '../../rules/table.ts';

/** A moment after a step. `read` counts the lines of the crew's log that have been compared and cannot have changed. */
export type Moment = { table: Table; ship: string; language: Language; read: number; replies: Outcome[] };
export type Outlets = Record<string, (moment: Moment) => unknown>;

/** Every way in which anything reaches a crew. A new one, such as a printed page, is one more line here. */
export const OUTLETS = {
  view: ({ table, ship, language }) => viewOf(table, ship, language),
  log: ({ table, ship, language, read }) => logOf(table, ship, read, language),
  corridor: ({ table, language }) => viewOf(table, { kind: 'corridor' }, language),
  roomScreen: ({ table, ship, language }) => viewOf(table, { kind: 'room', ship }, language),
  // The red sheet made out ahead of the call is the call's own, which a T7 case shows.
  desk: ({ table, ship, language }) => sheetAt(table, ship, false, language).lines,
  paperKit: ({ table, ship, language }) => crewPack(table.world, shipAt(table, ship), null, language),
  replies: ({ replies, language }) =>
    replies.map((reply) =>
      'refused' in reply && typeof reply.refused === 'object'
        ? [reply, refusalSentence(reply.refused, translator(language))]
        : reply,
    ),
} satisfies Outlets;
