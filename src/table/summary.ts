import type { Loss } from '../protocol/links.ts';
import type { Status } from '../rules/model/status.ts';
import type { Text } from '../rules/model/text.ts';
import type { Ship, TableSettings } from '../rules/model/world.ts';
import type { Summariser } from '../store/catalogue.ts';
import type { Entry, Roster } from '../store/format.ts';
import type { Occasion } from '../views/occasion.ts';
import { Journal } from './history/journal.ts';
import { habitsOf } from './next/next-game.ts';
import { markOf } from './next/succession.ts';
import { type Standing, standingOf } from './seasons/standing.ts';
import { tokensIn } from './seats/identity.ts';
import { linkHistory } from './seats/losses.ts';
import { hostsToken } from './seats/masterless.ts';
import { occasionOf } from './seats/occasion.ts';
import type { Table } from './table.ts';

/** All that is asked of a game without opening it, as JSON. Any change to it needs a new `edition`, below. */
export type Summary = Readonly<{
  id: string;
  mark: string;
  madeAt: number;
  savedAt: number;
  entries: number;
  entriesLost: number;
  follows: Entry['follows'] | null;
  title: Text;
  occasion: Occasion;
  status: Status;
  round: number;
  crews: readonly Pick<Ship, 'name' | 'number'>[];
  masterless: boolean;
  hostsToken: string;
  screenToken: string;
  tokens: readonly string[];
  rooms: readonly Readonly<{ ship: string; code: string }>[];
  /** The codes that it was made with. */
  firstCodes: readonly string[];
  /** The tokens and codes that it has no more. */
  losses: readonly (readonly [secret: string, loss: Loss])[];
  habits: Partial<TableSettings>;
  standing: Standing;
}>;

type Game = Pick<Table, 'id' | 'journal' | 'entriesLost'>;

function roomsIn(roster: Roster | undefined): Summary['rooms'] {
  return roster?.rooms.map(({ ship, code }) => ({ ship, code })) ?? [];
}

function summarise({ id, journal, entriesLost }: Game): Summary {
  const { world, roster, head } = journal;
  const first = journal.entry(0);
  return {
    id,
    mark: markOf(first),
    madeAt: first.savedAt,
    savedAt: head.savedAt,
    entries: head.n + 1,
    entriesLost,
    follows: first.follows ?? null,
    title: world.title,
    occasion: occasionOf(journal),
    status: world.status,
    round: world.round,
    crews: world.ships.flatMap(({ control, name, number }) => (control === 'master' ? [] : [{ name, number }])),
    masterless: roster.masterToken === null,
    hostsToken: hostsToken(journal),
    screenToken: roster.screenToken,
    tokens: tokensIn(roster),
    rooms: roomsIn(roster),
    firstCodes: roomsIn(first.roster).map(({ code }) => code),
    losses: [...linkHistory(journal)].flatMap(([secret, loss]) => (loss ? [[secret, loss] as const] : [])),
    habits: habitsOf(journal),
    standing: standingOf(journal),
  };
}

const summaries = new WeakMap<Game, Summary>();

/** A game that cannot be stored pauses with no entry, so its status is compared too. */
export function summaryOf(game: Game): Summary {
  const known = summaries.get(game);
  const { head, world } = game.journal;
  const summary = known?.entries === head.n + 1 && known.status === world.status ? known : summarise(game);
  summaries.set(game, summary);
  return summary;
}

export const CLOSED_GAMES: Summariser<Summary> = {
  edition: 1,
  summarise(game) {
    const summary = summarise({ ...game, journal: new Journal(game) });
    // One that was saved in play pauses as it opens.
    return summary.status === 'playing' ? { ...summary, status: 'paused' } : summary;
  },
};
