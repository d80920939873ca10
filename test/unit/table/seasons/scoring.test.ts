import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newWorld } from '../../../../src/rules/model/setup.ts';
import type { World } from '../../../../src/rules/model/world.ts';
import type { Season } from '../../../../src/store/seasons/format.ts';
import { seasonFrom, seasonText } from '../../../../src/store/seasons/text.ts';
import { merged, newSeason, tableOf, withGame, withoutGame } from '../../../../src/table/seasons/scoring.ts';
import { standingIn } from '../../../../src/table/seasons/standing.ts';
import { pointsFor, rankedRows } from '../../../../src/views/season.ts';
import { setupOf } from '../../../support/scenario.ts';
import { PARTY } from '../../../support/scenarios/varied.ts';

const LOBBY = newWorld(setupOf(PARTY.replace('usual: 3', 'usual: 4')), 1);
const NAMES = ['Alba', 'Bora', 'Ciro', 'Diana', 'Eco', 'Febe'];
const RUNS = { seed: 18, numRuns: 100 };

/** A game that the crews of these names finished in this order. */
function game(n: number, names: string[], revealed = true) {
  const ships = names.map((name, place) => ({ ...LOBBY.ships[place], name }));
  const standings = ships.map(({ id }, place) => ({ ship: id, place: place + 1, done: 0, of: 1 }));
  const ending = { reason: 'master', winner: null, lead: null, standings } as const;
  const world: World = { ...LOBBY, ships, status: 'over', ending, revealed };
  return standingIn(world, String(n).padStart(43, 'x'), n);
}

const results = fc.array(fc.tuple(fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 4 }), fc.boolean()));
const seasonOf = (played: [string[], boolean][], from = newSeason('Club')) =>
  played.reduce((season, [names, revealed], n) => withGame(season, game(n, names, revealed)), from);
const pointsIn = (season: Season) =>
  Object.fromEntries(tableOf(season, 'en').rows.map(({ name, points }) => [name, points]));

test('the first three places score 5, 3 and 2, and any other crew 1', () => {
  expect([1, 2, 3, 4, 24, null].map(pointsFor)).toEqual([5, 3, 2, 1, 1, 1]);
});

test('first places settle a tie, and crews that are still level share a place', () => {
  const scores = [
    [3, 3],
    [5, 1],
    [1, 5],
    [2, null],
  ];
  const crews = scores.map(
    (own, n) => ({ number: n + 1, name: null, colour: 'sky', emblem: 'star', scores: own }) as const,
  );
  expect(rankedRows(crews).map(({ number, place }) => [number, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
    [4, 4],
  ]);
});

test('a crew has the sum of its revealed games, however often they are told, stored or merged', () => {
  fc.assert(
    fc.property(results, fc.nat(), (played, cut) => {
      const due: Record<string, number> = {};
      for (const [names, revealed] of played) {
        if (revealed) for (const [place, name] of names.entries()) due[name] = (due[name] ?? 0) + [5, 3, 2, 1][place];
      }
      const early = seasonOf(played.slice(0, cut % (played.length + 1)));
      const season = seasonOf(played, early);
      expect(pointsIn(season)).toEqual(due);
      expect(seasonFrom(seasonText(season))).toEqual(season);
      for (const same of [seasonOf(played, season), merged(early, season), merged(season, early)]) {
        expect(tableOf(same, 'en')).toEqual(tableOf(season, 'en'));
      }
      expect(season.games.reduce((left, { mark }) => withoutGame(left, mark), season).crews).toEqual([]);
    }),
    RUNS,
  );
});

test('an unrevealed game changes no table, whoever has won it', () => {
  fc.assert(
    fc.property(results, fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 4 }), (played, names) => {
      const season = seasonOf(played);
      expect(tableOf(withGame(season, game(played.length, names, false)), 'it')).toEqual(tableOf(season, 'it'));
    }),
    RUNS,
  );
});

test('a season’s text with any character changed, or cut short, never reads as another season', () => {
  const text = seasonText(seasonOf([[NAMES.slice(0, 3), true]]));
  for (let at = 0; at < text.length; at++) {
    const changed = text.slice(0, at) + (text[at] === '2' ? '3' : '2') + text.slice(at + 1);
    for (const damaged of [changed, text.slice(0, at)]) expect(() => seasonFrom(damaged)).toThrow(/^(damaged|newer)$/);
  }
});
