import type { Mark, Reading, Who } from './model/contacts.ts';
import type { GameEvent, News } from './model/news.ts';
import type { Happening } from './model/happenings.ts';
import type { Body, Request, Ship, Thing, World } from './model/world.ts';

/** A working copy: its own fields may be set, while whatever they hold is shared and so only ever replaced. */
type Live<T> = { -readonly [K in keyof T]: T[K] };
export type LiveShip = Live<Ship>;

/** What a command did to the turn in play. The table's clock, drafts and undo go by this. */
export type TurnChange = {
  /** The ship whose turn came to an end: played, skipped, or cut short by its withdrawal or the game's end. */
  ended?: string;
  /** That turn was played with an order of its own, and not by repeating the last. */
  ordered?: true;
  /** That order had been sealed, and went by itself. */
  sealed?: true;
  /** Another turn is now in play: the next one, one that a new turn order put first, or one restored by an undo. */
  begun?: true;
  called?: true;
  addedSeconds?: number;
};

/** One command being carried out. A refused command's step is thrown away. */
export type Step = Readonly<{
  world: Live<Omit<World, 'ships'>> & { ships: readonly LiveShip[] };
  events: GameEvent[];
  happenings: Happening[];
  turn: TurnChange;
  receipt: { reading?: Reading; thing?: string };
}>;

export function beginStep(world: World): Step {
  return {
    world: { ...world, ships: world.ships.map((ship) => ({ ...ship })) },
    events: [],
    happenings: [],
    turn: {},
    receipt: {},
  };
}

/** A turn that this same command began was never in anybody's hands, so its end does not count. */
export function noteTurnEnded({ world, turn }: Step): void {
  if (world.turn && !turn.begun) turn.ended = world.turn.ship;
}

export function isShip(thing: Thing): thing is Ship {
  return thing.kind === 'ship' || thing.kind === 'pod';
}

export function shipById<S extends Ship>(world: Readonly<{ ships: readonly S[] }>, id: string): S | undefined {
  return world.ships.find((ship) => ship.id === id);
}

export function thingById<S extends Ship>(
  world: Readonly<{ ships: readonly S[]; bodies: readonly Body[] }>,
  id: string,
): S | Body | undefined {
  return shipById(world, id) ?? world.bodies.find((body) => body.id === id);
}

export function replaced<T extends Readonly<{ id: string }>>(list: readonly T[], item: T): T[] {
  return list.map((old) => (old.id === item.id ? item : old));
}

export function without<T extends Readonly<{ id: string }>>(list: readonly T[], id: string): T[] {
  return list.filter((item) => item.id !== id);
}

/** An id for the Master's eyes, never used twice in a game. */
export function issueId(step: Step, prefix: string): string {
  const id = `${prefix}-${++step.world.issued}`;
  return thingById(step.world, id) ? issueId(step, prefix) : id;
}

type Unnumbered<T> = T extends unknown ? Omit<T, 'id'> : never;

/** Puts something in the Master's queue. */
export function addRequest(step: Step, request: Unnumbered<Request>): void {
  step.world.requests = [...step.world.requests, { id: issueId(step, 'request'), ...request }];
}

export function markOf(thing: Thing): Mark {
  if (isShip(thing)) return thing.control === 'master' ? { ship: thing.number } : { crew: thing.number };
  return { at: thing.at, ...(thing.kind === 'unknown' && thing.quirk && { quirk: thing.quirk.type }) };
}

/** For the Master alone. */
export function trueName(thing: Thing): Who {
  const { id, kind, name } = thing;
  return name === null ? { id, kind, name, mark: markOf(thing) } : { id, kind, name };
}

export function tell(step: Step, ship: Ship, news: News): void {
  step.events.push({ to: ship.id, about: null, round: step.world.round, news });
}

export function tellMaster(step: Step, about: Ship | null, news: News): void {
  step.events.push({ to: null, about: about && trueName(about), round: step.world.round, news });
}

/** Tells a ship what has happened to it, and the Master too. */
export function report(step: Step, ship: Ship, news: News): void {
  tell(step, ship, news);
  tellMaster(step, ship, news);
}

/** Like `report`, for news that names another thing: the crew hears of it as it knows it. */
export function reportOn(step: Step, ship: Ship, known: Who, thing: Thing | undefined, news: (who: Who) => News): void {
  tell(step, ship, news(known));
  tellMaster(step, ship, news(thing ? trueName(thing) : known));
}

/** Tells every crew and the Master. */
export function announce(step: Step, news: News): void {
  for (const ship of step.world.ships) if (ship.control !== 'master') tell(step, ship, news);
  tellMaster(step, null, news);
}
