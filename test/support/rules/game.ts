import { nextDuty } from '../../../src/pilots/steward.ts';
import type { ClockCommand, Command, MasterCommand, ShipCommand } from '../../../src/rules/commands.ts';
import { decide, type Decision } from '../../../src/rules/decide.ts';
import { BLANK_DRAFT } from '../../../src/rules/draft.ts';
import type { GameEvent, News } from '../../../src/rules/events.ts';
import type { Action, Order } from '../../../src/rules/order.ts';
import type { Power } from '../../../src/rules/power.ts';
import type { Refusal } from '../../../src/rules/refusals.ts';
import { cellName } from '../../../src/rules/space.ts';
import { shipById, thingById } from '../../../src/rules/step.ts';
import type { World } from '../../../src/rules/world.ts';
import { crewView } from '../../../src/views/crew.ts';
import { queueOf } from '../../../src/views/queue.ts';
import { cell, type Scene, worldOf } from './scene.ts';

export { SURE_HITS, SURE_MISSES } from './numbers.ts';
export { cell, goal, power, type Scene } from './scene.ts';

/**
 * An order with cells by name and things by their true ids (also in `action.contact`). Power that is not
 * named stays as it is, but speed falls to 0.
 */
export type Plan = Partial<Power> &
  Pick<Order, 'drive' | 'cloak' | 'facing' | 'action'> & { to?: string; orbit?: string; land?: string; dock?: string };

export const torpedoes = (count: number, contact: string): Action => ({
  type: 'fire',
  weapon: 'torpedo',
  count,
  contact,
});
export const phasers = (count: number, contact: string): Action => ({ type: 'fire', weapon: 'phaser', count, contact });

const EMPTY_ROOM = { clock: { msLeft: 0, clockRunning: false, timed: false }, draft: BLANK_DRAFT, seats: [] };

class Refused extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal) {
    super(`Refused: ${JSON.stringify(refusal)}`);
    this.refusal = refusal;
  }
}

/** A game throws when it is refused; this gives the refusal instead, or null if there was none. */
export function refusal(attempt: () => unknown): Refusal | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

/** Each turn is called as it comes up, unless the scene says `calls: 'master'`. Nothing else happens by itself. */
export class Game {
  world: World;
  readonly events: GameEvent[] = [];

  constructor(scene: Scene) {
    this.world = worldOf(scene);
  }

  /** Takes in what `decide`, `undo` or `reset` gave. */
  take({ world, events, receipt }: Decision): Decision['receipt'] {
    this.world = world;
    this.events.push(...events);
    const due = world.status === 'playing' && world.turn?.called === false && world.table.calls === 'auto';
    if (due) this.master({ type: 'callTurn' });
    return receipt;
  }

  give(command: Command) {
    const decision = decide(this.world, command);
    if ('code' in decision) throw new Refused(decision);
    return this.take(decision);
  }

  master(command: MasterCommand) {
    return this.give({ by: 'master', command });
  }

  clock(command: ClockCommand) {
    return this.give({ by: 'clock', command });
  }

  /** A crew's command, whose `contact` is a true id. */
  crew(ship: string, command: ShipCommand, secondsIn = 0) {
    const own = 'contact' in command ? { ...command, contact: this.contact(ship, command.contact) } : command;
    return this.give({ by: 'ship', ship, secondsIn, command: own });
  }

  /** A ship's own number for a thing; `0` if it has never met it. */
  contact(ship: string, thing: string): string {
    return String(this.ship(ship).knowledge.met.indexOf(thing) + 1);
  }

  orderOf(ship: string, { to, orbit, land, dock, action, drive, cloak, facing, ...power }: Plan): Order {
    const target = orbit ?? land ?? dock;
    const manoeuvre = orbit ? 'orbit' : land ? 'land' : 'dock';
    return {
      power: { ...this.ship(ship).power, speed: 0, ...power },
      drive,
      cloak,
      facing,
      ...(to && { move: { type: 'course', to: cell(to) } }),
      ...(target && { move: { type: manoeuvre, contact: this.contact(ship, target) } }),
      action: action && 'contact' in action ? { ...action, contact: this.contact(ship, action.contact) } : action,
    };
  }

  order(ship: string, plan: Plan = {}): this {
    this.crew(ship, { type: 'order', turn: this.world.turn?.id ?? '', order: this.orderOf(ship, plan) });
    return this;
  }

  /** Skips turns, which costs and moves nothing, until this ship is on turn. */
  skipTo(ship: string): this {
    while (this.world.turn?.ship !== ship) this.master({ type: 'skip' });
    return this;
  }

  timeOut(ready: Order | null = null): this {
    this.clock({ type: 'timeout', ready });
    return this;
  }

  /** Lets the computer do the duties that have been left to it. */
  steward(): this {
    const next = () => nextDuty(this.world, true, { logOf: (ship) => this.events.filter(({ to }) => to === ship) });
    for (let duty = next(); duty; duty = next()) this.take(duty.decision);
    return this;
  }

  ship(id: string) {
    const ship = shipById(this.world, id);
    if (!ship) throw new Error(`There is no ship ${id}`);
    return ship;
  }

  thing(id: string) {
    return thingById(this.world, id);
  }

  at(id: string): string {
    return cellName(this.ship(id).at);
  }

  view(ship: string) {
    return crewView(this.world, this.ship(ship), EMPTY_ROOM, 'en');
  }

  /** The latest sheet, as `B at E5`. */
  sheet(ship: string): string[] {
    return this.view(ship).sheet.contacts.map(({ name, kind, at }) => `${name ?? kind} at ${cellName(at)}`);
  }

  /** What a ship, or with null the Master, has been told: all of it, or of one type. */
  told(ship: string | null, type?: News['type']): News[] {
    return this.events.filter(({ to, news }) => to === ship && (!type || news.type === type)).map(({ news }) => news);
  }

  /** The Master's queue. */
  get queue() {
    return queueOf(this.world, 'en');
  }

  /** The id of the first thing in the queue. */
  get request(): string {
    return this.queue[0]?.id ?? 'none';
  }
}

/** A started game, with the first ship holding its red sheet. `new Game(scene)` stays in the lobby. */
export function play(scene: Scene): Game {
  const game = new Game(scene);
  game.master({ type: 'start' });
  return game;
}
