import { nextDuty } from '../../../src/pilots/automation.ts';
import type { ClockCommand, Command, MasterCommand, ShipCommand } from '../../../src/rules/model/commands.ts';
import { decide, type Decision } from '../../../src/rules/decide.ts';
import { BLANK_DRAFT } from '../../../src/rules/orders/draft.ts';
import type { GameEvent, News } from '../../../src/rules/model/news.ts';
import type { Action, Order } from '../../../src/rules/orders/order.ts';
import type { Power } from '../../../src/rules/model/power.ts';
import type { Refusal } from '../../../src/rules/model/refusals.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { type Cell, cellName, parseCell } from '../../../src/rules/model/space.ts';
import { shipById, thingById } from '../../../src/rules/step.ts';
import type { Tuning } from '../../../src/rules/model/tuning.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { crewView } from '../../../src/views/crew.ts';
import { queueOf } from '../../../src/views/queue.ts';
import { setupOf } from '../scenario.ts';
import { documentOf, type Scene } from '../scene.ts';
import { met } from './met.ts';
import { BODIES, HULLS, NUMBERS } from './numbers.ts';

export { SURE_HITS, SURE_MISSES } from './numbers.ts';

/** A scene for the rules alone, which can load the dice: `tuning` replaces any of the numbers in numbers.ts. */
export type Case = Omit<Scene, 'tuning'> & { tuning?: Partial<Tuning>; seed?: number };

export function cell(name: string): Cell {
  const at = parseCell(name);
  if (!at) throw new Error(`${name} is not a cell`);
  return at;
}

/** In the rulebook's order. */
export function power(shields: number, speed: number, turrets: number, radar: number): Power {
  return { shields, speed, turrets, radar };
}

/** Read as a scenario, with the cases' own numbers. Whatever has no name is named as its id in capitals. */
export function worldOf(...cases: Case[]): World {
  const { tuning, seed = 1 }: Case = Object.assign({}, ...cases);
  const scenario = documentOf(...cases.map(({ tuning, seed, ...scene }) => scene));
  const named = (entry) => ({ name: entry.id.toUpperCase(), ...BODIES[entry.kind], ...entry });
  const ships = scenario.ships.map((ship) => ({
    ...named(ship),
    limits: { ...HULLS[ship.class ?? 'cruiser'], ...ship.limits },
  }));
  const setup = setupOf(JSON.stringify({ ...scenario, ships, things: scenario.things.map(named) }));
  return newWorld(setup, seed, { ...NUMBERS, ...tuning });
}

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
    if (!(error instanceof Refused)) throw error;
    met.add(`refusal ${error.refusal.code}`);
    return error.refusal;
  }
}

/** Each turn is called as it comes up, unless the scene says `calls: 'master'`. Nothing else happens by itself. */
export class Game {
  world: World;
  readonly events: GameEvent[] = [];

  constructor(world: World) {
    this.world = world;
  }

  /** Takes in what `decide`, `undo` or `reset` gave. */
  take({ world, events, receipt }: Decision): Decision['receipt'] {
    this.world = world;
    this.events.push(...events);
    for (const { news } of events) met.add(`news ${news.type}`);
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

  seal(ship: string, plan: Plan = {}, always = false): this {
    this.crew(ship, { type: 'seal', order: this.orderOf(ship, plan), always });
    return this;
  }

  timeOut(): this {
    this.clock({ type: 'timeout' });
    return this;
  }

  /** Lets the computer do the next duty that has been left to it, and says whether there was one. */
  duty(): boolean {
    const duty = nextDuty(this.world, true, { logOf: (ship) => this.events.filter(({ to }) => to === ship) });
    if (duty) this.take(duty.decision);
    return duty !== null;
  }

  /** Lets it do them all. */
  automate(): this {
    while (this.duty());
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

export const inLobby = (...cases: Case[]) => new Game(worldOf(...cases));

/** A started game, with the first ship holding its red sheet. */
export function play(...cases: Case[]): Game {
  const game = inLobby(...cases);
  game.master({ type: 'start' });
  return game;
}
