import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pilotView } from '../../../src/pilots/automation.ts';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { mindOf } from '../../../src/pilots/mind.ts';
import { mentions } from '../../../src/pilots/radio/cues.ts';
import { promises } from '../../../src/pilots/radio/trust.ts';
import { wares } from '../../../src/pilots/radio/wares.ts';
import { cellName } from '../../../src/rules/model/space.ts';
import { shipById } from '../../../src/rules/step.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { luckOf } from '../../../src/simulator/generator/luck.ts';
import { LINES } from '../../../src/words/texts/pilots.ts';
import { flight, sector } from '../../support/rules/flight.ts';
import { setupOf, STAY } from '../../support/scenario.ts';
import { refusalOf, Sitting } from '../../support/table/sitting.ts';

const WATCH = { ...STAY, power: { ...STAY.power, radar: 3 } };

/** People fly `a`, next to the other ship. `more` is appended to the scenario's file. */
function sit(ships: string[], things: string[] = [], radio = 'auto', more = '') {
  vi.useFakeTimers();
  const sitting = new Sitting(sector(ships, things, 60).replace('events: []', more || 'events: []'));
  onTestFinished(() => {
    sitting.close();
    vi.useRealTimers();
  });
  sitting.give('master', { type: 'settings', settings: { radio } });
  sitting.give('master', { type: 'start' });
  const view = () => sitting.view('a');
  const onAir = (command: object) => sitting.give('a', { channel: view().channels[0].id, ...command });
  const told = (type: string) => sitting.log('a').filter((line) => line.type === type && !line.ours);
  return {
    sitting,
    view,
    told,
    hail: () =>
      sitting.give('a', { type: 'hail', contact: view().sheet.contacts.find(({ kind }) => kind === 'ship').id }),
    say: (text: string) => onAir({ type: 'say', text }),
    offer: (give: object, ask: object) => onAir({ type: 'offer', give, ask }),
    answer: (type: 'accept' | 'decline') => sitting.give('a', { type, offer: view().offers[0].id }),
    hangUp: () => onAir({ type: 'hangUp' }),
    heard: () => told('said').map(({ said }) => said),
    places: () => view().hearsay.map(({ name, at }) => `${name} ${cellName(at)}`),
    wait(rounds: number) {
      for (let n = 0; n < rounds; n++) sitting.play(WATCH);
    },
    mind: (temper: number) =>
      mindOf(pilotView(sitting.table.world, shipById(sitting.table.world, 'b')), [], {
        doctrine: DOCTRINES.veteran,
        temper,
      }),
  };
}

const A = 'id: a, at: B2';
/** It cannot fly, so it stays in sight. */
const rival = (goal: string, more = '') =>
  `id: b, control: computer, at: C2, limits: { speed: 0 }, mission: { goal: { all: [${goal}, { survive: 50 }] } }${more}`;
const IDLE = '{ survive: 40 }';
const ORSA = 'id: p, kind: planet, name: Orsa, at: R18';
const KNOWS_ORSA = 'events: [{ when: { round: 1 }, then: { reveal: p, to: b } }]';
const PLANET = { place: { kind: 'planet' } };

test.each([
  ['Dov’è la CITTÀ?', 'citta', true],
  ['two wrecks', 'fuel, wreck-', true],
  ['two wrecks', 'wreck', false],
  ['Nai, tavo!', 'nai tavo', true],
  ['tavo nai', 'nai tavo', false],
  ['anything', ', -, ?', false],
])('“%s” mentions “%s”: %s', (message, about, found) => {
  expect(mentions(message, about)).toBe(found);
});

