import { USUAL_TABLE, USUAL_TURN_SECONDS } from '../model/setup.ts';
import { hasMaster } from '../signals/sensors.ts';
import type { TableSettings } from '../model/world.ts';

/** C7: the table as the rulebook has it. */
export const BY_THE_BOOK = {
  turnSeconds: USUAL_TURN_SECONDS,
  pace: 'classic',
  seals: false,
  ownInstruments: true,
  advice: false,
  bargains: false,
  hangUp: false,
  calls: 'master',
  radio: 'master',
  boarding: 'master',
} as const satisfies Partial<TableSettings>;

const { seals, ownInstruments, advice, bargains, hangUp, calls } = USUAL_TABLE;

/** Takes back all in which that differs from the usual table. */
export const OFF_THE_BOOK: Partial<TableSettings> = { seals, ownInstruments, advice, bargains, hangUp, calls };

/** What playing by the book would replace at this table. */
export function besideTheBook(table: TableSettings): Partial<TableSettings> {
  return Object.fromEntries(Object.entries(table).filter(([setting]) => setting in BY_THE_BOOK));
}

export function isByTheBook(table: TableSettings): boolean {
  return Object.entries(BY_THE_BOOK).every(([setting, value]) => Reflect.get(table, setting) === value);
}

/** T5: with no Master to give stop, a channel could otherwise never close. */
export function crewsMayHangUp(table: TableSettings): boolean {
  return table.hangUp || !hasMaster(table);
}
