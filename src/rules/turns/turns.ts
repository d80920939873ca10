import { lapseConsent } from '../ship/boarding.ts';
import { endGame } from '../missions/ending.ts';
import { handSheet } from '../signals/radar.ts';
import type { Refusal } from '../model/refusals.ts';
import { announce, issueId, type LiveShip, type Step, tellMaster } from '../step.ts';
import type { Ship, Turn, World } from '../model/world.ts';

export function isCrew(ship: Ship): boolean {
  return ship.control !== 'master' && !ship.withdrawn;
}

export function isFlownByPeople(ship: Ship): boolean {
  return ship.control === 'crew' && !ship.withdrawn;
}

/** Whether one of the Master's ships waits for the Master's own order, and is not left to the computer. */
export function masterFlies(world: World, ship: Ship): boolean {
  return ship.control === 'master' && (world.table.fleet === 'master' || ship.helm);
}

/** A crew's turn ids count its own turns alone, so they say nothing of the Master's ships. */
export function issueTurnId(step: Step, ship: LiveShip): string {
  if (ship.control === 'master') return issueId(step, 'turn');
  ship.issued = { ...ship.issued, turns: ship.issued.turns + 1 };
  return `${ship.number}.${ship.issued.turns}`;
}

export function nextToPlay<S extends Ship>(world: Pick<World, 'played'> & { ships: readonly S[] }): S | undefined {
  return world.ships.find((ship) => !ship.withdrawn && !world.played.includes(ship.id));
}

/** T2: hands over the red sheet. R15: the three questions run from one red sheet to the next. */
export function call(step: Step, ship: LiveShip, turn: Turn): void {
  step.world.turn = { ...turn, called: true };
  step.turn.called = true;
  ship.questionsLeft = step.world.tuning.questionsATurn;
  lapseConsent(step, ship);
  if (ship.control !== 'master') tellMaster(step, ship, { type: 'called' });
  handSheet(step, ship, 'red');
}

/** T1: on to the next ship, the next round or the end. A crew's turn then waits for its call. */
export function passTurn(step: Step): void {
  const { world } = step;
  releaseClock(step);
  if (!nextToPlay(world)) {
    if (world.round >= world.table.lastRound && !world.practice) return endGame(step, 'lastRound');
    beginRound(step);
  }
  const ship = nextToPlay(world);
  if (!ship) return endGame(step, 'master');
  world.turn = { id: issueTurnId(step, ship), ship: ship.id, called: false, clockStopUsed: false, collected: false };
  step.turn.begun = true;
  if (ship.control === 'master') call(step, ship, world.turn);
}

export function beginRound(step: Step): void {
  const { world } = step;
  world.round += 1;
  world.played = [];
  step.happenings.push({ type: 'round', round: world.round });

  if (world.round === world.table.lastRound && !world.practice)
    announce(step, { type: 'lastRound', last: world.round });
}

/** R15: the clock runs again, though the question may still be waiting. */
export function releaseClock({ world }: Step): void {
  world.requests = world.requests.map((request) =>
    request.kind === 'question' && request.holdsClock ? { ...request, holdsClock: false } : request,
  );
}

export function clockIsHeld(world: World): boolean {
  return world.requests.some((request) => request.kind === 'question' && request.holdsClock);
}

/** T1: crews in the Master's order, then the Master's ships. Those that have played wait for the next round. */
export function reorder(step: Step, ids: readonly string[]): Refusal | null {
  const { world } = step;
  const crews = world.ships.filter(isCrew);
  const everyCrewOnce = new Set(ids).size === ids.length && crews.every((crew) => ids.includes(crew.id));
  if (!everyCrewOnce || ids.some((id) => !world.ships.some((ship) => ship.id === id))) return { code: 'notTheCrews' };
  const rank = (ship: Ship): number => (ids.includes(ship.id) ? ids.indexOf(ship.id) : ids.length);
  const last = (ship: Ship): number => Number(ship.control === 'master');
  world.ships = world.ships.toSorted((a, b) => last(a) - last(b) || rank(a) - rank(b));
  announce(step, { type: 'reordered' });
  if (world.turn && !world.turn.called && nextToPlay(world)?.id !== world.turn.ship) passTurn(step);
  return null;
}

/** How many crews play before this one. */
export function turnsUntil(world: World, ship: Ship): number {
  const crews = world.ships.filter(isCrew);
  const onTurn = crews.filter((crew) => crew.id === world.turn?.ship);
  const waiting = crews.filter((crew) => !world.played.includes(crew.id) && !onTurn.includes(crew));
  const coming = [...onTurn, ...waiting, ...crews];
  return Math.max(
    0,
    coming.findIndex((crew) => crew.id === ship.id),
  );
}