describe('a computer crew', () => {
  test('that needs nothing calls nobody, and declines what it has no use for', () => {
    const game = sit([A, rival(IDLE)]);
    game.wait(8);
    expect(game.told('go')).toEqual([]);
    game.hail();
    game.offer({ place: { kind: 'station', name: 'Depot', at: { x: 9, y: 9 } } }, { energy: 50 });
    expect([game.told('declined').length, game.view().deals]).toEqual([1, []]);
  });

  test('hails people for a place that it seeks, twice at most and five rounds apart', () => {
    const game = sit([A, rival('{ orbit: p }')], [ORSA]);
    game.wait(1);
    expect(game.heard()).toEqual([LINES.call.bid[0].en]);
    expect(game.view().offers).toMatchObject([{ give: PLANET, get: { energy: 40 } }]);
    game.answer('decline');
    game.hangUp();
    game.wait(25);
    const [first, second, ...more] = game.told('go').map(({ round }) => round);
    expect([second - first >= 5, more]).toEqual([true, []]);
  });

  test('does not repeat itself in turning down one offer after another', () => {
    const game = sit([A, rival(IDLE)]);
    game.hail();
    for (const energy of [10, 20, 30]) game.offer({ energy }, { item: 'Tea' });
    expect(new Set(game.heard().slice(1)).size).toBe(3);
  });

  test('does not ask where an item lies of a ship that has just offered it', () => {
    const seeker = rival('{ carry: Tea, to: home }', ', cargo: [Rum]');
    const home = 'id: home, kind: station, at: S3, charted: true';
    const game = sit([`${A}, cargo: [Tea]`, seeker], [ORSA, home], 'auto', KNOWS_ORSA);
    game.hail();
    game.offer({ item: 'Tea' }, { item: 'Rum', place: { kind: 'planet', name: 'Orsa' } });
    expect(game.heard()).toHaveLength(2);
    expect(game.view().offers.filter(({ give }) => give.place?.name === 'Tea')).toEqual([]);
  });

  test('puts one hail in the Master’s queue, and none for a talk between computers', () => {
    const other = 'id: c, control: computer, at: C3, limits: { speed: 0 }, mission: { goal: { orbit: p } }';
    const far = sit(['id: a, at: T2', rival('{ orbit: p }'), other], [ORSA], 'master');
    far.wait(3);
    expect([far.sitting.log(null).some(({ type }) => type === 'offered'), far.sitting.master.requests]).toEqual([
      true,
      [],
    ]);
    const near = sit([A, rival('{ orbit: p }')], [ORSA], 'master');
    near.wait(9);
    expect(near.sitting.master.requests).toMatchObject([{ kind: 'hail', ship: 'b' }]);
  });

  test('says which place it would sell, names its price, and sends it once that is accepted', () => {
    const game = sit([A, rival(IDLE, ', energy: 300')], [ORSA], 'auto', KNOWS_ORSA);
    game.hail();
    game.offer({ energy: 1 }, PLANET);
    expect(game.view().offers).toMatchObject([{ ours: false, give: { energy: 60 }, get: { place: { name: 'Orsa' } } }]);
    game.answer('accept');
    expect(game.places()).toEqual(['Orsa R18']);
  });

  test('asked again for any planet, names another', () => {
    const knowsBoth = 'events: [{ when: { round: 1 }, then: [{ reveal: p, to: b }, { reveal: q, to: b }] }]';
    const lira = 'id: q, kind: planet, name: Lira, at: P12';
    const game = sit([A, rival(IDLE, ', energy: 300')], [ORSA, lira], 'auto', knowsBoth);
    game.hail();
    const named = [1, 2].map(() => {
      game.offer({ energy: 1 }, PLANET);
      return game.view().offers[0].get.place.name;
    });
    expect(named).toEqual(['Orsa', 'Lira']);
  });

  test('gives no more credit to a debtor, and none ever again to a cheat', () => {
    const game = sit([A, rival(IDLE, ', energy: 300, cargo: [Tea]')], [ORSA], 'auto', KNOWS_ORSA);
    game.hail();
    game.say('Where is there a planet?');
    game.answer('accept');
    game.offer({ energy: 200 }, { item: 'Tea' });
    expect(game.heard().at(-1)).toBe(LINES.deal.payFirst.en);
    game.wait(7);
    game.hail();
    game.offer({ energy: 200 }, { item: 'Tea' });
    expect(game.heard().slice(-2)).toEqual([LINES.greeting.cheat.en, LINES.deal.cheat.en]);
    expect(game.view().deals).toHaveLength(1);
  });

  test('remembers a false place, and does not pay for it', () => {
    const game = sit([A, rival('{ orbit: p }')], [ORSA]);
    game.wait(1);
    const place = { kind: 'planet', name: 'Orsa', at: { x: 3, y: 2 } };
    game.sitting.give('a', { type: 'accept', offer: game.view().offers[0].id, place });
    expect([1, 2, 3, 4].some((temper) => promises(game.mind(temper)).length === 1)).toBe(true);
    game.hangUp();
    game.sitting.give('master', { type: 'edit', thing: 'b', changes: { at: { x: 3, y: 1 } } });
    expect([1, 2, 3, 4].flatMap((temper) => promises(game.mind(temper)))).toEqual([]);
  });

  test('answers a distress call for a price', () => {
    const helper = 'id: b, control: computer, at: C2, mission: { goal: { dock: s, near: E2 } }';
    const game = sit([`${A}, energy: 10`, helper], ['id: s, kind: station, at: T20']);
    game.sitting.give('a', { type: 'distress' });
    game.wait(1);
    expect(game.heard()[0]).toBe(LINES.call.rescue.en);
    expect(game.view().offers).toMatchObject([{ get: { energy: 80 }, give: { place: { kind: 'station' } } }]);
  });

  test('never tells where its own mission is going, and now and then lies about it', () => {
    const game = sit([A, rival('{ orbit: p }')], [ORSA], 'auto', KNOWS_ORSA);
    const sold = Array.from({ length: 100 }, (_, temper) => game.mind(temper)).flatMap((mind) =>
      wares(mind, mind.view.sheet.contacts[0], [], { kind: 'planet', name: 'Orsa' }),
    );
    expect(sold.map(({ place }) => cellName(place.at))).not.toContain('R18');
    expect(sold.length).toBeGreaterThan(10);
    expect(sold.length).toBeLessThan(40);
  });

  test('now and then means to break a costly promise, which advice to people never does', () => {
    const game = sit([`${A}, energy: 100`, rival('{ orbit: p }')], [ORSA]);
    game.hail();
    const mind = game.mind(0);
    const owed = { promised: {}, left: { energy: 120, item: null }, state: 'owed' };
    const deals = [{ peer: mind.view.sheet.contacts[0], round: 1, due: 6, ours: owed, theirs: { state: 'kept' } }];
    const kept = (autopilot: boolean) =>
      Array.from({ length: 100 }, (_, temper) => ({
        ...mind,
        temper,
        view: { ...mind.view, deals, autopilot },
      })).flatMap(promises).length;
    expect(kept(true)).toBeGreaterThan(60);
    expect(kept(true)).toBeLessThan(90);
    expect(kept(false)).toBe(100);
  });

  test('buys a place for energy and pays, and the simulation counts a deal and no gift', () => {
    const ships = ['id: a, at: B2, mission: { goal: { orbit: p } }', 'id: b, at: C2, energy: 300'];
    const text = sector(ships, [ORSA], 3).replace('events: []', KNOWS_ORSA);
    const { told, end } = flight(text);
    expect([told('a', 'gave').length, end.deals[0].sides.map(({ state }) => state)]).toEqual([1, ['kept', 'kept']]);
    expect(playGame(setupOf(text), 1, () => DOCTRINES.veteran).acts).toMatchObject([{ kind: 'deal' }]);
  });

  test('swaps places with another, and the simulation counts one deal', () => {
    const ships = ['id: a, at: B2, mission: { goal: { orbit: p } }', 'id: b, at: C2, mission: { goal: { dock: s } }'];
    const events = 'events: [{ when: { round: 1 }, then: [{ reveal: p, to: b }, { reveal: s, to: a }] }]';
    const text = sector(ships, [ORSA, 'id: s, kind: station, name: Depot, at: B18'], 2).replace('events: []', events);
    expect(playGame(setupOf(text), 1, () => DOCTRINES.veteran).acts).toMatchObject([{ kind: 'deal', round: 1 }]);
  });
});

