import { wound } from './damage.ts';
import { place, relocate, takeOff } from './placing.ts';
import { drain, gain } from './energy.ts';
import { chartedAs, identify, sight, whoOf } from './knowledge.ts';
import { MOST } from './setup.ts';
import { issueId, type LiveShip, report, reportOn, shipById, type Step, thingById } from './step.ts';
import { isCrew } from './turns.ts';
import type { Effect, Whom } from './twists.ts';

function shipsFor({ world }: Step, whom: Whom, cause: LiveShip | null): readonly LiveShip[] {
  if (whom !== null && whom !== 'all') return world.ships.filter((ship) => ship.id === whom.ship);
  return whom === null && cause ? [cause] : world.ships.filter(isCrew);
}

function reveal(step: Step, ship: LiveShip, id: string): void {
  const thing = thingById(step.world, id);
  if (!thing || thing.id === ship.id) return;
  const charted = chartedAs(ship, id);
  // What is on the sheet stays as the sheet shows it, since the order in hand is checked against that.
  const onSheet = charted && ship.knowledge.sheet.contacts.includes(charted.id);
  const contact = identify(ship, onSheet ? charted : sight(ship, thing, step.world.round), thing);
  reportOn(step, ship, whoOf(contact), thing, (target) => ({ type: 'located', target, at: thing.at }));
}

function affect(step: Step, ship: LiveShip, effect: Extract<Effect, { to: Whom }>): void {
  switch (effect.type) {
    case 'message':
      return report(step, ship, { type: 'message', said: effect.text, story: true });
    case 'reveal':
      return reveal(step, ship, effect.target);
    case 'mission':
      ship.mission = { briefing: null, goal: null, ...ship.mission, ...effect.mission };
      return report(step, ship, { type: 'newMission' });
    case 'item':
      ship.cargo = [...ship.cargo, effect.item].slice(0, MOST.cargo);
      return report(step, ship, { type: 'itemGained', item: effect.item });
    case 'damage':
      if (ship.kind === 'pod') return;
      report(step, ship, { type: 'affected', outcome: 'damage', amount: effect.amount });
      return wound(step, ship, effect.amount, null);
    case 'energy':
      if (effect.amount < 0)
        return report(step, ship, { type: 'affected', outcome: 'drain', amount: drain(ship, -effect.amount) });
      return report(step, ship, { type: 'affected', outcome: 'charge', amount: gain(step, ship, effect.amount) });
  }
}

/** An effect on something that has gone, or that is already there, does nothing. */
export function applyEffect(step: Step, effect: Effect, causeId: string | null): void {
  const { world } = step;
  const cause = (causeId === null ? null : shipById(world, causeId)) ?? null;
  if ('to' in effect) {
    for (const ship of shipsFor(step, effect.to, cause)) affect(step, ship, effect);
    return;
  }
  const thing = 'target' in effect && effect.target !== null ? thingById(world, effect.target) : cause;
  switch (effect.type) {
    case 'create':
      if (!thingById(world, effect.thing.id)) place(step, effect.thing);
      return;
    case 'move':
      if (thing) relocate(step, thing, effect.at);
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
      world.requests = [
        ...world.requests,
        { id: issueId(step, 'request'), kind: 'prompt', ship: causeId, text: effect.text },
      ];
  }
}
