import type { ShipCommand } from '../../../src/rules/model/commands.ts';
import { type Contact, TOPICS } from '../../../src/rules/model/contacts.ts';
import { TARGETS } from '../../../src/rules/orders/legality.ts';
import { type Action, type Move, type Order, WEAPONS } from '../../../src/rules/orders/order.ts';
import { EQUIPMENT, withinHull } from '../../../src/rules/model/power.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import type { Deed } from '../../../src/rules/model/refusals.ts';
import { type Situation, situationOf } from '../../../src/rules/orders/situation.ts';
import { distance, FACINGS } from '../../../src/rules/model/space.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import { bargainMove } from './bargain-moves.ts';
import type { Luck, Zone } from './luck.ts';

/** Mostly a contact that suits the deed; sometimes any on the chart, or a guessed number. */
function contactFor(luck: Luck, { sheet, offRadar, ship }: Situation, deed?: Deed): Pick<Contact, 'id' | 'at'> {
  const suitable = sheet.contacts.filter(({ kind }) => !deed || TARGETS[deed].includes(kind));
  const guess = { id: String(luck.int(0, 16)), at: ship.at };
  return luck.any(luck.chance(90) ? suitable : luck.chance(60) ? [...sheet.contacts, ...offRadar] : []) ?? guess;
}

const itemFor = (luck: Luck, { ship }: Situation) => inLanguage(luck.any(ship.cargo) ?? 'Nothing', 'en');

function intent(luck: Luck, situation: Situation, zone: Zone): { move?: Move; action?: Action } {
  const aimed = (deed: Deed, make: (contact: string) => Action) => {
    const { id, at } = contactFor(luck, situation, deed);
    const closing: Move = luck.chance(70) ? { type: 'course', to: at } : { type: 'dock', contact: id };
    return { move: luck.chance(70) ? closing : undefined, action: make(id) };
  };
  const manoeuvre = (type: 'orbit' | 'land' | 'dock') => ({ type, contact: contactFor(luck, situation, type).id });
  const station = situation.sheet.contacts.find(({ kind }) => kind === 'station');
  const docked = situation.ship.berth === 'docked';
  return luck.weighted<ReturnType<typeof intent>>(
    [2, () => ({})],
    [4, () => ({ move: { type: 'course', to: luck.cell({ ...zone, side: zone.side + Number(luck.chance(10)) }) } })],
    [1, () => ({ move: { type: 'course', to: { x: situation.ship.at.x, y: situation.map.height } } })],
    [4, () => ({ move: manoeuvre(luck.pick(['orbit', 'orbit', 'land', 'dock', 'dock'])) })],
    [
      7,
      () => aimed('fire', (contact) => ({ type: 'fire', contact, weapon: luck.pick(WEAPONS), count: luck.int(1, 3) })),
    ],
    [
      docked ? 6 : 0,
      () => ({ action: { type: 'fire', contact: contactFor(luck, situation, 'fire').id, weapon: 'phaser', count: 1 } }),
    ],
    [3, () => aimed('give', (contact) => ({ type: 'give', contact, amount: luck.int(1, 80) }))],
    [2, () => aimed('deliver', (contact) => ({ type: 'deliver', contact, item: itemFor(luck, situation) }))],
    [2, () => aimed('salvage', (contact) => ({ type: 'salvage', contact }))],
    [6, () => aimed('board', (contact) => ({ type: 'board', contact }))],
    [2, () => aimed('beam', (contact) => ({ type: 'beam', contact }))],
    [1, () => ((move) => ({ move, action: { type: 'beam' as const, contact: move.contact } }))(manoeuvre('orbit'))],
    [
      3,
      () => ({
        move: station && luck.chance(80) ? { type: 'dock', contact: station.id } : undefined,
        action: { type: 'buy', repair: luck.int(0, 5), upgrade: { [luck.pick(EQUIPMENT)]: luck.int(0, 4) } },
      }),
    ],
    [Number(luck.chance(30)), () => ({ action: { type: 'abandon' } })],
  );
}

