// What a season keeps of its games. Each function gives a new season, and stores nothing.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { withLiveries } from '../../rules/model/livery.ts';
import { type Bilingual, inLanguage, type Language, type Text } from '../../rules/model/text.ts';
import { soundAlike } from '../../rules/turns/christening.ts';
import type { Season, SeasonGame } from '../../store/seasons/format.ts';
import { pointsFor, rankedRows, type SeasonTable, type SeasonTag } from '../../views/season.ts';
import type { Entrant, Standing } from './standing.ts';

/** For a ship, the id of the season's crew that flies it, or null for a newcomer. */
export type Casting = ReadonlyMap<string, string | null>;

function newId(): string {
  return randomBytes(8).toString('hex');
}

export function newSeason(name: string): Season {
  return { id: newId(), name, createdAt: Date.now(), crews: [], games: [] };
}

function plain(text: Text): Bilingual {
  return { en: inLanguage(text, 'en'), it: inLanguage(text, 'it') };
}

export function gameIn({ games }: Season, mark: string): SeasonGame | undefined {
  return games.find((game) => game.mark === mark);
}

/** A crew belongs to a season for as long as any of its games has it. */
function withGames(season: Season, games: readonly SeasonGame[]): Season {
  const flying = new Set(games.flatMap(({ entrants }) => entrants.map(({ crew }) => crew)));
  return { ...season, games, crews: season.crews.filter(({ id }) => flying.has(id)) };
}

export function withoutGame(season: Season, mark: string): Season {
  return withGames(
    season,
    season.games.filter((game) => game.mark !== mark),
  );
}

function resultOf(
  { places, at }: Standing,
  entrants: SeasonGame['entrants'],
  before?: SeasonGame,
): SeasonGame['result'] {
  if (!places) return null;
  const placings = entrants.flatMap(({ ship, crew }) => {
    const standing = places.find((known) => known.ship === ship);
    return standing?.retired ? [] : [{ crew, place: standing?.place ?? null }];
  });
  return before?.result && isDeepStrictEqual(before.result.placings, placings) ? before.result : { at, placings };
}

function hasPlayed(games: readonly SeasonGame[], crew: string): boolean {
  return games.some(({ entrants }) => entrants.some((entrant) => entrant.crew === crew));
}

/**
 * Adds a game, or brings it up to date. A ship that was never cast goes by its name: to the earlier crew that had it,
 * or else to a new one. So a crew that sat out comes back by naming a spare ship. A crew takes the name and livery
 * that were chosen in its latest game.
 */
export function withGame(season: Season, game: Standing, casting: Casting = new Map()): Season {
  const { mark } = game;
  const before = gameIn(season, mark);
  const place = before ? season.games.indexOf(before) : season.games.length;
  const [earlier, later] = [season.games.slice(0, place), season.games.slice(place + 1)];
  const settled = before?.entrants.filter(({ crew, byName }) => !byName || hasPlayed(later, crew)) ?? [];
  const cast = new Map([...settled.map(({ ship, crew }) => [ship, crew] as const), ...casting]);
  const crews = new Map(season.crews.map((crew) => [crew.id, crew]));

  function crewByName({ id: ship, name }: Entrant): string | undefined {
    const free = season.crews.filter(({ id }) => hasPlayed(earlier, id) && ![...cast.values()].includes(id));
    const namesake = free.find((crew) => name !== null && soundAlike(inLanguage(name, 'en'), crew.name));
    return namesake?.id ?? before?.entrants.find((old) => old.ship === ship && !hasPlayed(earlier, old.crew))?.crew;
  }

  const ships = withLiveries(game.ships);
  const entrants = ships.map(({ crew: ship, ...livery }) => {
    const name = ship.name === null ? null : plain(ship.name);
    const byName = !cast.has(ship.id);
    const crew = crews.get((byName ? crewByName(ship) : cast.get(ship.id)) ?? '') ?? { id: newId(), name, ...livery };
    const { colour = crew.colour, emblem = crew.emblem } = ship;
    const chosen = { colour, emblem, name: ship.namedBy ? name : crew.name };
    crews.set(crew.id, hasPlayed(later, crew.id) ? crew : { ...crew, ...chosen });
    cast.set(ship.id, crew.id);
    return { ship: ship.id, crew: crew.id, byName };
  });
  const now = { mark, title: plain(game.title), entrants, result: resultOf(game, entrants, before) };
  const games = before ? season.games.map((old) => (old === before ? now : old)) : [...season.games, now];
  return withGames({ ...season, crews: [...crews.values()] }, games);
}

/** Two copies of one season. What is `here` stands, and the other adds the games and results that it lacks. */
export function merged(here: Season, other: Season): Season {
  const games = here.games.map((game) => (game.result ? game : (gameIn(other, game.mark) ?? game)));
  const crews = [...here.crews, ...other.crews.filter(({ id }) => !here.crews.some((crew) => crew.id === id))];
  return withGames({ ...here, crews }, [...games, ...other.games.filter(({ mark }) => !gameIn(here, mark))]);
}

export function crewTags({ crews }: Season, language: Language): (SeasonTag & Readonly<{ id: string }>)[] {
  return crews.map((crew, place) => ({ ...inLanguage(crew, language), number: place + 1 }));
}

/** A crew has its row from its first result on, so that a game still to be played shows nothing. */
export function tableOf(season: Season, language: Language): SeasonTable {
  const scored = season.games
    .flatMap(({ title, result }) => (result ? [{ title, ...result }] : []))
    .toSorted((a, b) => a.at - b.at);
  const rows = crewTags(season, language)
    .filter(({ id }) =>
      hasPlayed(
        season.games.filter(({ result }) => result),
        id,
      ),
    )
    .map(({ id, ...tag }) => {
      const placings = scored.map((game) => game.placings.find(({ crew }) => crew === id));
      return { ...tag, scores: placings.map((placing) => (placing ? pointsFor(placing.place) : null)) };
    });
  const games = scored.map(({ title, at }) => ({ title: inLanguage(title, language), at }));
  return { name: season.name, games, rows: rankedRows(rows) };
}
