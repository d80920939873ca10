import { describe, expect, test } from 'vitest';
import { reset, undo } from '../../../../src/rules/turns/undo.ts';
import { masterDeals } from '../../../../src/views/bargains.ts';
import { type Case, cell, type Game, inLobby, play, refusal } from '../../../support/rules/game.ts';

/** A sees B, the Master's M and Vesta. B is blind, and C is far from everybody. */
const SCENE: Case = {
  ships: {
    a: { at: 'E5', cargo: [{ en: 'Relic', it: 'Reliquia' }] },
    b: { at: 'F5', energy: 100, power: { radar: 0 } },
    c: { at: 'Z26' },
    m: { at: 'E6', control: 'master', energy: 100 },
  },
  things: { vesta: { kind: 'planet', at: 'E2', charted: false, name: { en: 'Hearth', it: 'Focolare' } } },
};
const HEARTH = { kind: 'planet', name: 'Hearth', at: cell('E2') } as const;
const FALSE_HEARTH = { ...HEARTH, at: cell('J5') };

function talking(scene: Case = {}, peer = 'b') {
  const game = play(SCENE, scene);
  game.master({ type: 'openChannel', ship: peer, from: 'a' });
  return game;
}
const send = (game: Game, place, ship = 'a') => game.crew(ship, { type: 'sendPlace', channel: '1', place });
const offer = (game: Game, terms, ship = 'a') => game.crew(ship, { type: 'offer', channel: '1', ...terms });
const standing = (game: Game, ship: string) => game.view(ship).offers[0]?.id ?? 'none';
const accept = (game: Game, ship = 'b', place?) =>
  game.crew(ship, { type: 'accept', offer: standing(game, ship), place });

function dealt(terms, scene: Case = {}, peer = 'b') {
  const game = talking(scene, peer);
  offer(game, terms);
  accept(game, peer);
  return game;
}
const give = (game: Game, amount: number, contact = 'b') =>
  game.skipTo('a').order('a', { action: { type: 'give', contact, amount } });
function toRound(game: Game, round: number) {
  while (game.world.round < round) game.master({ type: 'skip' });
}
const states = (game: Game, ship: string) =>
  game.view(ship).deals.map(({ ours, theirs }) => [ours.state, theirs.state]);

