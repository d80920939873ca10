import { shipById } from '../../rules/step.ts';
import { chosenFor } from '../../rules/turns/christening.ts';
import type { World } from '../../rules/model/world.ts';
import type { Season } from '../../store/seasons/format.ts';
import { crewsOf } from '../next/berths.ts';
import { type Outfit, withOutfits } from '../next/outfits.ts';
import { Rejection } from '../rejection.ts';
import type { Table } from '../table.ts';
import { type Casting, withGame } from './scoring.ts';
import type { Seasons } from './seasons.ts';
import { standingOf } from './standing.ts';

/** What has been chosen in this game already stays. */
function outfitsFor(world: World, season: Season, casting: Casting): Outfit[] {
  return [...casting].flatMap(([id, crewId]) => {
    const [ship, crew] = [shipById(world, id), season.crews.find((known) => known.id === crewId)];
    if (!ship || !crew) return [];
    return [
      { id, name: ship.namedBy ? null : crew.name, colour: crew.colour, emblem: crew.emblem, ...chosenFor(ship) },
    ];
  });
}

/** Adds a game to a season. One that has not begun takes the names and liveries of the season's crews. */
export function enrol(seasons: Seasons, season: Season, table: Table, crews: readonly (string | null)[]): void {
  const owner = seasons.of(table);
  if (owner?.id === season.id) return;
  if (owner) throw new Rejection('inAnotherSeason');
  const ships = crewsOf(table.journal).map(({ ship }) => ship.id);
  const isKnown = (id: string | null): boolean => id === null || season.crews.some((crew) => crew.id === id);
  if (crews.length > ships.length || !crews.every(isKnown)) throw new Rejection('crewsMuddled');
  const casting = new Map(ships.slice(0, crews.length).map((ship, place) => [ship, crews[place] ?? null]));
  const outfits = table.world.status === 'lobby' ? outfitsFor(table.world, season, casting) : [];
  if (outfits.length > 0) table.refit(withOutfits(table.world, outfits));
  seasons.put(withGame(season, standingOf(table.journal), casting));
}