describe('a ship with a voice', () => {
  const voiced = (keys: string) => `id: b, control: master, at: C2, energy: 100, voice: { ${keys} }`;
  const THINGS = [ORSA, 'id: w, kind: wreck, name: Hulk, at: K9', 'id: s, kind: station, name: Depot, at: B18'];

  test('greets, answers, remarks and takes its leave in its own words alone', () => {
    const answers = '[{ about: { it: casa, en: home }, say: { it: Lontana, en: Far } }]';
    const game = sit([A, voiced(`greeting: Ula, lines: [One, Two], answers: ${answers}, farewell: Ula`)]);
    game.hail();
    for (const text of ['Hello', 'La vostra CASA?', 'Energy', 'Surrender']) game.say(text);
    game.offer({}, { energy: 10 });
    game.wait(3);
    expect(game.heard()).toEqual(['Ula', 'One', 'Far', 'Two', 'One', 'Ula']);
    expect([game.told('declined').length, game.view().channels]).toEqual([1, []]);
  });

  test('tells what is free, offers what has a price, and keeps the rest until it is asked', () => {
    const game = sit(
      [A, voiced('knows: [{ place: p, price: 30 }, { place: w }, { place: s, about: repair- }]')],
      THINGS,
    );
    game.hail();
    expect([game.places(), game.view().offers]).toMatchObject([['Hulk K9'], [{ give: { energy: 30 } }]]);
    game.answer('accept');
    game.say('We need repairs');
    expect(game.places()).toEqual(['Hulk K9', 'Orsa R18', 'Depot B18']);
  });

  test('holds to its price, and is angry with a crew that has not paid', () => {
    const game = sit(
      [A, voiced('angry: Thieves, knows: [{ place: p, price: 30, about: planet }, { place: w, about: wreck }]')],
      THINGS,
    );
    const orsa = { place: { kind: 'planet', name: 'Orsa' } };
    game.hail();
    game.offer({ energy: 29 }, orsa);
    expect([game.places(), game.view().offers]).toMatchObject([[], [{ ours: false, give: { energy: 30 } }]]);
    game.offer({ energy: 30 }, orsa);
    game.wait(7);
    game.hail();
    game.say('Any wreck?');
    expect([game.heard().slice(-2), game.places()]).toEqual([['Thieves', 'Thieves'], ['Orsa R18']]);
  });

  test('asks no more than fits in its tank, or nobody could pay', () => {
    const game = sit([A, voiced('knows: [{ place: p, price: 900 }]')], THINGS);
    game.hail();
    expect(game.view().offers).toMatchObject([{ give: { energy: 400 } }]);
  });

  test('tells where a thing is now, and nothing of one that is gone', () => {
    const game = sit([A, voiced('knows: [{ place: p }, { place: w }]')], THINGS);
    game.sitting.give('master', { type: 'remove', thing: 'p' });
    game.sitting.give('master', { type: 'edit', thing: 'w', changes: { at: { x: 9, y: 0 } } });
    game.hail();
    expect(game.places()).toEqual(['Hulk J1']);
  });

  test('leaves its lines to a Master who has the radio, and shows them to no crew', () => {
    const game = sit([A, voiced('greeting: Ula, knows: [{ place: p, price: 5 }]')], THINGS, 'master');
    game.hail();
    game.sitting.give('master', { type: 'permit', request: game.sitting.master.requests[0].id });
    expect(game.sitting.master.channels[0].voice).toMatchObject({
      greeting: 'Ula',
      knows: [{ place: { name: 'Orsa' } }],
    });
    expect(JSON.stringify([game.view(), game.sitting.log('a')])).not.toMatch(/Ula|Orsa/);
  });
});

