import { isDeepStrictEqual } from 'node:util';
import { SEASON } from '../../protocol/limits.ts';
import type { Season } from '../../store/seasons/format.ts';
import type { GameRegistry } from '../game-registry.ts';
import { firstOf, markOf } from '../next/succession.ts';
import { Rejection, storing } from '../rejection.ts';
import type { Table } from '../table.ts';
import { gameIn, type Standing, withGame, withoutGame } from './scoring.ts';

/** The real game, even while its crews practise in a sector of their own. */
export function standingOf(table: Table): Standing {
  const { world, journal } = table;
  const real = world.practice ? journal.worldAt(journal.head.marks.lobby) : world;
  return { mark: markOf(firstOf(table)), world: real, at: journal.head.savedAt };
}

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
    for (const table of registry.tables) this.follow(table);
    registry.on('change', (table) => this.follow(table));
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
    return this.all.find((season) => gameIn(season, markOf(firstOf(table))));
  }

  /** Null once it has been deleted. */
  tableWith(mark: string): Table | null {
    return this.#registry.tables.find((table) => markOf(firstOf(table)) === mark) ?? null;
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

  /** A deleted game keeps its result, and without one leaves the season. */
  follow(table: Table): void {
    const mark = markOf(firstOf(table));
    const isHere = this.#registry.tables.includes(table);
    const inPlay = table.world.status === 'playing';
    for (const season of this.#seasons.values()) {
      const game = gameIn(season, mark);
      if (!game) continue;
      if (!isHere && !game.result) this.#keep(withoutGame(season, mark));
      // No turn need wait for its season.
      else if (isHere && (!inPlay || game.result)) this.#keep(withGame(season, standingOf(table)));
    }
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
