// A season as text: a line with its format and a checksum, and then the season as JSON.
import { z } from 'zod';
import { LONGEST, SEASON } from '../../protocol/limits.ts';
import { COLOURS, EMBLEMS } from '../../rules/model/livery.ts';
import { MOST } from '../../rules/model/setup.ts';
import { FileError } from '../errors.ts';
import { sumOf } from '../history/rows.ts';
import { type Season, SEASON_FORMAT } from './format.ts';

const HEAD = /^Plancia season (\d+) (\d+)\n/;
const LAST_DATE = 8.64e15;

/** Several times what a season at its limits takes. */
export const MOST_SEASON_BYTES = 4 * 2 ** 20;

/** A season's id names its file. */
const id = z.string().regex(/^[\da-f]{16}$/);
const date = z.int().min(0).max(LAST_DATE);
const words = z.object({ en: z.string().max(LONGEST.prose), it: z.string().max(LONGEST.prose) });
const crew = z.object({ id, name: words.nullable(), colour: z.enum(COLOURS), emblem: z.enum(EMBLEMS) });
const placing = z.object({ crew: id, place: z.int().min(1).max(MOST.ships).nullable() });
const game = z.object({
  mark: z.string().regex(/^[\w-]{43}$/),
  title: words,
  entrants: z.array(z.object({ ship: z.string().max(LONGEST.id), crew: id, byName: z.boolean() })).max(MOST.ships),
  result: z.object({ at: date, placings: z.array(placing).max(MOST.ships) }).nullable(),
});

function allDiffer(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

function isConsistent({ crews, games }: Season): boolean {
  const known = crews.map((one) => one.id);
  const lists = games.flatMap(({ entrants, result }) => [entrants, result?.placings ?? []]);
  const named = lists.map((list) => list.map((one) => one.crew));
  return (
    [known, games.map(({ mark }) => mark), ...named].every(allDiffer) &&
    named.flat().every((one) => known.includes(one))
  );
}

const seasonSchema = z
  .object({
    id,
    name: z.string().min(1).max(LONGEST.name),
    createdAt: date,
    crews: z.array(crew).max(SEASON.crews),
    games: z.array(game).max(SEASON.games),
  })
  .refine(isConsistent) satisfies z.ZodType<Season>;

export function seasonText(season: Season): string {
  const json = JSON.stringify(season);
  return `Plancia season ${SEASON_FORMAT} ${sumOf(json)}\n${json}`;
}

/** Every way in for a season leads here. */
export function seasonFrom(text: string): Season {
  const [head = '', format, sum] = HEAD.exec(text) ?? [];
  const json = text.slice(head.length);
  if (Number(format) > SEASON_FORMAT) throw new FileError('newer');
  if (Number(format) !== SEASON_FORMAT || Number(sum) !== sumOf(json)) throw new FileError('damaged');
  try {
    return seasonSchema.parse(JSON.parse(json));
  } catch {
    throw new FileError('damaged');
  }
}
