import type { Changes, MasterCommand, ShipCommand } from '../../../src/rules/model/commands.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { MOST } from '../../../src/rules/model/setup.ts';
import { type Cell, distance } from '../../../src/rules/model/space.ts';
import type { TableSettings } from '../../../src/rules/model/world.ts';
import { thingById } from '../../../src/rules/step.ts';
import { crewBargains } from '../../../src/views/bargains.ts';
import { cell } from '../../support/rules/game.ts';
import { act, type Act, byMaster, byShip, timeOut, visitorIsHere, visitorLeaves, WIN } from './open.ts';
import type { Side } from './side.ts';
import { FAR, isFar, ODDITY_AT } from './places.ts';

// Scenes too long for chance to stumble on. Each step is tried in whatever state the game is in, and may come to nothing.

type Step = (first: Side) => Act | null;

const HERE = { x: 1, y: 3 };
const POWER = { shields: 1, speed: 0, turrets: 0, radar: 3 };

const numberOf = (first: Side, ship: string, thing: string) =>
  String((first.ship(ship)?.knowledge.met.indexOf(thing) ?? -1) + 1);
const master =
  (command: MasterCommand): Step =>
  ({ world }) =>
    byMaster(world, command);
const fit = (thing: string, changes: Changes = {}) =>
  master({ type: 'edit', thing, changes: { at: HERE, hull: 8, energy: 50, cloaked: false, power: POWER, ...changes } });

const turnOf =
  (key: string): Step =>
  (first) => {
    if (first.ship(key)?.withdrawn) return null;
    return act(`skip to ${key}`, (side) => {
      side.master({ type: 'resume' });
      while (side.onTurn && side.onTurn.id !== side.id(key)) side.master({ type: 'skip' });
      side.master({ type: 'callTurn' });
    });
  };

function sends(key: string, command: (contact: (thing: string) => string, first: Side) => ShipCommand): Step {
  return (first) => {
    const ship = first.ship(key)!;
    return byShip(
      first.world,
      ship,
      command((thing) => numberOf(first, key, thing), first),
    );
  };
}

const orders = (key: string, order: (contact: (thing: string) => string, first: Side) => Partial<Order>) =>
  sends(key, (contact, first) => ({
    type: 'order',
    turn: first.world.turn?.id ?? '',
    order: { power: POWER, ...order(contact, first) },
  }));
const boards = (key: string, host: string) =>
  orders(key, (contact) => ({ action: { type: 'board', contact: contact(host) } }));
const delivers = (key: string, item: string, to: string) =>
  orders(key, (contact) => ({ action: { type: 'deliver', contact: contact(to), item } }));
const admits = (key: string, guest: string) =>
  sends(key, (contact) => ({ type: 'admit', contact: contact(guest), agree: true }));
/** Until the Master has spoken, a hail must look the same however the visitor has left. */
const hailsTheVisitor: Step = (first) => {
  const command = { type: 'hail', contact: numberOf(first, 'us', 'visitor') } as const;
  const waits = first.world.table.radio === 'master';
  return waits ? { name: 'hail', on: (side) => [side.crew(side.ship('us')!, command)] } : null;
};
const deniesThatHail: Step = (first) => {
  const hail = first.world.channels.find(
    ({ open, ends }) => !open && ends.every(({ ship }) => ['us', 'visitor'].includes(ship)),
  );
  return hail ? master({ type: 'deny', request: hail.id })(first) : null;
};
const firesAt = (target: string) =>
  orders('us', (contact) => ({ action: { type: 'fire', contact: contact(target), weapon: 'phaser', count: 1 } }));
const flies = (to: Cell) =>
  orders('us', () => ({ power: { ...POWER, speed: distance(HERE, to) }, move: { type: 'course', to } }));
const moors = (type: 'orbit' | 'land' | 'dock', thing: string) =>
  orders('us', (contact) => ({ move: { type, contact: contact(thing) } }));

const beside =
  (id: string, ship = 'us'): Step =>
  (first) => {
    const thing = thingById(first.world, id);
    return thing && !isFar(thing) ? master({ type: 'edit', thing: ship, changes: { at: thing.at } })(first) : null;
  };
const partyOf =
  (ship: string, command: (request: string) => MasterCommand): Step =>
  (first) =>
    master(command(first.world.parties.find((party) => party.ship === ship)?.id ?? 'none'))(first);
const permit = (request: string): MasterCommand => ({ type: 'permit', request });
const ourTimeRunsOut: Step = (first) => (first.onTurn?.id === 'us' ? timeOut(first) : null);

