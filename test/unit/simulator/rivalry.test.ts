import { describe, expect, test } from 'vitest';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { NO_POWER } from '../../../src/rules/model/power.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { reportPage } from '../../../src/simulator/report/page.ts';
import { rivalryOf } from '../../../src/simulator/rivalry/figures.ts';
import { targetsOf } from '../../../src/simulator/rivalry/targets.ts';
import { simulate } from '../../../src/simulator/simulate.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { trialOf as triedOf } from '../../../src/simulator/redraw.ts';
import { gamesIn, usualProbes } from '../../../src/simulator/trial.ts';
import { translator } from '../../../src/words/translator.ts';
import { sector } from '../../support/rules/flight.ts';
import { setupOf } from '../../support/scenario.ts';

/** A game in which `a` gives these orders, one a round, and then sits with its radar on. Every other crew is idle. */
function scripted(ships: string[], orders: object[], things: string[] = []) {
  const order = ({ view }) => ({ power: { ...NO_POWER, radar: 3 }, ...orders[view.round - 1] });
  const crews = (ship: string) => (ship === 'a' ? { doctrine: DOCTRINES.cadet, order } : null);
  return playGame(setupOf(sector(ships, things, 4)), 1, crews);
}

const doing = (type: string, more = {}) => ({ action: { type, contact: '1', ...more } });
const FIRE = doing('fire', { weapon: 'phaser', count: 1 });
const kinds = ({ acts }) => acts.map(({ kind, round, by, at }) => `${round} ${by} ${kind} ${at}`);

describe('an act', () => {
  test('is a volley, a gift or a boarding, and never return fire', () => {
    const ships = ['id: a, at: B2, cargo: [Tea]', 'id: b, at: B2, energy: 100, power: { turrets: 1 }'];
    const game = scripted(ships, [
      FIRE,
      doing('give', { amount: 9 }),
      doing('deliver', { item: 'Tea' }),
      doing('board'),
    ]);
    expect(kinds(game)).toEqual(['1 a volley b', '2 a gift b', '3 a gift b', '4 a boarding b']);
  });

  test('is not a gift that does not fit, or a party that shields keep out', () => {
    const ships = ['id: a, at: B2', 'id: b, at: B2, power: { shields: 1 }'];
    expect(kinds(scripted(ships, [doing('give', { amount: 9 }), doing('board')]))).toEqual([]);
  });

  test('is not done to a ship of the Master’s', () => {
    const game = scripted(['id: a, at: B2', 'id: m, control: master, at: B2'], [FIRE, doing('board')]);
    expect([game.volleys.length, kinds(game)]).toEqual([1, []]);
  });
});

describe('of four turns, the empty ones are', () => {
  const east = { power: { ...NO_POWER, speed: 4, radar: 3 }, move: { type: 'course', to: { x: 5, y: 1 } } };
  const planet = (more = '') => [`id: p, kind: planet, at: H2${more}`];

  test.each([
    ['all, in empty space', [], [], [], 4],
    ['all but the one that finds a planet', [], [east], planet(), 3],
    ['all, if the planet was on the chart', [], [east], planet(', charted: true'), 4],
    ['all but one with an action', ['id: m, control: master, at: C2'], [FIRE], [], 3],
  ])('%s', (_, others, orders, things, empty) => {
    expect(scripted(['id: a, at: B2', ...others], orders, things).turns).toEqual({ played: 4, empty });
  });

  test('none for a crew that sees a rival, and all for the rival that sees nothing', () => {
    const { turns } = scripted(['id: a, at: B2', 'id: b, at: C2, power: { radar: 0 }'], []);
    expect(turns).toEqual({ played: 8, empty: 4 });
  });
});

describe('the figures', () => {
  const game = (winner: string | null, ...acts: string[]) => ({
    winner,
    rounds: 10,
    turns: { played: 20, empty: 3 },
    acts: acts.map((act) => act.split(' ')).map(([round, kind, at]) => ({ round: Number(round), kind, at })),
  });

  test('count a game as lively from three acts, and as varied only if it is lively', () => {
    const games = [
      game('a', '1 volley b', '2 deal b'),
      game('a', '1 volley b', '2 volley b', '3 volley b'),
      game(null, '1 volley b', '2 volley b', '3 gift b'),
    ];
    expect(rivalryOf(games, [])).toMatchObject({
      lively: { hits: 2, of: 3 },
      varied: { hits: 1, of: 2 },
      emptyTurns: { hits: 9, of: 60 },
      acts: { volley: 6, boarding: 0, gift: 1, deal: 1 },
    });
  });

  test.each([
    ['8 volley a', 1],
    ['10 boarding a', 1],
    ['7 volley a', 0],
    ['10 volley b', 0],
    ['10 gift a', 0],
  ])('count “%s” against a winner of round 10 %i times', (act, hits) => {
    expect(rivalryOf([game('a', act), game(null, act)], []).contested).toEqual({ hits, of: 1 });
  });

  test.each([
    ['racer', 35, { atMost: 0.35, met: true, sure: false }],
    ['racer', 36, { met: false, sure: false }],
    ['racer', 60, { met: false, sure: true }],
    ['hider', 36, { atMost: 0.5, met: true, sure: true }],
  ])('judge the %s’s %i wins in 100, among two crews', (style, wins, verdict) => {
    const summary = {
      ships: [{}, {}],
      rematches: { games: 0, wins: 0 },
      rivalry: rivalryOf([], []),
      styles: [{ style, ship: 'a', wins, games: 100 }],
      styleRoles: [],
    };
    expect(targetsOf(summary)).toMatchObject([{ figure: style, ship: 'a', ...verdict }]);
  });
});

