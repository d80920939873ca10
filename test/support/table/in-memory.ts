import type { WireCommand } from '../../../src/protocol/commands.ts';
import type { World } from '../../../src/rules/model/world.ts';
import type { NewEntry } from '../../../src/store/format.ts';
import type { Save } from '../../../src/store/save.ts';
import type { Identity } from '../../../src/table/seats/identity.ts';
import { firstEntry } from '../../../src/table/history/journal.ts';
import { Rejection } from '../../../src/table/rejection.ts';
import { newRoster } from '../../../src/table/seats/roster.ts';
import { Table } from '../../../src/table/table.ts';
import { met } from '../rules/met.ts';

export const MASTER: Identity = { kind: 'master' };

/** A real table whose save is kept in memory, so that thousands of games cost no disk. Use it with fake timers. */
export function tableOf(world: World, publish = () => {}, masterless = false): Table {
  const newCode = () => 'ABCDEF';
  const first = firstEntry(world, newRoster(world, masterless, newCode), '');
  const stored: NewEntry[] = [first];
  const save = {
    append: (entries: NewEntry[]) => stored.push(...entries),
    history: {
      worldToPlayOn: () => first.world,
      worldAt: (n: number) => stored.findLast((row) => row.entry.n <= n && row.world)?.world,
    },
    readScratch: () => null,
    noteCount() {},
    close() {},
  } as unknown as Save;
  const warn = (error: unknown) => {
    throw error;
  };
  return new Table({ id: 'game', save, entries: [first.entry], entriesLost: 0 }, { newCode, publish, warn });
}

export type Outcome = { answer: unknown } | { refused: Rejection['reason'] };

export function outcomeOf(attempt: () => unknown): Outcome {
  try {
    return { answer: attempt() ?? null };
  } catch (error) {
    if (!(error instanceof Rejection) || error.cause) throw error;
    met.add(`refusal ${error.message}`);
    return { refused: error.reason };
  }
}

let sent = 0;

export function send(table: Table, identity: Identity, command: object): Outcome {
  return outcomeOf(() => table.submit(identity, { id: String(++sent), ...command } as WireCommand));
}
