import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { hunt } from '../../../src/pilots/fighting.ts';
import type { Mind, Style } from '../../../src/pilots/mind.ts';
import { supplied } from '../../../src/pilots/supply.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import type { Setup } from '../../../src/rules/model/setup.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import { shipById } from '../../../src/rules/step.ts';
import { playThrough } from '../../../src/simulator/game.ts';
import { setupFor, trialOf } from '../../../src/simulator/redraw.ts';
import { soundScenario } from '../../support/scenario.ts';

const SIZES = [3, 4, 5, 6];
const SEEDS = Array.from({ length: 24 }, (_, n) => n + 1);

function gamesOf(file: string, crews: number) {
  const { text } = shippedScenarios().find(({ name }) => name === file);
  const tried = trialOf(text, soundScenario(text, { crews }));
  return SEEDS.map((seed) => setupFor(tried, seed));
}

const crewsOf = ({ ships }: Setup) => ships.filter(({ mission }) => mission);
const traitorOf = ({ drawn }: Setup) => drawn.roles.find(({ id }) => id === 'traitor').ship;
const english = (text) => inLanguage(text, 'en');

/** The other crews that start with an item that this one must carry somewhere. */
function suppliersOf(setup: Setup, { mission }: Setup['ships'][number]) {
  const needed = objectivesOf(mission.goal).flatMap((goal) => (goal.type === 'carry' ? english(goal.item) : []));
  return crewsOf(setup).filter(({ cargo }) => cargo.some((item) => needed.includes(english(item))));
}

describe.each([
  ['the-esperia', 1],
  ['the-convoy', 2],
])('%s', (file, suppliers) => {
  test.each(SIZES)('with %i crews, each briefing names the ships that have what the crew needs', (crews) => {
    for (const setup of gamesOf(file, crews)) {
      for (const ship of crewsOf(setup)) {
        const found = suppliersOf(setup, ship);
        expect(found).toHaveLength(suppliers);
        expect(found).not.toContain(ship);
        for (const { name } of found) expect(english(ship.mission.briefing)).toContain(english(name));
      }
    }
  });
});

describe('the traitor of the-convoy', () => {
  const games = gamesOf('the-convoy', 3);

  /** It shells the barge until that round, and then plays as a veteran. */
  function shelling(setup: Setup, until: number, others: typeof DOCTRINES.veteran | null) {
    const order = (mind: Mind) => {
      const barge = mind.chart.find(({ name, kind }) => name === 'Cerere' && kind === 'ship');
      return barge && mind.view.round <= until ? supplied(mind, hunt(mind, barge), 0) : undefined;
    };
    const style = { doctrine: DOCTRINES.veteran, order } as Style;
    const duties = playThrough(setup, 1, (id) => (id === traitorOf(setup) ? style : others));
    return [...duties].map(({ decision }) => decision.world);
  }
  const bargeOf = (world) => shipById(world, 'cerere');

  test('may be any ship', () => {
    expect(new Set(games.map(traitorOf)).size).toBe(3);
  });

  test('cannot sink the barge instead of escorting it, even if nobody defends her', () => {
    const worlds = shelling(games[0], Infinity, null);
    const end = worlds.at(-1);
    expect(bargeOf(end).hull).toBeLessThan(bargeOf(worlds[0]).hull - 30);
    expect(end.beats ?? []).not.toContain('bomb');
    expect(end.finishers).toEqual([]);
  });

  test('gains nothing by shelling her before the bomb goes off', () => {
    const [shelled, spared] = [6, 0].map((until) => {
      const worlds = shelling(games[0], until, null);
      const blast = worlds.findIndex(({ beats = [] }) => beats.includes('bomb'));
      return { before: bargeOf(worlds[blast - 1]).hull, after: bargeOf(worlds[blast]).hull };
    });
    expect(shelled.before).toBeLessThan(spared.before - spared.after);
    expect(shelled.after).toBe(spared.after);
  });
});
