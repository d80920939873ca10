import { vi } from 'vitest';
import { nextDuty } from '../../../src/pilots/automation.ts';
import type { MasterCommand, ShipCommand } from '../../../src/rules/model/commands.ts';
import { decide } from '../../../src/rules/decide.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { idBehind, thingBehind } from '../../../src/rules/signals/knowledge.ts';
import type { GameEvent } from '../../../src/rules/model/news.ts';
import { shipById } from '../../../src/rules/step.ts';
import { pilotLog } from '../../../src/table/history/pilot-log.ts';
import { sameCell } from '../../../src/rules/model/space.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import { clockView } from '../../../src/table/clock.ts';
import { cell } from '../../support/rules/game.ts';
import type { Outcome } from '../../support/table/in-memory.ts';
import type { Side } from './side.ts';
import { vanish } from './unseen.ts';
import { isFar, RIDDLE_AT, SEALED } from './places.ts';

/** Something chosen in the first world, and done in both. It returns the replies that our crew gets. */
export type Act = { name: string; on: (side: Side) => Outcome[] | void };

export const act = (name: string, on: (side: Side) => unknown): Act => ({ name, on: (side) => void on(side) });

/** Whether a command, if accepted, would rightly tell something of a sealed thing that is still there. */
function unseals(world: World, ship: Ship, command: ShipCommand): boolean {
  const sealedKind = (contact: string) => {
    const thing = thingBehind(world, ship, contact);
    const there = thing && !isFar(thing) && !('cloaked' in thing && thing.cloaked);
    return there && SEALED.includes(thing.id) ? thing.kind : null;
  };
  if (command.type === 'scan' && command.topic !== 'transporter') return sealedKind(command.contact) !== null;
  if (command.type === 'scan' || command.type === 'ask') return sealedKind(command.contact) === 'unknown';
  // Once it has its go, a ship that has left the radar either speaks for itself or is no longer there to.
  if (command.type === 'hail') return idBehind(ship, command.contact) === 'visitor' && !visitorIsHere(world);
  if (command.type !== 'order') return false;
  const { move, action } = command.order;
  if (action && 'contact' in action && sealedKind(action.contact)) return true;
  if (move?.type === 'course') return sameCell(move.to, cell(RIDDLE_AT));
  return move !== undefined && ![null, 'ship', 'wreck'].includes(sealedKind(move.contact));
}

/** Another ship may have met other things in the twin, so it numbers its contacts otherwise. */
function renumbered(command: ShipCommand, first: Ship, side: Side): ShipCommand {
  const { met } = side.ship(first.id)!.knowledge;
  return JSON.parse(JSON.stringify(command), (key, value) => {
    if (key === 'turn') return side.world.turn?.id;
    return key === 'contact' ? String(met.indexOf(side.id(first.knowledge.met[value - 1] ?? '')) + 1) : value;
  });
}

/** Our crew sends the very same bytes in both worlds, refused or not. The others only give what will be accepted. */
export function byShip(world: World, ship: Ship, command: ShipCommand): Act | null {
  const accepted = !('code' in decide(world, { by: 'ship', ship: ship.id, command }));
  if (accepted && unseals(world, ship, command)) return null;
  if (ship.id === 'us') return { name: command.type, on: (side) => [side.crew(side.ship('us')!, command)] };
  if (!accepted) return null;
  return {
    name: `${ship.id} ${command.type}`,
    on: (side) => void side.crew(side.ship(ship.id)!, renumbered(command, ship, side)),
  };
}

/** Whether the computer, given our ship now, would keep off the sealed things until its turn is over. */
function pilotKeepsOff({ world: now, table }: Side): boolean {
  const handedOver = decide(now, { by: 'ship', ship: 'us', command: { type: 'autopilot', on: true } });
  if ('code' in handedOver) return true;
  let { world } = handedOver;
  const told: GameEvent[] = [];
  const logOf = (ship: string) => [...pilotLog(table.journal.logbook, ship), ...told.filter(({ to }) => to === ship)];
  while (world.turn?.ship === 'us') {
    const duty = nextDuty(world, true, { logOf });
    if (!duty) break;
    const { command, decision } = duty;
    if (command.by === 'ship' && unseals(world, shipById(world, command.ship)!, command.command)) return false;
    told.push(...decision.events);
    ({ world } = decision);
  }
  return true;
}

/** The computer has our ship for a moment, and flies its turn if that has come. */
export function autopilot(first: Side): Act | null {
  if (!pilotKeepsOff(first)) return null;
  return {
    name: 'autopilot',
    on: (side) => [true, false].map((on) => side.crew(side.ship('us')!, { type: 'autopilot', on })),
  };
}

/** Ids of requests, channels and parties count unseen business too, so they are matched by what they are about. */
function businessOf(world: World, id: (key: string) => string): [id: string, about: string][] {
  const about = (kind: string, ...things: string[]) => JSON.stringify([kind, things.map(id).toSorted()]);
  return [
    ...world.requests.map((request): [string, string] => {
      const target = 'target' in request && typeof request.target === 'string' ? [request.target] : [];
      return [
        request.id,
        about(request.kind, request.ship ?? '', ...target) + JSON.stringify('text' in request && request.text),
      ];
    }),
    ...world.channels.map(({ id, ends }): [string, string] => [id, about('channel', ...ends.map(({ ship }) => ship))]),
    ...world.parties.map(({ id, ship }): [string, string] => [id, about('party', ship)]),
  ];
}

export function byMaster(world: World, command: MasterCommand): Act {
  const on = (side: Side) => {
    const business = (first: string) => {
      const wanted = businessOf(world, (key) => side.id(key)).find(([id]) => id === first)?.[1];
      return businessOf(side.world, (id) => id).find(([, about]) => about === wanted)?.[0] ?? 'none';
    };
    const translated = JSON.parse(JSON.stringify(command), (key, value) => {
      if (key === 'ships') return value.map((ship: string) => side.id(ship));
      if (['request', 'channel'].includes(key)) return business(value);
      return ['ship', 'from', 'thing'].includes(key) && typeof value === 'string' ? side.id(value) : value;
    });
    side.master(translated);
  };
  return { name: `Master ${command.type}`, on };
}

export function timeOut({ table, world }: Side): Act | null {
  if (!clockView(table.clock, world).clockRunning) return null;
  return act('timeout', (side) => {
    const { turn } = side.world;
    side.table.presence.hear(side.seat);
    for (let second = 0; second < 200 && side.world.turn?.id === turn?.id; second++) vi.advanceTimersByTime(1000);
  });
}

/** The winner and our place are public, so the game ends only once we have won. */
export const WIN = act('win', (side) => {
  const { id: ship, mission } = side.ship('us')!;
  for (const objective of objectivesOf(mission?.goal).keys()) side.master({ type: 'tick', ship, objective });
});

export const visitorIsHere = ({ ships }: World) =>
  ships.some((ship) => ship.id === 'visitor' && !ship.cloaked && !isFar(ship));

/** A ship in touch with the visitor, or moored to it, would rightly know more of how it left. */
export function visitorLeaves(first: Side): Act | null {
  const { world } = first;
  const inTouch = world.channels.some(({ ends }) => ends.some(({ ship }) => ship === 'visitor'));
  const moored = world.ships.some(({ mooring }) => mooring?.to === 'visitor');
  return visitorIsHere(world) && !inTouch && !moored ? act('the visitor leaves', vanish) : null;
}
