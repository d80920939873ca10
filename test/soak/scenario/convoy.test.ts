import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { hunt } from '../../../src/pilots/fighting.ts';
import type { Mind, Style } from '../../../src/pilots/mind.ts';
import { supplied } from '../../../src/pilots/supply.ts';
import { decide, type Decision } from '../../../src/rules/decide.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import type { Setup } from '../../../src/rules/model/setup.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import { shipById } from '../../../src/rules/step.ts';
import { type Games, readGames, type Scenario } from '../../../src/scenario/read.ts';
import { playThrough } from '../../../src/simulator/game.ts';

const SIZES = [3, 4, 5, 6];
/** What the bomb leaves of the barge. */
const HULL_LEFT = 8;
const SEEDS = Array.from({ length: 12 }, (_, n) => n + 1);

function gamesOf(file: string, crews: number) {
  const { text } = shippedScenarios().find(({ name }) => name === file);
  const games = readGames(text) as Games;
  return SEEDS.map((seed) => (games.game({ crews, seed }) as Scenario).setup);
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

  /** It shells the barge until that round, and then plays as a veteran. The other crews give no orders. */
  function shelling(setup: Setup, until: number) {
    const order = (mind: Mind) => {
      const barge = mind.chart.find(({ name, kind }) => name === 'Cerere' && kind === 'ship');
      return barge && mind.view.round <= until ? supplied(mind, hunt(mind, barge), 0) : undefined;
    };
    const style = { doctrine: DOCTRINES.veteran, order } as Style;
    const duties = playThrough(setup, 1, (id) => (id === traitorOf(setup) ? style : null));
    return [...duties].map(({ decision }) => decision.world);
  }
  const bargeOf = (world) => shipById(world, 'cerere');

  test('may be any ship', () => {
    expect(new Set(games.map(traitorOf)).size).toBe(3);
  });

  test('is named to everybody by a right accusation, which spares the accuser its seal', () => {
    const [setup] = games;
    const accuser = crewsOf(setup).find(({ id }) => id !== traitorOf(setup));
    const objective = objectivesOf(accuser.mission.goal).findIndex(({ type }) => type === 'judge');
    const [started] = playThrough(setup, 1, null);
    const command = { type: 'tick', ship: accuser.id, objective, done: true } as const;
    const { world, events } = decide(started.decision.world, { by: 'master', command }) as Decision;
    const name = english(shipById(world, traitorOf(setup)).name);
    const told = events.filter(({ news }) => news.type === 'message' && english(news.said).includes(name));
    expect(told.map(({ to }) => to)).toEqual(expect.arrayContaining(crewsOf(setup).map(({ id }) => id)));
    const goal = shipById(world, accuser.id).mission.goal;
    expect(objectivesOf(goal)).toMatchObject([{ type: 'escort' }, { type: 'hold', need: 2 }]);
  });

  test('is one of the two ships that the anonymous letter names, and not always the first', () => {
    const places = gamesOf('the-convoy', 4).map((setup) => {
      const letter = setup.twists.find(({ when }) => when.type === 'twist' && english(when.name).includes('anonymous'));
      const words = english(letter.effects[0].text);
      const named = crewsOf(setup).filter(({ name }) => words.includes(english(name)));
      expect(named).toHaveLength(2);
      const inOrder = named.toSorted((a, b) => words.indexOf(english(a.name)) - words.indexOf(english(b.name)));
      return inOrder.findIndex(({ id }) => id === traitorOf(setup));
    });
    expect(new Set(places)).toEqual(new Set([0, 1]));
  });

  test('cannot sink the barge instead of escorting it, even if nobody defends her', () => {
    const worlds = shelling(games[0], Infinity);
    const end = worlds.at(-1);
    expect(bargeOf(end).hull).toBeLessThan(bargeOf(worlds[0]).hull - 20);
    expect(end.beats ?? []).not.toContain('bomb');
    expect(end.finishers).toEqual([]);
  });

  test('gains nothing by shelling her before the bomb goes off', () => {
    // A script cannot bargain, so it starts with the seals that it would have had to ask for.
    const [setup] = games;
    const cargo = crewsOf(setup).flatMap((ship) => ship.cargo);
    const ships = setup.ships.map((ship) => (ship.id === traitorOf(setup) ? { ...ship, cargo } : ship));
    const worlds = shelling({ ...setup, ships }, 7);
    const blast = worlds.findIndex(({ beats = [] }) => beats.includes('bomb'));
    const [whole, before, after] = [0, blast - 1, blast].map((n) => bargeOf(worlds[n]).hull);
    expect(whole - before).toBeGreaterThan(0);
    expect(after).toBe(HULL_LEFT);
  });
});
