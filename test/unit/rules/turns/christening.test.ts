import { describe, expect, onTestFinished, test } from 'vitest';
import { commandSchema } from '../../../../src/protocol/commands.ts';
import { COLOURS, EMBLEMS, withLiveries } from '../../../../src/rules/model/livery.ts';
import { crewViewOf, logOf } from '../../../../src/table/audience-views.ts';
import type { Seated } from '../../../../src/table/seats/identity.ts';
import type { Asked } from '../../../support/server/client.ts';
import { refusalOf, Sitting } from '../../../support/table/sitting.ts';

const SCENARIO = `format: 1
title: Names
map: { width: 20, height: 20 }
ships:
  - id: daga
    name: Daga
    at: A1
    mission: { briefing: { it: 'Fuggite dall’$elmo e cercate $moon.', en: 'Flee the $elmo and find $moon.' } }
  - id: elmo
    name: Elmo
    at: B1
    mission: { briefing: { it: 'La $daga mente: date la caccia alla $daga.', en: 'Hunt the $daga.' } }
  - { id: lurker, name: Nibbio, control: master, at: T20 }
things:
  - { id: moon, kind: planet, name: Selene, at: P16 }
  - { id: home, kind: planet, name: Ocra, at: K10, charted: true }`;

function sit() {
  const game = new Sitting(SCENARIO);
  onTestFinished(() => game.close());
  const refusal = (who: string, command: Asked) => refusalOf(() => game.give(who, command));
  return {
    game,
    refusal,
    christen: (who: string, name: string) => refusal(who, { type: 'christen', name }),
    italian: (ship: string) => crewViewOf(game.table, ship, 'it'),
    toRound: (round: number) => {
      if (game.table.world.status === 'lobby') game.give('master', { type: 'start' });
      while (game.table.world.round < round) game.play();
    },
  };
}

describe('C8: a crew names its ship', () => {
  test.each([
    ['Freccia', 'La Freccia mente: date la caccia alla Freccia.', 'Hunt the Freccia.'],
    ['Aurora', 'L’Aurora mente: date la caccia all’Aurora.', 'Hunt the Aurora.'],
    ['Il Lampo', 'Il Lampo mente: date la caccia al Lampo.', 'Hunt the Il Lampo.'],
    ['Gli Squali', 'La nave degli Squali mente: date la caccia agli Squali.', 'Hunt the Gli Squali.'],
    ['The Pearl', 'La The Pearl mente: date la caccia alla The Pearl.', 'Hunt the Pearl.'],
    ['$elmo {{x}}', 'La $elmo {{x}} mente: date la caccia alla $elmo {{x}}.', 'Hunt the $elmo {{x}}.'],
  ])('C8: “%s” goes into its rival’s briefing, with the article that suits it', (name, it, en) => {
    const { game, christen, italian } = sit();
    expect(christen('daga', name)).toBeNull();
    expect([italian('elmo').mission?.briefing, game.view('elmo').mission?.briefing]).toEqual([it, en]);
    expect(game.view('elmo').crews.map((crew) => crew.name)).toEqual([name, 'Elmo']);
  });

  test('C8: an elided article is written out again for a name that needs it', () => {
    const { christen, italian } = sit();
    christen('elmo', 'Tempesta');
    expect(italian('daga').mission?.briefing).toBe('Fuggite dalla Tempesta e cercate Selene.');
  });

  test('C8: a name is refused only for what the crew already knows', () => {
    const { christen } = sit();
    for (const known of ['ELMO', 'l’èlmo!', 'Ocra', 'Selene', 'Master'])
      expect(christen('daga', known)).toBe('nameTaken');
    expect(christen('daga', '?!')).toBe('nameUnsayable');
    expect(christen('daga', 'Nibbio')).toBeNull();
    expect(christen('elmo', 'Selene')).toBeNull();
  });

  test('C8: only the commander names it', () => {
    const { game } = sit();
    const navigator = game.join('daga', ['navigator']);
    expect(refusalOf(() => game.table.submit(navigator, { id: '1', type: 'christen', name: 'Mia' }))).toBe(
      'notCommander',
    );
  });

  test('C8: in the first round everybody is told, charts follow, and after it only the Master may', () => {
    const { game, christen, refusal, toRound } = sit();
    toRound(1);
    christen('daga', 'Aurora');
    expect(logOf(game.table, 'elmo', 0, 'it').at(-1)?.text).toBe('La Daga ora si chiama «Aurora».');
    expect(game.view('elmo').sheet.contacts.map(({ name }) => name)).toEqual(['Aurora']);
    toRound(2);
    expect(christen('daga', 'Elmetto')).toBe('namingClosed');
    expect(refusal('daga', { type: 'christen', name: 'Aurora', emblem: 'paw' })).toBeNull();
  });

  test('C8: in the lobby a rival on paper is told, since its briefing cannot follow', () => {
    const { game, christen } = sit();
    game.give('master', { type: 'paper', ship: 'elmo', on: true });
    christen('daga', 'Aurora');
    expect(game.master.queue).toMatchObject([{ kind: 'carry', ship: { id: 'elmo' }, news: [{ type: 'renamed' }] }]);
  });

  test('C8: with no Master it can be changed at any time', () => {
    const { game, christen, toRound } = sit();
    game.give('master', { type: 'settings', settings: { radio: 'auto', boarding: 'auto' } });
    toRound(3);
    expect(christen('daga', 'Aurora')).toBeNull();
  });

  test.each<Asked>([
    { type: 'nameShip', ship: 'daga', name: 'Rondine' },
    { type: 'edit', thing: 'daga', changes: { name: 'Rondine' } },
  ])('C8: the Master’s $type overrules it, through an undo, until the Master relents', (overruling) => {
    const { game, christen, toRound } = sit();
    christen('daga', 'Parolaccia');
    toRound(1);
    game.play();
    game.give('master', overruling);
    game.give('master', { type: 'undo' });
    expect(JSON.stringify(game.view('elmo'))).not.toContain('Parolaccia');
    expect(game.view('elmo').mission?.briefing).toBe('Hunt the Rondine.');
    expect(game.log('elmo').map(({ text }) => text)).toContain('The ship of crew 1 is now called “Rondine”.');
    expect(christen('daga', 'Parolaccia')).toBe('nameLocked');
    game.give('master', { type: 'nameShip', ship: 'daga', locked: false });
    expect(christen('daga', 'Colomba')).toBeNull();
  });

  test('C8: what is chosen before or in practice stays, in it and after it', () => {
    const { game, christen } = sit();
    game.give('daga', { type: 'christen', colour: 'teal' });
    game.give('master', { type: 'practise' });
    game.give('daga', { type: 'christen', emblem: 'paw' });
    christen('daga', 'Aurora');
    const chosen = { name: 'Aurora', colour: 'teal', emblem: 'paw', named: true };
    expect(game.view('elmo').crews[0]).toMatchObject(chosen);
    game.give('master', { type: 'reset' });
    expect(game.view('elmo').crews[0]).toMatchObject(chosen);
    expect(game.view('elmo').mission?.briefing).toBe('Hunt the Aurora.');
  });
});