describe('T10 a place', () => {
  test('goes on the other chart as hearsay, and makes no contact', () => {
    const game = talking();
    send(game, HEARTH);
    expect(game.view('b')).toMatchObject({
      hearsay: [{ ...HEARTH, from: { name: 'A' }, round: 1, missing: false, charted: false }],
      offRadar: [],
    });
    expect(game.told('c', 'placeSent')).toEqual([]);
  });

  test('is named as a person typed it, unless the other crew knows it or the computer sent it', () => {
    const [typed, known, computer] = [
      {},
      { things: { vesta: { charted: true } } },
      { ships: { a: { control: 'computer' } } },
    ]
      .map((scene) => talking(scene))
      .map((game) => (send(game, HEARTH), game.ship('b').hearsay[0]?.name));
    expect([typed, known, computer]).toEqual(['Hearth', { en: 'Hearth', it: 'Focolare' }, known]);
  });

  test('of an item that a computer crew has never seen is asked for in both languages', () => {
    const a = { control: 'computer', goal: 'carry: { en: Bell, it: Campana }, to: A1' };
    const game = talking({ ships: { a, c: { cargo: [{ en: 'Bell', it: 'Campana' }] } } });
    offer(game, { ask: { place: { kind: 'unknown', name: 'Bell' } } });
    expect(game.world.channels[0]?.offer?.ask.place?.name).toEqual({ en: 'Bell', it: 'Campana' });
  });

  test('that is offered in reply keeps the name by which it was asked for, so a liar sounds no different', () => {
    const game = talking({ ships: { a: { control: 'computer' }, b: { control: 'computer' } } });
    offer(game, { ask: { place: { kind: 'planet', name: 'Hearth' } } });
    offer(game, { give: { place: FALSE_HEARTH }, ask: { energy: 60 } }, 'b');
    expect(game.world.channels[0]?.offer?.give.place?.name).toEqual({ en: 'Hearth', it: 'Focolare' });
  });

  test.each([
    ['computer', { en: 'Hearth', it: 'Focolare' }, { en: 'Relic', it: 'Reliquia' }],
    ['crew', 'Hearth', 'Relic'],
  ])('or an item that a computer has only heard of from a %s is asked back as it was said', (control, name, item) => {
    const game = talking({ ships: { a: { control }, b: { control: 'computer' } } });
    offer(game, { give: { place: HEARTH, item: 'Relic' }, ask: { energy: 60 } });
    offer(game, { give: { energy: 20 }, ask: { place: { kind: 'planet', name: 'Hearth' }, item: 'Relic' } }, 'b');
    expect(game.world.channels[0]?.offer?.ask).toMatchObject({ place: { name }, item });
  });

  test('that the computer sends keeps both its names, though a person has typed one of them before', () => {
    const game = talking({ ships: { a: { control: 'computer' }, c: { at: 'G5' } } });
    game.master({ type: 'openChannel', ship: 'b', from: 'c' });
    send(game, HEARTH, 'c');
    send(game, HEARTH);
    expect(game.ship('b').hearsay.map(({ name }) => name)).toEqual(['Hearth', { en: 'Hearth', it: 'Focolare' }]);
  });

  test('reaches the other crew alike whether it is true or false, and only the Master is told which', () => {
    const [lied, honest] = ['E2', 'J5'].map((at) => talking({ things: { vesta: { at } } })) as [Game, Game];
    for (const game of [lied, honest]) send(game, FALSE_HEARTH);
    expect(lied.ship('b').hearsay).toEqual(honest.ship('b').hearsay);
    expect(lied.told('b')).toEqual(honest.told('b'));
    expect(lied.told(null, 'placeSent')).toMatchObject([{ untrue: true }]);
    expect(honest.told(null, 'placeSent')[0]).not.toHaveProperty('untrue');
  });

  test('is found missing, once, when the radar covers its cell, and is borne out when it is there', () => {
    const game = talking();
    send(game, FALSE_HEARTH);
    send(game, { ...HEARTH, name: null });
    game.skipTo('b').order('b', { radar: 3 });
    expect(game.told('b', 'placeMissing')).toEqual([]);
    game.skipTo('b').order('b', { radar: 4 });
    send(game, FALSE_HEARTH);
    game.skipTo('b');
    expect(game.told('b', 'placeMissing')).toMatchObject([{ peer: { name: 'A' }, place: { at: cell('J5') } }]);
    expect(game.view('b').hearsay).toMatchObject([
      { missing: true, charted: false },
      { missing: false, charted: true },
    ]);
    expect(game.told('a', 'placeMissing')).toEqual([]);
  });

  test('is not called missing if it is a ship, which may have moved, or lies in a charted cloud', () => {
    const game = talking({ things: { fog: { kind: 'nebula', at: 'J6', radius: 1 } } });
    send(game, { kind: 'ship', name: 'C', at: cell('G5') });
    send(game, FALSE_HEARTH);
    game.skipTo('b').order('b', { radar: 6 });
    expect(game.view('b').hearsay).toMatchObject([{ missing: false }, { missing: false }]);
  });

  test.each(['artefact', 'mine'])('is not called missing when the crew has itself removed the %s', (kind) => {
    const game = talking({ things: { idol: { kind, name: 'Idol', at: 'H5' } } });
    send(game, { kind: 'unknown', name: 'Idol', at: cell('H5') });
    game.skipTo('b').order('b', { speed: 2, radar: 3, to: 'H5' });
    expect(game.told('b', 'quirk')).toMatchObject([{ quirk: kind }]);
    expect([game.told('b', 'placeMissing'), game.view('b').hearsay]).toEqual([[], []]);
  });

  test('replaces that ship’s earlier word on the same thing, and one ship cannot fill the chart', () => {
    const game = talking();
    send(game, FALSE_HEARTH);
    send(game, HEARTH);
    expect(game.view('b').hearsay).toMatchObject([HEARTH]);
    game.master({ type: 'openChannel', ship: 'b', from: 'c' });
    for (let x = 0; x < 20; x++) send(game, { kind: 'wreck', at: { x, y: 20 } }, 'c');
    expect(game.view('b').hearsay.map(({ from }) => from.name)).toEqual(['A', ...Array(12).fill('C')]);
  });

  test('needs a cell of the map, and an open channel to a ship', () => {
    const game = talking();
    expect(refusal(() => send(game, { ...HEARTH, at: { x: 26, y: 0 } }))).toEqual({ code: 'placeOffMap' });
    expect(refusal(() => send(game, HEARTH, 'c'))).toEqual({ code: 'unknownChannel' });
    game.master({ type: 'openChannel', ship: 'c' });
    expect(refusal(() => send(game, HEARTH, 'c'))).toEqual({ code: 'noShipToBargainWith' });
  });
});