test.each([
  ['a crew', rival('{ orbit: p }', ', energy: 120, cargo: [Tea]')],
  ['a voice', 'id: b, control: master, at: C2, energy: 99, voice: { lines: [Hm], knows: [{ place: p, price: 9 }] }'],
])('whatever people say or offer, %s answers at once and briefly', (_, ship) => {
  const game = sit([`${A}, cargo: [Map]`, ship], [ORSA], 'auto', KNOWS_ORSA);
  const luck = luckOf(1, 0);
  const any = (...choices: unknown[]) => luck.shuffled(choices)[0];
  const goods = () => ({ energy: any(0, 0, 5, 150), ...any({}, {}, { item: 'Tea' }, { item: 'Map' }) });
  const place = (more = {}) =>
    any({}, ...['Orsa', 'Nowhere', null].map((name) => ({ place: { kind: 'planet', name, ...more } })));
  const moves = [
    () => game.say(any('where?', 'energy!', 'Orsa', 'bah')),
    () => game.offer({ ...goods(), ...place({ at: { x: 9, y: 9 } }) }, { ...goods(), ...place() }),
    () => game.view().offers.length > 0 && game.answer(any('accept', 'decline')),
    () => game.wait(1),
  ];
  for (let step = 0; step < 80; step++) {
    const before = game.sitting.log('a').length;
    refusalOf(game.view().channels.length > 0 ? any(...moves) : game.hail);
    const answered = game.sitting
      .log('a')
      .slice(before)
      .filter(({ ours }) => ours === false);
    expect(answered.length).toBeLessThanOrEqual(6);
    expect(game.view().offers.filter(({ ours }) => ours)).toEqual([]);
  }
  expect(game.told('dealt').length).toBeGreaterThan(0);
});

test('a call about a leader takes nobody for a rival, since it may reach one of the Master’s ships', () => {
  expect(Object.values(LINES.call.leader).join(' ')).not.toMatch(/\b(?:us|both|batterci|entrambi)\b/);
});