describe('a trial', () => {
  const trialOf = (ships: string[], probes = {}) => {
    const setup = setupOf(sector(ships, [], 12));
    return { setup, games: 2, seed: 1, strength: 'veteran', probes: { ...usualProbes(setup, 2), ...probes } } as const;
  };
  const APART = [
    'id: a, at: B2, mission: { goal: { survive: 3 } }',
    'id: b, at: T20, mission: { goal: { survive: 9 } }',
  ];

  test('finds that a winner who meets nobody would have won just the same, in any style', () => {
    const summary = simulate(trialOf(APART));
    expect(summary.rivalry.alone).toEqual({ sooner: 0, same: 2, later: 0 });
    expect(summary.styles.map(({ style, ship, wins, games }) => `${style} ${ship} ${wins}/${games}`)).toEqual(
      ['racer', 'brawler', 'hider'].flatMap((style) => [`${style} a 1/1`, `${style} b 0/1`]),
    );
    expect(targetsOf(summary)[0]).toMatchObject({ figure: 'sameRound', share: 1, met: false });
  });

  test('finds that a winner who needs its rival’s help does not finish without it', () => {
    const helper = 'id: b, at: C2, mission: { goal: { sequence: [{ give: 50, to: a }, { survive: 9 }] } }';
    const helped = 'id: a, at: B2, energy: 100, mission: { goal: { gather: 50 } }';
    const { rivalry } = simulate(trialOf([helped, helper], { styles: [] }));
    expect(rivalry.alone).toEqual({ sooner: 0, same: 0, later: 2 });
  });

  test('plays only what is asked for, and judges only that', () => {
    const trial = trialOf(APART, { replays: 0, styles: ['hider'], styleGames: 3 });
    expect(gamesIn(trial)).toBe(8);
    const figures = targetsOf(simulate(trial)).map(({ figure }) => figure);
    expect(figures).toEqual(['lively', 'contested', 'emptyTurns', 'hider', 'hider']);
  });

  test.each([
    ['stays put', 'at: Z2', true],
    ['is drawn', 'at: $spot', false],
  ])('finds whether remembering pays, when the hiding place %s', (_, place, pays) => {
    const text = `{ format: 1, title: t, map: { width: 26, height: 26 }, table: { lastRound: 60 },
      ships: [{ id: a, at: L14, mission: { goal: { orbit: lair } } }, { id: b, at: N14, mission: { goal: { orbit: lair } } }],
      draws: [{ id: spot, from: A1, to: Z26 }],
      things: [{ id: lair, kind: planet, charted: false, ${place} }] }`;
    const probes = { replays: 0, styles: [], styleGames: 0, rematches: 60 };
    const summary = simulate({ ...triedOf(text, readScenario(text)), games: 1, seed: 1, strength: 'veteran', probes });
    expect(targetsOf(summary).find(({ figure }) => figure === 'rematch')).toMatchObject({ of: 60, met: !pays });
  });

  test('finds a role in which a style always wins, though shuffling hides it from the figures by ship', () => {
    const text = `{ format: 1, title: t, map: { width: 26, height: 26 }, ships: [{ id: a, at: B2 }, { id: b, at: T20 }],
      roles: [{ id: quick, name: Quick, mission: { goal: { survive: 2 } } },
              { id: slow, name: Slow, mission: { goal: { survive: 9 } } }] }`;
    const probes = { replays: 0, styles: ['hider'], styleGames: 12 } as const;
    const trial = { ...triedOf(text, readScenario(text)), games: 1, seed: 1, strength: 'veteran', probes } as const;
    const summary = simulate(trial);
    expect(targetsOf(summary).filter((target) => 'role' in target)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ figure: 'hider', role: 'quick', hits: 12, of: 12, met: false, sure: true }),
        expect.objectContaining({ figure: 'hider', role: 'slow', hits: 0, of: 12, met: true }),
      ]),
    );
    expect(reportPage(trial.setup, summary, translator('it'))).toContain('Vittorie del furtivo nel ruolo «Quick»');
  });

  test('of a lone crew has no rivals to measure', () => {
    const trial = trialOf(APART.slice(0, 1));
    expect([gamesIn(trial), targetsOf(simulate(trial))]).toEqual([2, []]);
  });

  test.each([
    ['en', 'The racer’s wins as Crew 1', 'Ignoring everyone pays'],
    ['it', 'Vittorie del corridore con l’equipaggio 1', 'Ignorare tutti conviene'],
  ])('has a page in %s with each figure, and advice for those that it misses', (language, ...phrases) => {
    const trial = trialOf(APART);
    const page = reportPage(trial.setup, simulate(trial), translator(language));
    for (const phrase of phrases) expect(page).toContain(phrase);
    expect(page.match(/<li data-met/g)).toHaveLength(10);
    expect(page).not.toMatch(/NaN|undefined|\{\{/);
  });
});