describe('C8: liveries', () => {
  test('C8: a crew that has not chosen gives way, and one that has does not', () => {
    const { game, refusal } = sit();
    game.give('elmo', { type: 'christen', colour: 'amber', emblem: 'star' });
    expect(game.view('daga').crews.map(({ colour, emblem }) => [colour, emblem])).toEqual([
      ['sky', 'moon'],
      ['amber', 'star'],
    ]);
    expect(refusal('daga', { type: 'christen', name: 'Aurora', colour: 'amber' })).toBe('liveryTaken');
    expect(game.view('daga').ship.name).toBe('Daga');
  });

  test('C8: twenty-four crews that choose nothing all look different', () => {
    const liveries = withLiveries(Array.from({ length: 24 }, (_, n) => ({ number: n + 1 })));
    expect(new Set(liveries.map(({ colour, emblem }) => colour + emblem)).size).toBe(24);
    expect(liveries.slice(0, COLOURS.length).map(({ colour }) => colour)).toEqual(COLOURS);
    expect(liveries.slice(0, EMBLEMS.length).map(({ emblem }) => emblem)).toEqual(EMBLEMS);
  });
});

describe('C8: players’ names', () => {
  test('C8: everybody sees them, a change of roles keeps them, and the Master’s word is final', () => {
    const { game } = sit();
    const seat = game.table.join('daga', { roles: ['science'], title: null, player: 'Anna' });
    const seated: Seated = { kind: 'seat', ship: 'daga', seat };
    expect(logOf(game.table, 'daga', 0, 'it').at(-1)?.text).toBe(
      'Anna sale a bordo della Daga (Ufficiale Scientifico).',
    );
    game.table.changePost(seated, { roles: ['tactical'], title: null });
    game.give('master', { type: 'listPlayers', ship: 'daga', players: ['Ugo', 'Anna'] });
    expect(game.view('elmo').crews[0]?.players).toEqual([
      { name: 'Anna', roles: ['tactical'] },
      { name: 'Ugo', roles: [] },
    ]);
    game.give('master', { type: 'namePlayer', ship: 'daga', seat: seat.id, player: 'Ada' });
    const renaming = (player: string | null) => () =>
      game.table.changePost(seated, { roles: ['science'], title: null, player });
    expect(['Anna', null, 'Ada'].map((player) => refusalOf(renaming(player)))).toEqual([
      'nameLocked',
      'nameLocked',
      null,
    ]);
  });

  test.each([
    ['  Stella \n\t Polare ', 'Stella Polare'],
    ['\u202EAurora\u0000\uFDD0', 'Aurora'],
    [`Z${'\u0336'.repeat(40)}`, `Z${'\u0336'.repeat(3)}`],
    ['星の船', '星の船'],
    [' \u200B ', undefined],
    ['x'.repeat(25), undefined],
  ])('C8: %j is taken as %j', (name, tidy) => {
    const { data } = commandSchema.safeParse({ id: '1', type: 'christen', name });
    expect(data && 'name' in data ? data.name : undefined).toBe(tidy);
  });
});
