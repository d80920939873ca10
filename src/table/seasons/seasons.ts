import { isDeepStrictEqual } from 'node:util';
import { SEASON } from '../../protocol/limits.ts';
import type { Season } from '../../store/seasons/format.ts';
import type { GameRegistry } from '../game-registry.ts';
import { firstOf, markOf } from '../next/succession.ts';
import { Rejection, storing } from '../rejection.ts';
import type { Summary } from '../summary.ts';
import type { Table } from '../table.ts';
import { gameIn, withGame, withoutGame } from './scoring.ts';
import { type Standing, standingOf } from './standing.ts';

function isWithinLimits({ games, crews }: Season): boolean {
  return games.length <= SEASON.games && crews.length <= SEASON.crews;
}

export function checkLimits(season: Season): void {
  if (!isWithinLimits(season)) throw new Rejection('seasonFull');
}

/**
 * Every season in a data folder. A game is the truth about its own result, and its season follows it: as it changes,
 * and again at each start, which makes good a kill between the two files.
 */
export class Seasons {
  readonly #registry: GameRegistry;
  readonly #seasons: Map<string, Season>;

  constructor(registry: GameRegistry) {
    this.#registry = registry;
    this.#seasons = new Map(registry.folder.seasons.readAll().map((season) => [season.id, season]));
    this.followAll();
    registry.on('found', ({ standing }) => this.#follow(standing));
    registry.on('change', (table) => this.#followTable(table));
    registry.on('deleted', (table) => this.#noteDeleted(markOf(firstOf(table))));
  }

  /** Latest first. */
  get all(): Season[] {
    return [...this.#seasons.values()].toSorted((a, b) => b.createdAt - a.createdAt);
  }

  withId(id: string): Season {
    const season = this.#seasons.get(id);
    if (!season) throw new Rejection('notFound');
    return season;
  }

  of(table: Table): Season | undefined {
    return this.withMark(markOf(firstOf(table)));
  }

  withMark(mark: string): Season | undefined {
    return this.all.find((season) => gameIn(season, mark));
  }

  /** Null once it has been deleted. */
  gameWith(mark: string): Summary | null {
    return this.#registry.games.find((game) => game.mark === mark) ?? null;
  }

  /** Changes nothing unless it is stored. */
  put(season: Season): void {
    checkLimits(season);
    storing(() => this.#registry.folder.seasons.write(season));
    this.#seasons.set(season.id, season);
  }

  /** Its games stay. */
  delete(id: string): void {
    const season = this.withId(id);
    storing(() => this.#registry.folder.seasons.remove(season.id));
    this.#seasons.delete(id);
  }

  followAll(): void {
    for (const { standing } of this.#registry.games) this.#follow(standing);
  }

  #having(mark: string): Season[] {
    return [...this.#seasons.values()].filter((season) => gameIn(season, mark));
  }

  #follow(standing: Standing): void {
    for (const season of this.#having(standing.mark)) this.#keep(withGame(season, standing));
  }

  #followTable(table: Table): void {
    const mark = markOf(firstOf(table));
    // No turn need wait for its season.
    const isDue = (season: Season): boolean => table.world.status !== 'playing' || !!gameIn(season, mark)?.result;
    if (this.#having(mark).some(isDue) && this.#registry.tables.includes(table))
      this.#follow(standingOf(table.journal));
  }

  /** A deleted game keeps its result, and without one leaves the season. */
  #noteDeleted(mark: string): void {
    for (const season of this.#having(mark)) if (!gameIn(season, mark)?.result) this.#keep(withoutGame(season, mark));
  }

  /** The game's own change is stored already, so the table shows it even if the disk will take no more. */
  #keep(season: Season): void {
    if (isDeepStrictEqual(season, this.#seasons.get(season.id)) || !isWithinLimits(season)) return;
    this.#seasons.set(season.id, season);
    try {
      this.put(season);
    } catch (error) {
      this.#registry.warn(error);
    }
  }
}
