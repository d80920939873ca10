import { followPromises } from './bargains/promises.ts';
import { checkParties } from './ship/boarding.ts';
import { dueRuling } from './master/due-rulings.ts';
import { endIfWon } from './missions/ending.ts';
import { followLeaders, readBulletin } from './missions/leaders.ts';
import { advanceMissions, noteFinishers, warnOfHiding } from './missions/missions.ts';
import { noteStir } from './story/lull.ts';
import { roam } from './story/quirks.ts';
import { dropDeadChannels } from './signals/radio.ts';
import { settle } from './master/rulings.ts';
import { noteTurnEnded, shipById, type Step } from './step.ts';
import { fireScenarioEvents } from './story/triggers.ts';
import { passTurn } from './turns/turns.ts';

/** Missions and the scenario's events feed on what has happened, and on each other, until nothing is left. */
function unfold(step: Step): void {
  const { happenings } = step;
  const endsTurn = happenings.find((happening) => happening.type === 'turnEnded');
  const acting = endsTurn && 'ship' in endsTurn ? endsTurn.ship : null;
  const firings = new Map<number, number>();
  advanceMissions(step, null, acting);
  for (let next = happenings.shift(); next; next = happenings.shift()) {
    if (next.type === 'round' && next.round > 1) roam(step);
    followPromises(step, next);
    // A crew may lead from the start, and the first bulletin must not deny it.
    if (next.type === 'round' && next.round === 1) followLeaders(step);
    if (next.type === 'round') readBulletin(step);
    fireScenarioEvents(step, next, firings);
    advanceMissions(step, next, acting);
  }
  const ship = acting === null ? undefined : shipById(step.world, acting);
  if (ship) warnOfHiding(step, ship);
}

/** What follows from any command, once it is whole: goals are checked (R1), and a turn that is over passes on. */
export function afterCommand(step: Step): void {
  const { world } = step;
  const onTurn = world.turn?.ship;
  if (onTurn !== undefined) unfold(step);
  noteStir(step);
  checkParties(step);
  dropDeadChannels(step);
  if (onTurn === undefined) return;
  noteFinishers(step, onTurn);
  followLeaders(step);
  const turnIsOver = world.played.includes(onTurn) || (shipById(world, onTurn)?.withdrawn ?? true);
  if (endIfWon(step) || !turnIsOver) return;
  // Before the turn passes: the round in which a ruling came would show whether the Master has ships still to play.
  const ruling = dueRuling(world);
  if (ruling && !settle(step, ruling)) return afterCommand(step);
  noteTurnEnded(step);
  passTurn(step);
  if (step.happenings.length > 0) afterCommand(step);
}
