import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName } from '../../../src/rules/model/space.ts';
import { CLASS_NAMES, CLASSES } from '../../../src/rules/model/tuning.ts';
import { flight } from '../../support/rules/flight.ts';
import { scenarioOf } from '../../support/scene.ts';
import { fewestTurns, type Trip } from './best-possible.ts';

const RUNS = Number(process.env.PLANCIA_SEEDS ?? 30);
const SIDE = 18;
const LONGEST = 25;
const KINDS = { reach: 'cell', orbit: 'planet', land: 'planet', dock: 'station' } as const;

const trips = fc
  .record({
    model: fc.constantFrom(...CLASS_NAMES),
    energy: fc.integer({ min: 40, max: 300 }),
    cells: fc.uniqueArray(fc.nat(SIDE * SIDE - 1), { minLength: 7, maxLength: 7 }),
    types: fc.array(fc.constantFrom('reach', 'orbit', 'dock'), { minLength: 2, maxLength: 4 }),
    lands: fc.boolean(),
    planets: fc.nat(2),
    need: fc.constantFrom('sequence', 'all', 'most'),
  })
  .map(({ model, energy, cells, types, lands, planets, need }) => {
    const [start, ...spots] = cells.map((n) => ({ x: n % SIDE, y: Math.floor(n / SIDE) }));
    const errands = types.map((type, place) => ({ type: lands && place === 0 ? 'land' : type, place }));
    const kinds = [...errands.map(({ type }) => KINDS[type]), ...Array(planets).fill('planet')];
    const places = kinds.map((kind, n) => ({ ...spots[n], kind }));
    const needed = need === 'sequence' ? need : errands.length - Number(need === 'most');
    return { model, side: SIDE, start, limits: CLASSES[model], energy, places, errands, need: needed };
  });

function scenario({ model, start, energy, places, errands, need }: Trip & { model: string }) {
  const goals = errands.map(({ type, place }) => ({
    [type]: type === 'reach' ? cellName(places[place]) : `p${place}`,
  }));
  const goal = need === 'sequence' ? { sequence: goals } : { atLeast: need, of: goals };
  const things = places.flatMap((place, n) =>
    place.kind === 'cell' ? [] : [[`p${n}`, { kind: place.kind, at: cellName(place), charted: true }]],
  );
  return scenarioOf({
    map: { width: SIDE, height: SIDE },
    table: { lastRound: LONGEST + 5 },
    ships: { a: { class: model, at: cellName(start), energy, goal } },
    things: Object.fromEntries(things),
  });
}

test('a veteran alone on a charted map finishes within a round of the best possible', () => {
  const lags: number[] = [];
  const voyage = fc.property(fc.noBias(trips), fc.nat(), (trip, seed) => {
    const best = fewestTurns(trip, LONGEST);
    fc.pre(best !== null);
    const { end } = flight(scenario(trip), 'veteran', seed);
    expect(end.finishers).toEqual(['a']);
    // Were it ever quicker, the search would not be exhaustive.
    expect([0, 1]).toContain(end.round - best);
    lags.push(end.round - best);
  });
  fc.assert(voyage, { seed: 1, numRuns: RUNS, endOnFailure: true });
  if (process.env.PLANCIA_SEEDS)
    console.log(`${lags.filter((lag) => lag === 0).length} of ${RUNS} were the best possible`);
}, 600_000);
