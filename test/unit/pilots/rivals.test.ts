import { describe, expect, test } from 'vitest';
import { type Case, cell, phasers, torpedoes } from '../../support/rules/game.ts';
import { againstComputer } from '../../support/rules/rival.ts';

describe('an escort', () => {
  const convoy = (more = {}, strength?) =>
    againstComputer(
      {
        ships: {
          a: { at: 'K10', power: { radar: 6 }, goal: 'protect: w, turns: 12' },
          b: { at: 'N10', limits: { hull: 30 }, facing: 'W', power: { radar: 4 } },
          w: { at: 'L10', control: 'master', class: 'freighter' },
          ...more,
        },
      },
      strength,
    );
  const BYSTANDER = { c: { at: 'L9', facing: 'S' } };

  test('fires on the ship that shells its ward, and not on a bystander', () => {
    const { rounds, volleys } = convoy(BYSTANDER);
    rounds(3, { b: { radar: 2, turrets: 3, action: torpedoes(3, 'w') } });
    expect(new Set(volleys())).toEqual(new Set(['B']));
  });

  test('suspects an unarmed ship that is alone with the ward as it bleeds', () => {
    const { round, volleys } = convoy();
    round({ b: { action: phasers(2, 'w') } });
    round();
    expect(volleys()).toEqual(['B']);
  });

  test('leaves an armed ship alone while the ward is whole', () => {
    const { rounds, volleys } = convoy(BYSTANDER);
    rounds(4, { b: { turrets: 5 } });
    expect(volleys()).toEqual([]);
  });

  test('of cadets notices nothing', () => {
    const { rounds, volleys } = convoy({}, 'cadet');
    rounds(3, { b: { turrets: 5, action: torpedoes(5, 'w') } });
    expect(volleys()).toEqual([]);
  });
});

describe('a veteran', () => {
  const thirsty = (a: object, b: object = {}) => {
    const ships = { a: { at: 'C3', goal: 'reach: Z26', ...a }, b: { at: 'E4', ...b } };
    const table = againstComputer({ ships, tuning: { repelled: 0 } });
    table.round();
    return table.game.told('a', 'partyBack');
  };

  test('that is short of fuel boards an open ship for it', () => {
    expect(thirsty({ energy: 70 })).toHaveLength(1);
  });

  test('does not if it has enough, or if the ship is shielded or dry', () => {
    expect(thirsty({ energy: 400 })).toEqual([]);
    expect(thirsty({ energy: 70 }, { power: { shields: 1 } })).toEqual([]);
    expect(thirsty({ energy: 70 }, { energy: 5 })).toEqual([]);
  });

  test('salvages a wreck that its course passes, at no cost in time', () => {
    const { game, rounds } = againstComputer({
      ships: { a: { at: 'A5', power: { radar: 6 }, goal: 'reach: S5' } },
      things: { hulk: { kind: 'wreck', at: 'G5', energy: 80 } },
    });
    rounds(3);
    expect(game.told('a', 'salvaged')).toHaveLength(1);
    expect(game.world.finishers).toEqual(['a']);
  });

  test('shoots a ship out of the only berth', () => {
    const { game, round, rounds, volleys } = againstComputer({
      ships: { b: { at: 'K10', hull: 4 }, a: { at: 'G10', power: { radar: 5 }, goal: 'orbit: p' } },
      things: { p: { kind: 'planet', at: 'K10', charted: true, berths: 1 } },
    });
    round({ b: { radar: 1, orbit: 'p' } });
    rounds(6);
    expect(volleys()).toContain('B');
    expect(game.world.finishers).toEqual(['a']);
  });

  test('with little hull left flies slower among debris than in clear space', () => {
    const speed = (chance: number) => {
      const ships = { a: { at: 'A5', hull: 7, goal: 'reach: S5' } };
      const { game, round } = againstComputer({ ships, tuning: { debris: { chance, hits: 3 } } });
      round();
      return game.ship('a').power;
    };
    expect(speed(0)).toMatchObject({ speed: 6 });
    expect(speed(30)).toMatchObject({ speed: 3, radar: 4 });
  });
});

describe('bargains', () => {
  function dealing(scene: Case, terms: object) {
    const table = againstComputer({ table: { radio: 'master' }, ...scene });
    const { game } = table;
    game.master({ type: 'openChannel', ship: 'a', from: 'b' });
    game.crew('b', { type: 'offer', channel: '1', ...terms });
    game.crew('a', { type: 'accept', offer: game.view('a').offers[0].id });
    game.crew('b', { type: 'hangUp', channel: '1' });
    return table;
  }
  const promise = (game) => game.view('a').deals[0].ours.state;

  test('a crew goes out of its way to hand over what it has promised', () => {
    const ships = {
      a: { at: 'F8', power: { radar: 6 }, goal: 'reach: Z8' },
      b: { at: 'C8', energy: 50, power: { radar: 6 } },
    };
    const { game, rounds } = dealing({ ships }, { ask: { energy: 40 } });
    rounds(2);
    expect([promise(game), game.told('b', 'received')]).toMatchObject(['kept', [{ amount: 40 }]]);
  });

  test('it breaks its word if keeping it would cost the lead', () => {
    const a = {
      at: 'F8',
      power: { radar: 6 },
      cargo: ['Heart'],
      goal: 'carry: Heart, to: Z8, turns: 5, announce: true',
    };
    const { game, rounds } = dealing({ ships: { b: { at: 'C8', energy: 50 }, a } }, { ask: { energy: 40 } });
    rounds(7);
    expect(promise(game)).toBe('broken');
  });

  test('a stranded crew that has been promised energy waits for it', () => {
    const ships = { b: { at: 'C8' }, a: { at: 'F8', energy: 0, goal: 'reach: Z8' } };
    const { game, rounds } = dealing({ ships }, { give: { energy: 100 } });
    rounds(5);
    expect(game.told('a', 'shipLost')).toEqual([]);
    rounds(3);
    expect(game.told('a', 'shipLost')).toMatchObject([{ abandoned: true }]);
  });

  test('it looks first where it has been told that its goal is', () => {
    const scene = {
      ships: { b: { at: 'L13' }, a: { at: 'M13', goal: 'orbit: p' } },
      things: { p: { kind: 'planet', at: 'Y2' } },
    };
    const { game, rounds } = dealing(scene, { give: { place: { kind: 'planet', at: cell('Y2') } } });
    rounds(5);
    expect(game.world.finishers).toEqual(['a']);
  });

  const calling = (goal: string) => {
    const table = againstComputer({
      ships: { b: { at: 'M20', energy: 0, power: { radar: 0 } }, a: { at: 'M12', goal } },
      things: { p: { kind: 'planet', at: 'A1' } },
    });
    table.game.crew('b', { type: 'distress' });
    table.game.duty();
    table.rounds(3);
    return table.game;
  };

  test('it answers a distress call when it has something to ask in return', () => {
    const game = calling('orbit: p');
    expect(game.told('b', 'offered')).toMatchObject([{ give: { place: { kind: 'planet' } } }]);
    expect(game.told('b', 'offered')[0].get.energy).toBeGreaterThan(0);
  });

  test('and flies on when it has not', () => {
    expect(calling('sequence: [{ reach: M1 }, { reach: Z1 }]').told('b', 'go')).toEqual([]);
  });
});