const seals = (always: boolean) => sends('us', () => ({ type: 'seal', order: { power: POWER }, always }));
const moreTime = sends('us', () => ({ type: 'moreTime' }));
const table = (settings: Partial<TableSettings>) => master({ type: 'settings', settings });
const deniesDistress: Step = (first) => {
  const call = first.world.requests.find(({ kind, ship }) => kind === 'distress' && ship === 'us');
  return call ? master({ type: 'deny', request: call.id })(first) : null;
};

const channelTo = ({ world }: Side, key: string, peer: string) =>
  world.channels
    .find(({ ends }) => [key, peer].every((ship) => ends.some((end) => end.ship === ship)))
    ?.ends.find(({ ship }) => ship === key)?.id ?? '0';
const onAir = (key: string, peer: string, command: (channel: string) => ShipCommand) =>
  sends(key, (_, first) => command(channelTo(first, key, peer)));
const offers = (key: string, peer: string, terms: object) =>
  onAir(key, peer, (channel) => ({ type: 'offer', channel, ...terms }));
const answers = (key: string, type: 'accept' | 'decline', more = {}) =>
  sends(key, (_, first) => ({
    type,
    offer: crewBargains(first.world, first.ship(key)!, 'en').offers[0]?.id ?? '',
    ...more,
  }));
const CALLS_FRIEND = master({ type: 'openChannel', ship: 'us', from: 'friend' });
/** Said to lie under our nose, where there is none, and in the far corner, where only one of the twins may have one. */
const MIRAGES = [HERE, FAR].map(({ x, y }) => ({ kind: 'planet', name: 'Mirage', at: { x, y } }) as const);

