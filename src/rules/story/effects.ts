import { type Goal, type Mission, type Objective, openOf, targetsOf } from '../missions/goals.ts';
import { wound } from '../ship/damage.ts';
import { place, relocate, takeOff } from '../master/placing.ts';
import { drain, gain } from '../ship/energy.ts';
import { stow } from '../ship/hold.ts';
import { chartedAs, identify, sight, whoOf } from '../signals/knowledge.ts';
import {
  addRequest,
  isShip,
  type LiveShip,
  report,
  reportOn,
  shipById,
  type Step,
  tellMaster,
  thingById,
} from '../step.ts';
import { inLanguage, type Text } from '../model/text.ts';
import type { Request } from '../model/world.ts';
import { isCrew } from '../turns/turns.ts';
import type { Effect, Whom } from './scenario-events.ts';

function shipsFor({ world }: Step, whom: Whom, cause: string | null): readonly LiveShip[] {
  const id = whom === null ? cause : whom === 'all' ? null : whom.ship;
  return world.ships.filter((ship) => (id === null ? isCrew(ship) : ship.id === id && !ship.withdrawn));
}

/** What is `charted` is on every chart, however late it comes. */
function create(step: Step, setup: Extract<Effect, { type: 'create' }>['thing'], event: number): void {
  const { world } = step;
  if (thingById(world, setup.id)) return;
  if (place(step, setup)) {
    tellMaster(step, null, { type: 'noRoom', event });
    const waiting = world.requests.some((old) => old.kind === 'noRoom' && old.event === event);
    if (!waiting) addRequest(step, { kind: 'noRoom', ship: null, event });
  }
  const made = thingById(world, setup.id);
  if (made && 'charted' in made && made.charted) for (const ship of world.ships) sight(ship, made, null);
}

/** A reminder that is still waiting is not given twice. */
function prompt(step: Step, { text, say }: Extract<Effect, { type: 'prompt' }>, ship: string | null): void {
  const { world } = step;
  const words = inLanguage(text, 'en');
  const waiting = world.requests.some(
    (old) => old.kind === 'prompt' && old.ship === ship && inLanguage(old.text, 'en') === words,
  );
  if (!waiting) addRequest(step, { kind: 'prompt', ship, text, ...(say && { say }) });
}

function beat(step: Step, { text, id }: Extract<Effect, { type: 'beat' }>, cause: LiveShip | null): void {
  const { beats = [] } = step.world;
  if (id !== undefined && !beats.includes(id)) step.world.beats = [...beats, id];
  tellMaster(step, cause, { type: 'beat', text });
}

function reveal(step: Step, ship: LiveShip, id: string): void {
  const thing = thingById(step.world, id);
  if (!thing || thing.id === ship.id || (isShip(thing) && thing.withdrawn)) return;
  const charted = chartedAs(ship, id);
  // What is on the sheet stays as the sheet shows it, since the order in hand is checked against that.
  const onSheet = charted && ship.knowledge.sheet.contacts.includes(charted.id);
  const contact = identify(ship, onSheet ? charted : sight(ship, thing, step.world.round), thing);
  reportOn(step, ship, whoOf(contact), thing, (target) => ({ type: 'located', target, at: thing.at }));
}

function stayOf(objective: Objective): number {
  if (objective.type === 'carry') return objective.turns ?? 1;
  return objective.type === 'hold' ? objective.need : 1;
}

function sooner(objective: Objective, turns: number): Objective {
  if (stayOf(objective) === 1) return objective;
  const need = Math.max(1, stayOf(objective) - turns);
  if (objective.type === 'carry') return { ...objective, turns: need };
  if (objective.type !== 'hold' || !objective.announce || objective.done) return objective;
  // A hold is met by the turn that completes its count, so one must be left to play.
  return { ...objective, need, ...(objective.count && { count: Math.min(objective.count, need - 1) }) };
}

