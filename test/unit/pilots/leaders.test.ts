import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/rules/model/space.ts';
import { type Case, cell, torpedoes } from '../../support/rules/game.ts';
import { againstComputer } from '../../support/rules/rival.ts';

const FAR_ERRAND = 'sequence: [{ reach: A26 }, { reach: Z26 }, { reach: Z1 }]';
const prize = (to: string, turns = 3) => `carry: Heart, to: ${to}, turns: ${turns}, announce: true`;

describe('a crew that hears of a leader', () => {
  const holding = (goal: string, at: string, turns: number, strength?) => {
    const b = { at: 'M5', power: { shields: 1 }, goal: `hold: M5, turns: ${turns}, announce: true` };
    const table = againstComputer({ ships: { b, a: { at, goal } } }, strength);
    table.rounds(turns);
    return table;
  };

  test.each(['veteran', 'officer'])('as %ss, leaves a long errand to shoot it down', (strength) => {
    const { game, volleys } = holding(FAR_ERRAND, 'C5', 9, strength);
    expect(volleys()).toContain('B');
    expect(game.told('b', 'shipLost')).toHaveLength(1);
    expect(game.world.finishers).toEqual([]);
  });

  test('as cadets, flies on', () => {
    expect(holding(FAR_ERRAND, 'C5', 9, 'cadet').volleys()).toEqual([]);
  });

  test('races on if it will finish first', () => {
    const { game, volleys } = holding('reach: C23', 'C5', 4);
    expect([volleys(), game.world.finishers]).toEqual([[], ['a']]);
  });

  test('hunts if it would finish a turn too late', () => {
    expect(holding('reach: H26', 'H5', 4).volleys()).toContain('B');
  });

  test('keeps to its errand if the leader is out of reach', () => {
    const { game } = holding(FAR_ERRAND, 'M26', 3);
    expect(game.at('a')).toBe('A26');
  });
});

describe('a prize in a rival’s hold', () => {
  const scene = (b: object, a: object = {}, things = {}): Case => ({
    ships: {
      b: { at: 'M13', cargo: ['Heart'], goal: prize('Z1'), ...b },
      a: { at: 'C13', goal: prize('C13'), ...a },
    },
    things,
    tuning: { repelled: 0 },
  });

  test('is taken by boarding, with no shot fired, if its shields are down', () => {
    const { game, rounds, volleys } = againstComputer(scene({}));
    rounds(8);
    expect(game.told('a', 'partyBack')).toMatchObject([{ cargo: ['Heart'] }]);
    expect([volleys(), game.world.finishers]).toEqual([[], ['a']]);
  });

  test('is first shot for, if they are up', () => {
    const { game, rounds, volleys } = againstComputer(scene({ power: { shields: 1 } }));
    rounds(14);
    expect(volleys()).toContain('B');
    expect(game.world.finishers).toEqual(['a']);
  });

  test('is sought in the wreck once the radio says that it is lost, even before an earlier objective', () => {
    const goal = `sequence: [{ reach: A26 }, { ${prize('C13')} }]`;
    const { game, round, rounds } = againstComputer(scene({}, { at: 'E13', goal }));
    round({ b: { action: { type: 'abandon' } } });
    rounds(3);
    expect(game.told('a', 'partyBack')).toMatchObject([{ target: { kind: 'wreck' }, cargo: ['Heart'] }]);
    expect(game.told('a', 'objectiveDone')).toEqual([]);
  });

  test('is ambushed from under cloak on the way to its port', () => {
    const port = { port: { kind: 'planet', at: 'Y13', charted: true } };
    const { game, round } = againstComputer(scene({ at: 'A13', power: { radar: 6 } }, { at: 'Y17' }, port));
    for (const to of ['E13', 'I13', 'M13', 'Q13', 'U13']) {
      if (game.ship('a').cargo.length > 0) break;
      expect(game.sheet('b')).not.toContainEqual(expect.stringMatching(/^A at/));
      round({ b: { speed: 4, to } });
    }
    expect(game.told('a', 'cloak')).toMatchObject([{ on: true }, { on: false }]);
    expect(game.ship('a').cargo).toEqual(['Heart']);
  });

  test('is not crawled after by a hulk, whose crew takes to its pod', () => {
    const { game, round } = againstComputer(scene({ power: { shields: 6 } }, { at: 'J13', hull: 1 }));
    round();
    expect(game.told('a', 'shipLost')).toMatchObject([{ abandoned: true }]);
  });

  test('keeps a pod near, when the only station is far away', () => {
    const station = { s: { kind: 'station', at: 'A1', charted: true } };
    const { game, rounds } = againstComputer(scene({ power: { shields: 6 } }, { at: 'T20', energy: 0 }, station));
    while (game.told('a', 'rescued').length === 0) rounds(1);
    expect(distance(game.ship('a').at, cell('M13'))).toBeLessThanOrEqual(2);
  });
});