export const SCENES: Step[][] = [
  [
    fit('us'),
    fit('friend', { energy: 10 }),
    CALLS_FRIEND,
    offers('friend', 'us', { give: { place: MIRAGES[0], energy: 5 }, ask: { energy: 20, place: { kind: 'planet' } } }),
    answers('us', 'accept'),
    answers('us', 'accept', { place: MIRAGES[1] }),
    turnOf('us'),
    orders('us', (contact) => ({ action: { type: 'give', contact: contact('friend'), amount: 20 } })),
    ...[1, 2, 3, 4, 5, 6].flatMap(() => [turnOf('friend'), turnOf('us')]),
  ],
  [
    CALLS_FRIEND,
    offers('us', 'friend', {}),
    offers('us', 'friend', { ask: { energy: 1 } }),
    offers('us', 'friend', { ask: { energy: 1 } }),
    answers('us', 'accept'),
    answers('us', 'decline'),
    offers('friend', 'us', { ask: { item: 'Ore' } }),
    answers('us', 'decline'),
    onAir('friend', 'us', (channel) => ({ type: 'sendPlace', channel, place: MIRAGES[1] })),
    onAir('us', 'friend', (channel) => ({ type: 'sendPlace', channel, place: MIRAGES[1] })),
  ],
  [
    CALLS_FRIEND,
    ...[1, 2, 3, 4].flatMap((energy) => [offers('us', 'friend', { give: { energy } }), answers('friend', 'accept')]),
  ],
  [
    master({ type: 'settings', settings: { bargains: false } }),
    offers('us', 'friend', {}),
    master({ type: 'settings', settings: { bargains: true } }),
    master({ type: 'openChannel', ship: 'us' }),
    sends('us', (_, first) => ({
      type: 'offer',
      channel: String(first.ship('us')!.issued.channels),
      ask: { energy: 1 },
    })),
  ],
  [
    fit('us'),
    fit('friend'),
    turnOf('friend'),
    boards('friend', 'us'),
    admits('us', 'friend'),
    partyOf('friend', permit),
    partyOf('friend', (request) => ({ type: 'rule', request, outcome: 'energy' })),
  ],
  [
    fit('us'),
    fit('friend'),
    turnOf('us'),
    boards('us', 'friend'),
    admits('friend', 'us'),
    partyOf('us', permit),
    turnOf('us'),
    boards('us', 'friend'),
  ],
  [
    fit('us'),
    fit('friend', { hull: 1, power: { shields: 0, speed: 0, turrets: 0, radar: 1 } }),
    turnOf('us'),
    firesAt('friend'),
  ],
  [fit('us'), turnOf('us'), flies({ x: -1, y: 3 }), flies({ x: 0, y: 3 }), turnOf('us'), ourTimeRunsOut],
  [
    fit('us'),
    beside('vesta'),
    turnOf('us'),
    moors('land', 'vesta'),
    master({ type: 'edit', thing: 'vesta', changes: { at: { x: 4, y: 0 } } }),
  ],
  [fit('us'), turnOf('us'), flies(cell(ODDITY_AT))],
  [fit('us'), beside('vesta'), turnOf('us'), moors('orbit', 'vesta'), turnOf('us'), moors('orbit', 'vesta')],
  [
    fit('us', { energy: 200 }),
    beside('vesta'),
    turnOf('us'),
    orders('us', (contact) => ({ move: { type: 'orbit', contact: contact('vesta') }, cloak: true })),
    fit('friend'),
    beside('vesta', 'friend'),
    turnOf('friend'),
    orders('friend', (contact) => ({ move: { type: 'orbit', contact: contact('vesta') } })),
    turnOf('us'),
    orders('us', () => ({})),
    fit('friend', { cargo: [] }),
  ],
  [
    fit('us'),
    fit('friend', { energy: 10 }),
    turnOf('us'),
    orders('us', (contact) => ({ action: { type: 'give', contact: contact('friend'), amount: 30 } })),
  ],
  [
    fit('us', { cargo: ['Ore'] }),
    fit('friend', { cargo: ['Gem'] }),
    turnOf('us'),
    delivers('us', 'Gem', 'friend'),
    delivers('us', 'Ore', 'friend'),
    turnOf('friend'),
    delivers('friend', 'Gem', 'us'),
  ],
  [
    fit('us', { cargo: Array.from({ length: MOST.cargo }, () => 'Ore') }),
    master({ type: 'edit', thing: 'hulk', changes: { at: HERE, cargo: ['Gem'] } }),
    turnOf('us'),
    boards('us', 'hulk'),
  ],
  [
    master({ type: 'twist', event: 1 }),
    () => WIN,
    master({ type: 'playOn' }),
    master({ type: 'lastRound' }),
    master({ type: 'end' }),
    master({ type: 'reveal' }),
    master({ type: 'settings', settings: { lastRound: 50 } }),
  ],
  [
    sends('us', () => ({ type: 'pin', at: HERE, text: 'Here' })),
    sends('us', (_, first) => ({ type: 'unpin', note: first.ship('us')!.notes.at(-1)?.id ?? '' })),
    master({ type: 'paper', ship: 'us', on: true }),
    master({ type: 'message', ship: 'us', text: 'By hand' }),
    (first) => master({ type: 'carried', ship: 'us', upTo: first.ship('us')!.issued.news })(first),
  ],
  [fit('us'), turnOf('friend'), seals(false), turnOf('us'), seals(false), turnOf('friend'), seals(true), turnOf('us')],
  [fit('us'), turnOf('friend'), seals(false), fit('friend'), fit('us'), turnOf('us'), ourTimeRunsOut],
  [fit('us'), turnOf('friend'), seals(true), fit('us', { energy: 2, cloaked: true }), turnOf('us'), ourTimeRunsOut],
  [
    fit('us'),
    turnOf('friend'),
    seals(false),
    ...[1, 2].map(() => sends('us', () => ({ type: 'unseal' }))),
    seals(false),
    table({ seals: false }),
    seals(false),
    table({ seals: true }),
  ],
  [
    turnOf('us'),
    moreTime,
    table({ pace: 'brisk' }),
    master({ type: 'clock', ship: 'us', seconds: 9 }),
    ...[1, 2, 3, 4].map(() => moreTime),
  ],
  [sends('us', () => ({ type: 'distress' })), deniesDistress],
  [
    master({ type: 'settings', settings: { hangUp: false } }),
    master({ type: 'openChannel', ship: 'us' }),
    sends('us', (_, first) => ({ type: 'hangUp', channel: String(first.ship('us')!.issued.channels) })),
    master({ type: 'settings', settings: { hangUp: true } }),
  ],
  [fit('us'), beside('port'), turnOf('us'), moors('dock', 'port'), fit('friend'), turnOf('us'), firesAt('friend')],
  [
    master({ type: 'edit', thing: 'us', changes: { hull: 0 } }),
    beside('port'),
    turnOf('us'),
    orders('us', () => ({ power: { ...POWER, shields: 0 }, cloak: true })),
    orders('us', (contact) => ({ power: { ...POWER, shields: 0 }, move: { type: 'dock', contact: contact('port') } })),
  ],
  [fit('us'), beside('visitor'), turnOf('us'), visitorLeaves, firesAt('visitor')],
  [fit('us'), beside('visitor'), visitorLeaves, hailsTheVisitor, deniesThatHail],
  [
    (first) =>
      visitorIsHere(first.world) ? master({ type: 'openChannel', ship: 'us', from: 'visitor' })(first) : null,
    master({ type: 'openChannel', ship: 'us', from: 'patrol' }),
    // Left to the computer, both take their leave in the same moment, after three silent rounds.
    ...[1, 2, 3].flatMap(() => [turnOf('friend'), turnOf('us')]),
  ],
  [
    fit('us'),
    beside('visitor'),
    visitorLeaves,
    sends('us', (contact) => ({ type: 'scan', contact: contact('visitor'), topic: 'hull' })),
  ],
];