describe('T10 an offer', () => {
  test('names the place that it gives and hides its cell, until it is accepted', () => {
    const game = talking();
    offer(game, { give: { place: HEARTH }, ask: { energy: 40 } });
    const get = { energy: 0, item: null, place: { kind: 'planet', name: 'Hearth' } };
    expect(game.view('b').offers).toMatchObject([{ id: '1.1', ours: false, give: { energy: 40 } }]);
    expect(game.view('b').offers[0]?.get).toEqual(get);
    expect(JSON.stringify(game.told('b', 'offered'))).not.toContain('"at"');
    accept(game);
    expect(game.view('b')).toMatchObject({ offers: [], hearsay: [HEARTH], deals: [{ id: '1.1', due: 6 }] });
    expect([states(game, 'a'), states(game, 'b'), states(game, 'c')]).toEqual([
      [['kept', 'owed']],
      [['owed', 'kept']],
      [],
    ]);
    expect(game.ship('b').energy).toBe(100);
  });

  test('that asks for a place is accepted only with such a place, which may be false', () => {
    const game = talking();
    offer(game, { ask: { place: { kind: 'planet', name: 'Hearth' } } });
    for (const place of [undefined, { ...HEARTH, kind: 'wreck' }, { ...HEARTH, name: 'Other' }]) {
      expect(refusal(() => accept(game, 'b', place))).toEqual({ code: 'placeAsked' });
    }
    accept(game, 'b', FALSE_HEARTH);
    expect(game.view('a').hearsay).toMatchObject([FALSE_HEARTH]);
  });

  test('is replaced by a counter-offer, so that a late acceptance binds nobody to new terms', () => {
    const game = talking();
    offer(game, { give: { energy: 50 } });
    offer(game, { give: { energy: 5 } });
    expect(refusal(() => game.crew('b', { type: 'accept', offer: '1.1' }))).toEqual({ code: 'offerGone' });
    offer(game, { ask: { energy: 30 } }, 'b');
    expect(game.view('a').offers).toMatchObject([{ id: '1.3', ours: false, give: { energy: 30 } }]);
    expect(refusal(() => accept(game, 'b'))).toEqual({ code: 'ownOffer' });
  });

  test('counts once when it is sent or accepted twice, and cannot be empty', () => {
    const game = talking();
    expect(refusal(() => offer(game, { give: { energy: 0 } }))).toEqual({ code: 'emptyOffer' });
    offer(game, { give: { energy: 50 } });
    expect(refusal(() => offer(game, { give: { energy: 50 } }))).toEqual({ code: 'alreadyOffered' });
    accept(game);
    expect(refusal(() => game.crew('b', { type: 'accept', offer: '1.1' }))).toEqual({ code: 'offerGone' });
    expect(game.world.deals).toHaveLength(1);
  });

  test('ends when it is declined or taken back, or with its channel', () => {
    const game = talking();
    for (const ship of ['b', 'a']) {
      offer(game, { give: { energy: 50 } });
      game.crew(ship, { type: 'decline', offer: standing(game, ship) });
      expect(game.view('b').offers).toEqual([]);
    }
    expect([game.told('a', 'declined'), game.told('b', 'retracted')]).toMatchObject([
      [{ ours: false }],
      [{ ours: false }],
    ]);
    offer(game, { give: { energy: 50 } });
    game.crew('a', { type: 'hangUp', channel: '1' });
    expect(refusal(() => game.crew('b', { type: 'accept', offer: '1.3' }))).toEqual({ code: 'offerGone' });
  });

  test('can be made in a pause, and not once the game is over', () => {
    const game = talking();
    game.master({ type: 'pause' });
    offer(game, { give: { energy: 50 } });
    game.master({ type: 'end' });
    expect(refusal(() => accept(game))).toEqual({ code: 'gameOver' });
  });

  test('of goods is refused while three deals with that ship are open', () => {
    const game = talking();
    for (const energy of [1, 2, 3]) {
      offer(game, { give: { energy } });
      accept(game);
    }
    expect(refusal(() => offer(game, { ask: { energy: 9 } }))).toEqual({ code: 'tooManyDeals', most: 3 });
    for (let count = 0; count < 20; count++) {
      offer(game, { give: { place: HEARTH } });
      accept(game);
    }
    expect(states(game, 'a').map(([ours]) => ours)).toEqual([...Array(3).fill('owed'), ...Array(11).fill('kept')]);
  });
});