function hasten(step: Step, ship: LiveShip, turns: number): void {
  const { mission } = ship;
  const slow = mission?.goal && openOf(mission.goal).find((objective) => sooner(objective, turns) !== objective);
  if (!mission?.goal || !slow) return;
  const shortened = (goal: Goal): Goal =>
    'goals' in goal ? { ...goal, goals: goal.goals.map(shortened) } : sooner(goal, turns);
  ship.mission = { ...mission, goal: shortened(mission.goal) };
  report(step, ship, { type: 'hastened', amount: stayOf(sooner(slow, turns)) });
}

/** The Master need not rule on a lost target that the new mission has no use for. */
function reassign(step: Step, ship: LiveShip, change: Partial<Mission>): void {
  const { world } = step;
  ship.mission = { briefing: null, goal: null, ...ship.mission, ...change };
  const needed = openOf(ship.mission.goal).flatMap(targetsOf);
  const isMoot = (request: Request): boolean =>
    request.kind === 'impossible' && request.ship === ship.id && !needed.includes(request.target.id);
  if (world.requests.some(isMoot)) world.requests = world.requests.filter((request) => !isMoot(request));
  report(step, ship, { type: 'newMission' });
}

function damage(step: Step, ship: LiveShip, { amount: most, leaving }: Extract<Effect, { type: 'damage' }>): void {
  const amount = leaving === undefined ? most : Math.min(most, ship.hull - leaving);
  if (ship.kind === 'pod' || amount <= 0) return;
  report(step, ship, { type: 'affected', outcome: 'damage', amount });
  wound(step, ship, amount, null);
}

function affect(step: Step, ship: LiveShip, effect: Extract<Effect, { to: Whom }>): void {
  switch (effect.type) {
    case 'message':
      return report(step, ship, { type: 'message', said: effect.text, story: true });
    case 'reveal':
      return reveal(step, ship, effect.target);
    case 'mission':
      return reassign(step, ship, effect.mission);
    case 'hasten':
      return hasten(step, ship, effect.turns);
    case 'item':
      if (stow(step, ship, [effect.item]).taken.length === 0) return;
      return report(step, ship, { type: 'itemGained', item: effect.item });
    case 'damage':
      return damage(step, ship, effect);
    case 'energy':
      if (ship.kind === 'pod') return;
      if (effect.amount < 0)
        return report(step, ship, { type: 'affected', outcome: 'drain', amount: drain(ship, -effect.amount) });
      return report(step, ship, { type: 'affected', outcome: 'charge', amount: gain(step, ship, effect.amount) });
  }
}

/** Sends the line that came with a reminder, to the crew that set it off or else to every crew. */
export function sendLine(step: Step, text: Text, cause: string | null): void {
  for (const ship of shipsFor(step, null, cause)) affect(step, ship, { type: 'message', text, to: null });
}

/** An effect on something that has gone, or that is already there, does nothing. `event` counts from 1. */
export function applyEffect(step: Step, effect: Effect, causeId: string | null, event: number): void {
  const { world } = step;
  const cause = (causeId === null ? null : shipById(world, causeId)) ?? null;
  if ('to' in effect) {
    for (const ship of shipsFor(step, effect.to, causeId)) affect(step, ship, effect);
    return;
  }
  const thing = 'target' in effect && effect.target !== null ? thingById(world, effect.target) : cause;
  switch (effect.type) {
    case 'create':
      return create(step, effect.thing, event);
    case 'move':
      if (thing && !(isShip(thing) && thing.withdrawn)) relocate(step, thing, effect.at);
      return;
    case 'remove':
      if (thing) takeOff(step, thing);
      return;
    case 'orders':
      if (thing?.kind === 'ship') thing.orders = effect.orders;
      return;
    case 'clock':
      world.table = { ...world.table, turnSeconds: effect.seconds };
      return;
    case 'prompt':
      return prompt(step, effect, causeId);
    case 'beat':
      return beat(step, effect, cause);
  }
}
