import type { GameRecord } from '../game.ts';
import { ACT_KINDS, type ActKind, isHostile } from './acts.ts';

/** So many out of so many. */
export type Count = Readonly<{ hits: number; of: number }>;

/** How a game's winner fared in the same game with its rivals idle. `later` includes not finishing at all. */
export type Alone = 'sooner' | 'same' | 'later';

export type Rivalry = Readonly<{
  /** The games that were won and then replayed. */
  alone: Readonly<Record<Alone, number>>;
  /** Of all games, those with three acts or more. */
  lively: Count;
  /** Of the lively games, those with two kinds of act or more. */
  varied: Count;
  /** Of the games that were won, those in whose last rounds a rival fired on the winner or boarded it. */
  contested: Count;
  /** Of the crews' turns. */
  emptyTurns: Count;
  /** In all the games together. */
  acts: Readonly<Record<ActKind, number>>;
}>;

const LIVELY_ACTS = 3;
const LAST_ROUNDS = 3;

function countOf<T>(items: readonly T[], holds: (item: T) => boolean): Count {
  return { hits: items.filter(holds).length, of: items.length };
}

function isContested({ winner, rounds, acts }: GameRecord): boolean {
  return acts.some((act) => isHostile(act) && act.at === winner && act.round > rounds - LAST_ROUNDS);
}

export function rivalryOf(records: readonly GameRecord[], replays: readonly Alone[]): Rivalry {
  const lively = records.filter(({ acts }) => acts.length >= LIVELY_ACTS);
  const won = records.filter(({ winner }) => winner !== null);
  const sum = (of: (record: GameRecord) => number): number => records.reduce((total, game) => total + of(game), 0);
  const replayed = (outcome: Alone): number => replays.filter((replay) => replay === outcome).length;
  const acted = (kind: ActKind): number => sum(({ acts }) => acts.filter((act) => act.kind === kind).length);
  return {
    alone: { sooner: replayed('sooner'), same: replayed('same'), later: replayed('later') },
    lively: { hits: lively.length, of: records.length },
    varied: countOf(lively, ({ acts }) => ACT_KINDS.filter((kind) => acts.some((act) => act.kind === kind)).length > 1),
    contested: countOf(won, isContested),
    emptyTurns: { hits: sum(({ turns }) => turns.empty), of: sum(({ turns }) => turns.played) },
    acts: { volley: acted('volley'), boarding: acted('boarding'), gift: acted('gift'), deal: acted('deal') },
  };
}