describe('T10 a promise', () => {
  test('is kept a part at a time, by giving and delivering, after the channel has closed', () => {
    const game = dealt({ give: { energy: 50, item: 'reliquia' } });
    game.crew('b', { type: 'hangUp', channel: '1' });
    give(give(game, 20), 60);
    expect(game.view('b').deals[0]?.theirs).toMatchObject({ left: { energy: 0, item: 'reliquia' }, state: 'owed' });
    expect(game.view('a').deals[0]?.ours.left.item).toBe('Relic');
    game.skipTo('a').order('a', { action: { type: 'deliver', contact: 'b', item: 'Relic' } });
    expect(game.told('b', 'promise')).toMatchObject([
      { state: 'owed', ours: false, left: { energy: 30 }, peer: { name: 'A' } },
      { state: 'owed' },
      { state: 'kept' },
    ]);
    toRound(game, 9);
    expect(game.told('a', 'promise')).toHaveLength(3);
  });

  test('is paid oldest first, by what arrives, and by no gift to another ship', () => {
    const game = dealt({ give: { energy: 30 } }, { ships: { b: { limits: { energy: 140 } } } });
    offer(game, { give: { energy: 30 } });
    accept(game);
    give(give(game, 30, 'm'), 60);
    expect(game.view('a').deals.map(({ ours }) => ours.left.energy)).toEqual([0, 20]);
  });

  test('is broken when its last round ends, and a later gift does not mend it', () => {
    const game = dealt({ give: { energy: 50 }, ask: { item: 'Map' } });
    toRound(game, 6);
    expect(states(game, 'a')).toEqual([['owed', 'owed']]);
    toRound(game, 7);
    give(game, 50);
    expect(states(game, 'a')).toEqual([['broken', 'broken']]);
    expect(game.told(null, 'promise')).toMatchObject([{ left: { energy: 50 } }, { left: { item: 'Map' } }]);
  });

  test.each(['b', 'm'])('does not tell its other side that %s has gone', (peer) => {
    const [gone, there] = [0, 1].map(() => dealt({ ask: { energy: 50 } }, {}, peer)) as [Game, Game];
    gone.master({ type: 'remove', thing: peer });
    for (const round of [6, 7]) {
      for (const game of [gone, there]) toRound(game, round);
      expect(gone.view('a').deals).toEqual(there.view('a').deals);
      expect(gone.told('a', 'promise')).toEqual(there.told('a', 'promise'));
    }
    expect(masterDeals(gone.world, 'en')[0]?.sides[1]).toMatchObject({
      ship: { name: peer.toUpperCase() },
      state: 'broken',
    });
  });

  test.each([
    ['E6', 'kept'],
    ['E8', 'broken'],
  ])('made for a ship of the Master’s that holds at %s is %s by the computer', (at, state) => {
    const game = dealt({ ask: { energy: 20 } }, { ships: { a: { energy: 100 }, m: { at, energy: 400 } } }, 'm');
    while (game.world.round < 7) game.skipTo('m').automate();
    expect([game.at('m'), states(game, 'a')]).toEqual([at, [['kept', state]]]);
  });

  test('outlives the ship that made it, since its crew plays on', () => {
    const game = dealt({ give: { energy: 50 } }).order('a', { action: { type: 'abandon' } });
    expect(states(game, 'a')).toEqual([['owed', 'kept']]);
  });
});

