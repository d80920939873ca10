import type { Drawn } from '../rules/model/drawn.ts';
import type { Setup } from '../rules/model/setup.ts';
import type { Text } from '../rules/model/text.ts';
import { type GameRecord, playGame, type Volley } from './game.ts';
import { minutesFor } from './minutes.ts';
import { setupFor } from './redraw.ts';
import { type Alone, type Rivalry, rivalryOf } from './rivalry/figures.ts';
import { type RoleSummary, summariseRoles } from './roles.ts';
import { median, quantile, type Share, wilson } from './statistics.ts';
import { type Casting, castingsOf, contenders, type Trial } from './trial.ts';

/** One of a trial's own games, with its replay if it had one; one of a style's, with its role if it had one; or a rematch. */
export type Outcome = Readonly<
  | { record: GameRecord; alone: Alone | null; roles?: Drawn['roles'] }
  | { casting: Casting; winner: string | null; roles: Drawn['roles'] }
  | { rematch: true; won: boolean }
>;

/** `stranded` and `lost` count games. */
export type ShipSummary = Share &
  Readonly<{
    id: string;
    name: Text | null;
    /** Its place in the turn order, by which it goes if it has no name. */
    number: number;
    wins: number;
    stranded: number;
    lost: number;
    /** The mean after each round, from round 0, over the games that lasted so long. */
    energy: readonly number[];
    /** Each cell where it ended a turn, and how often. */
    visits: readonly (readonly [x: number, y: number, turns: number])[];
  }>;

export type Summary = Omit<Trial, 'setup' | 'redraw' | 'probes'> &
  Readonly<{
    wins: Readonly<Record<string, number>>;
    /** Games in which no mission was completed. */
    unfinished: number;
    medianRounds: number;
    medianMinutes: number;
    /** Eight games in ten lie between these. */
    usualRounds: readonly [shortest: number, longest: number];
    /** How many games lasted so many rounds. */
    lengths: readonly number[];
    firstContact: Readonly<{ games: number; medianRound: number | null }>;
    fights: Readonly<{ games: number; total: number }>;
    /** Games in which a crew was stranded. */
    strandings: number;
    /** A few more games, in which no crew gives any order. */
    idle: Readonly<{ games: number; won: number }>;
    /** Every ship with a mission. */
    ships: readonly ShipSummary[];
    /** The secret roles, if the scenario deals any. */
    roles: readonly RoleSummary[];
    rivalry: Rivalry;
    styles: readonly (Casting & Readonly<{ games: number; wins: number }>)[];
    /** The same games, by the secret role that the style was dealt. */
    styleRoles: readonly (RoleSummary & Pick<Casting, 'style'>)[];
    /** The wins of a crew that knows where everything was in the game before. */
    rematches: Readonly<{ games: number; wins: number }>;
  }>;

const IDLE_GAMES = 3;
/** Two ships that have not fired on each other for so many rounds have ended their fight. */
const LULL = 3;

function fightsIn(volleys: readonly Volley[]): number {
  const latest = new Map<string, number>();
  return volleys.filter(({ round, by, at }) => {
    const pair = JSON.stringify([by, at].toSorted());
    const begins = round - (latest.get(pair) ?? -Infinity) > LULL;
    latest.set(pair, round);
    return begins;
  }).length;
}

function summariseShip(ship: Setup['ships'][number], number: number, records: readonly GameRecord[]): ShipSummary {
  const { id, name = null } = ship;
  const count = (holds: (record: GameRecord) => boolean): number => records.filter(holds).length;
  const tanks: { sum: number; games: number }[] = [];
  const visits = new Map<string, [number, number, number]>();
  for (const { tracks } of records) {
    for (const [round, { x, y, energy }] of (tracks[id] ?? []).entries()) {
      const tank = (tanks[round] ??= { sum: 0, games: 0 });
      tank.sum += energy;
      tank.games += 1;
      if (round > 0) visits.set(`${x} ${y}`, [x, y, (visits.get(`${x} ${y}`)?.[2] ?? 0) + 1]);
    }
  }
  const wins = count(({ winner }) => winner === id);
  return {
    id,
    name,
    number,
    wins,
    ...wilson(wins, records.length),
    stranded: count(({ stranded }) => stranded.includes(id)),
    lost: count(({ lost }) => lost.includes(id)),
    // The last few long games say little of the usual one.
    energy: tanks.filter(({ games }) => games >= records.length / 10).map(({ sum, games }) => Math.round(sum / games)),
    visits: [...visits.values()],
  };
}

function summariseStyles(trial: Trial, outcomes: readonly Outcome[]): Pick<Summary, 'styles' | 'styleRoles'> {
  const styled = outcomes.filter((outcome) => 'casting' in outcome);
  const gamesOf = (style: Casting['style']): typeof styled => styled.filter(({ casting }) => casting.style === style);
  return {
    styles: castingsOf(trial).map(({ style, ship }) => {
      const games = gamesOf(style).filter(({ casting }) => casting.ship === ship);
      return { style, ship, games: games.length, wins: games.filter(({ winner }) => winner === ship).length };
    }),
    styleRoles: (trial.probes?.styles ?? []).flatMap((style) =>
      summariseRoles(gamesOf(style)).map((role) => ({ style, ...role })),
    ),
  };
}

/** `outcomes` are the trial's games, in their order. */
export function summarise(trial: Trial, outcomes: readonly Outcome[]): Summary {
  const { setup, games, seed, strength } = trial;
  const own = outcomes.filter((outcome) => 'record' in outcome);
  const records = own.map(({ record }) => record);
  const replays = own.flatMap(({ alone }) => alone ?? []);
  const crews = setup.ships.filter(({ control }) => control !== 'master');
  const ships = contenders(setup).map((ship) => summariseShip(ship, crews.indexOf(ship) + 1, records));
  const rounds = records.map((record) => record.rounds);
  const lengths = Array.from({ length: quantile(rounds, 1) + 1 }, (_, n) => rounds.filter((r) => r === n).length);
  const contacts = records.flatMap(({ firstContact }) => firstContact ?? []);
  const fights = records.map(({ volleys }) => fightsIn(volleys));
  const rematches = outcomes.filter((outcome) => 'rematch' in outcome);
  const idle = Array.from({ length: IDLE_GAMES }, (_, n) => playGame(setupFor(trial, seed + n), seed + n, null));
  return {
    games,
    seed,
    strength,
    wins: Object.fromEntries(ships.map(({ id, wins }) => [id, wins])),
    unfinished: records.filter(({ winner }) => winner === null).length,
    medianRounds: median(rounds),
    medianMinutes: minutesFor(setup, median(rounds)),
    usualRounds: [quantile(rounds, 0.1), quantile(rounds, 0.9)],
    lengths,
    firstContact: { games: contacts.length, medianRound: contacts.length > 0 ? median(contacts) : null },
    fights: { games: fights.filter((count) => count > 0).length, total: fights.reduce((sum, count) => sum + count, 0) },
    strandings: records.filter(({ stranded }) => stranded.length > 0).length,
    idle: { games: IDLE_GAMES, won: idle.filter(({ leader }) => leader !== null).length },
    ships,
    roles: summariseRoles(own.map(({ roles = [], record }) => ({ roles, winner: record.winner }))),
    rivalry: rivalryOf(records, replays),
    ...summariseStyles(trial, outcomes),
    rematches: { games: rematches.length, wins: rematches.filter(({ won }) => won).length },
  };
}