/** A plausible order, which may well break a rule. */
export function anyOrder(luck: Luck, situation: Situation, zone: Zone): Order {
  const { ship, sheet } = situation;
  const { move, action } = intent(luck, situation, zone);
  const to = move?.type === 'course' ? move.to : sheet.contacts.find(({ id }) => id === move?.contact)?.at;
  const sloppy = () => Number(luck.chance(6));
  const wanted = {
    shields: luck.int(0, ship.limits.shields) + sloppy(),
    speed: 0,
    turrets: luck.int(0, ship.limits.turrets),
    radar: luck.chance(80) ? ship.limits.radar : luck.int(0, ship.limits.radar),
  };
  const speed = Math.max(0, distance(ship.at, to ?? ship.at) + sloppy() - sloppy());
  const room = ship.kind === 'pod' ? Infinity : ship.hull - speed + sloppy();
  const drive = luck.chance(20) ? 'impulse' : 'warp';
  return {
    power: { ...withinHull(wanted, room), speed },
    drive,
    cloak: luck.chance(15),
    ...(luck.chance(drive === 'impulse' ? 50 : 4) && { facing: luck.pick(FACINGS) }),
    ...(move && { move }),
    ...(action && { action }),
  };
}

/** Legal, unless ten tries find nothing that is. */
export function soundOrder(luck: Luck, situation: Situation, zone: Zone): Order {
  for (let tries = 0; tries < 10; tries++) {
    const order = anyOrder(luck, situation, zone);
    if (!quoteOrder(situation, order).refusal) return order;
  }
  return { power: { shields: 0, speed: 0, turrets: 0, radar: 0 } };
}

/** Anything that a crew can send, from what it knows, with a share of guesses. */
export function crewMove(luck: Luck, world: World, ship: Ship, zone: Zone): ShipCommand {
  const situation = situationOf(world, ship);
  const contact = (deed?: Deed) => contactFor(luck, situation, deed).id;
  const ends = world.channels.flatMap(({ ends }) => ends).filter((end) => end.ship === ship.id);
  const channel = luck.any(ends)?.id ?? String(luck.int(1, 3));
  const offered = world.channels.some(({ offer, ends }) => offer && ends.some((end) => end.ship === ship.id));
  const guest = world.parties.find(({ target, stage }) => target === ship.id && stage === 'consent')?.guest;
  const guessedTurn = `${luck.int(1, 3)}.${luck.int(1, 5)}`;
  const turn = world.turn?.ship === ship.id && luck.chance(95) ? world.turn.id : guessedTurn;
  return luck.weighted<ShipCommand>(
    [3, () => ({ type: 'order', turn, order: anyOrder(luck, situation, zone) })],
    [8, () => ({ type: 'scan', contact: contact(), topic: luck.pick(TOPICS) })],
    [3, () => ({ type: 'ask', contact: contact(), text: luck.word() })],
    [4, () => ({ type: 'hail', contact: contact('hail') })],
    [ends.length > 0 ? 4 : 1, () => ({ type: 'say', channel, text: luck.word() })],
    [
      offered ? 60 : ends.some(({ id, peer }) => id && peer) ? 30 : 1,
      () => bargainMove(luck, world, ship, zone, channel),
    ],
    [1, () => ({ type: 'hangUp', channel })],
    [2, () => ({ type: 'distress', ...(luck.chance(50) && { text: luck.word() }) })],
    [guest ? 30 : 1, () => ({ type: 'admit', contact: guest?.id ?? contact(), agree: luck.chance(70) })],
    [1, () => ({ type: 'pin', at: luck.cell(zone), text: luck.word() })],
    [1, () => ({ type: 'autopilot', on: luck.chance(40) })],
    [1, () => ({ type: 'unpin', note: String(luck.int(1, 2)) })],
  );
}
