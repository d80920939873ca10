import type { Readable } from 'node:stream';
import { problemOf } from '../../store/errors.ts';
import { readBundle, streamBundle } from '../../store/seasons/bundle.ts';
import type { Season } from '../../store/seasons/format.ts';
import type { GameRegistry } from '../game-registry.ts';
import { withUpload } from '../import/uploads.ts';
import { Rejection } from '../rejection.ts';
import type { Table } from '../table.ts';
import { merged } from './scoring.ts';
import { checkLimits, type Seasons } from './seasons.ts';

type Imported = Readonly<{ season: Season; added: readonly Table[]; kept: number }>;

/** With those of its games that are still here. */
export function exportSeason(registry: GameRegistry, seasons: Seasons, season: Season): Readable {
  const games = season.games.flatMap(({ mark }) => seasons.gameWith(mark) ?? []);
  return streamBundle(
    season,
    games.map((game) => () => registry.exportGame(game.id)),
  );
}

function refuse(error: unknown): never {
  const problem = problemOf(error);
  if (problem === 'newer') throw new Rejection('newerSeason');
  throw problem === 'damaged' ? new Rejection('notASeason') : new Rejection('notStored', error);
}

/**
 * Adds whatever this laptop lacks, once the whole file has been checked, and replaces nothing. So a second import does
 * no harm, and finishes one that a kill cut short.
 */
export function importSeason(
  registry: GameRegistry,
  seasons: Seasons,
  upload: Readable,
  announcedBytes: number,
): Promise<Imported> {
  return withUpload(registry.folder, upload, announcedBytes, async (file) => {
    const { season: theirs, saves } = await readBundle(file).catch(refuse);
    const whole = (): Season => merged(seasons.all.find(({ id }) => id === theirs.id) ?? theirs, theirs);
    checkLimits(whole());
    const added = await registry.importGames(saves).catch((error: unknown) => {
      throw error instanceof Rejection && error.reason === 'notASave' ? new Rejection('notASeason') : error;
    });
    const season = whole();
    seasons.put(season);
    seasons.followAll();
    return { season, added, kept: saves.length - added.length };
  });
}