test('Undo: offers, deals and hearsay stay, while what was handed over or found out goes back', () => {
  const game = talking();
  const past = game.world;
  offer(game, { give: { energy: 50, place: FALSE_HEARTH } });
  accept(game);
  offer(game, { ask: { energy: 5 } });
  give(game, 50).order('b', { radar: 4 });
  expect(game.view('b')).toMatchObject({ hearsay: [{ missing: true }], deals: [{ theirs: { state: 'kept' } }] });
  game.take(undo(game.world, past, 'same'));
  expect(game.view('b')).toMatchObject({
    ship: { energy: 100 },
    offers: [{ id: '1.2' }],
    hearsay: [{ missing: false }],
    deals: [{ theirs: { state: 'owed', left: { energy: 50 } } }],
  });
});

test('T10 with bargains off no offer stands, promises run on, and only the Master’s ships send places', () => {
  const game = dealt({ give: { energy: 50 } }, {}, 'm');
  offer(game, { ask: { energy: 5 } });
  expect(game.queue).toMatchObject([{ kind: 'offer', offer: '1.2', target: { id: 'm' }, give: { energy: 5 } }]);
  game.master({ type: 'settings', settings: { bargains: false } });
  expect([game.queue, game.view('a').offers]).toEqual([[], []]);
  for (const attempt of [() => send(game, HEARTH), () => game.crew('m', { type: 'accept', offer: '1.2' })]) {
    expect(refusal(attempt)).toEqual({ code: 'noBargains' });
  }
  send(game, FALSE_HEARTH, 'm');
  expect(give(game, 50, 'm').view('a')).toMatchObject({
    hearsay: [FALSE_HEARTH],
    deals: [{ ours: { state: 'kept' } }],
  });
});

test('Practice: no bargain outlasts it', () => {
  const game = inLobby(SCENE);
  const lobby = game.world;
  game.master({ type: 'practise' });
  game.master({ type: 'openChannel', ship: 'b', from: 'a' });
  offer(game, { give: { energy: 50, place: HEARTH } });
  accept(game);
  game.take(reset(game.world, lobby));
  expect(game.view('b')).toMatchObject({ offers: [], deals: [], hearsay: [] });
});

test('T7 an offer and its outcome wait to be carried to a paper crew, but not what it does at the desk', () => {
  const game = talking();
  game.master({ type: 'paper', ship: 'b', on: true });
  offer(game, { give: { energy: 50 } });
  accept(game);
  give(game, 50);
  expect(game.ship('b').uncarried.map(({ news }) => news.type)).toEqual(['offered', 'received', 'promise']);
});