test('a prize that has yet to appear is waited for near its hint', () => {
  const { game, rounds } = againstComputer({
    ships: { a: { at: 'H13', goal: `${prize('A1')}, near: M13` }, b: { at: 'Z26' } },
    events: '{ when: { round: 30 }, then: { item: Heart, to: b } }',
  });
  rounds(5);
  expect(game.at('a')).toBe('M13');
  rounds(5);
  expect(game.at('a')).not.toBe('M13');
});

describe('a crew that leads', () => {
  const leading = (a: object, b: object, tuning = {}) =>
    againstComputer({ ships: { a: { at: 'C13', cargo: ['Heart'], goal: prize('U13'), ...a }, b }, tuning });

  test('keeps a shield up though it sees nobody', () => {
    const { game, rounds } = leading({}, { at: 'Z26' });
    rounds(6);
    expect(game.world.finishers).toEqual(['a']);
    expect(Math.min(...game.told('a', 'moved').map(({ power }) => power.shields))).toBeGreaterThan(0);
  });

  test('cloaks to pass a rival, and surfaces to arrive', () => {
    const { game, rounds } = leading({ power: { radar: 6 } }, { at: 'H14' });
    rounds(6);
    expect(game.told('a', 'cloak')).toMatchObject([{ on: true }, { on: false }]);
    expect(game.told('a', 'hiddenFromGoal')).toEqual([]);
    expect(game.world.finishers).toEqual(['a']);
  });

  test('does not cloak with the energy that it needs to get there', () => {
    const { game, rounds } = leading({ power: { radar: 6 }, energy: 90 }, { at: 'H14' });
    rounds(3);
    expect(game.told('a', 'cloak')).toEqual([]);
  });

  test('makes first for the planet at which it has seen no rival', () => {
    const goal = `sequence: [{ all: [{ orbit: north }, { orbit: south }] }, { ${prize('U13')} }]`;
    const things = { north: 'kind: planet, at: C9, charted: true', south: 'kind: planet, at: C17, charted: true' };
    const firstCall = (rival: string) => {
      const a = { at: 'C13', cargo: ['Heart'], power: { radar: 6 }, goal };
      const { game, round } = againstComputer({ ships: { a, b: { at: rival } }, things });
      round();
      return game.at('a');
    };
    expect(['D9', 'D17'].map(firstCall)).toEqual(['C17', 'C9']);
  });

  test('goes to its goal though a rival waits there, and does not put that off by refuelling', () => {
    const { game, round } = againstComputer({
      ships: { a: { at: 'Q13', cargo: ['Heart'], power: { radar: 6 }, goal: prize('U13') }, b: { at: 'V13' } },
      things: { p: 'kind: planet, at: Q14, charted: true' },
    });
    round();
    expect(game.at('a')).toBe('U13');
  });

  test('spares a ship that is only passing, and fires on one that has come armed', () => {
    const shots = (turrets: number) => {
      const a = { at: 'U13', power: { radar: 4 }, goal: prize('U13', 4) };
      const { rounds, volleys } = leading(a, { at: 'U15', power: { turrets } });
      rounds(3);
      return volleys().length;
    };
    expect(shots(0)).toBe(0);
    expect(shots(1)).toBeGreaterThan(0);
  });

  test('sits out its turns under fire, bow on and shields high', () => {
    const { game, round } = leading(
      { at: 'U13', goal: prize('U13', 4) },
      { at: 'U16', power: { radar: 4, turrets: 1 } },
    );
    for (let n = 0; n < 4; n++) round({ b: { action: torpedoes(1, 'a') } });
    expect(game.told('a', 'struck').at(-1).factors).toMatchObject({ side: 'fore', stop: 75 });
    expect([game.at('a'), game.world.finishers]).toEqual(['U13', ['a']]);
  });
});
