import type { Command } from '../model/commands.ts';
import type { News } from '../model/news.ts';
import type { Refusal } from '../model/refusals.ts';
import { beginStep, type LiveShip, report, shipById, type Step } from '../step.ts';
import { dueOrder } from './seals.ts';
import { call } from './turns.ts';
import type { World } from '../model/world.ts';

/** News that is no reason to walk to a room. */
const NOT_WORTH_A_WALK: ReadonlySet<News['type']> = new Set([
  'joined',
  'seatChanged',
  'seatRevoked',
  'codeChanged',
  'paused',
  'resumed',
  'reordered',
  'timeAdded',
  'reserveDrawn',
  'paper',
  'started',
  'revealed',
  // The next red sheet has these.
  'bulletin',
  'leaderUpdate',
]);

export function isWorthAWalk({ type }: Pick<News, 'type'>): boolean {
  return !NOT_WORTH_A_WALK.has(type);
}

/** T7: the world as the call that is due will leave it, so that the red sheet is ready before the minute starts. */
export function aheadOfTheCall(world: World, shipId: string): World | null {
  const step = beginStep(world);
  const ship = shipById(step.world, shipId);
  if (!ship || world.turn?.ship !== shipId || world.turn.called) return null;
  call(step, ship, world.turn);
  return step.world;
}

/** T7: a crew can change between paper and devices at any time. */
export function setPaper(step: Step, ship: LiveShip, on: boolean): Refusal | null {
  if (ship.control === 'master') return { code: 'unknownThing' };
  if (ship.paper !== on) report(step, ship, { type: 'paper', on });
  ship.paper = on;
  if (on) return null;
  // Its devices have all the news, and a move that was collected is back in the crew's hands.
  ship.uncarried = [];
  const { turn } = step.world;
  if (turn?.ship === ship.id) step.world.turn = { ...turn, collected: false };
  return null;
}

/** The crew whose navigator is at the desk for this command, and so hears its outcome there. */
function atTheDesk(before: World, given: Command): string | null {
  if (given.by === 'ship') return given.ship;
  const forShipOnTurn = given.by === 'master' && ['order', 'repeat', 'callTurn'].includes(given.command.type);
  return forShipOnTurn ? (before.turn?.ship ?? null) : null;
}

/** T7: whatever else a paper crew has been told waits until the Master has carried it to the room. */
export function keepForPaperCrews(step: Step, before: World, given: Command | null): void {
  // Nobody comes to the desk for a call at which a sealed order goes by itself.
  const present = given && !(step.turn.called && dueOrder(step.world)) ? atTheDesk(before, given) : null;
  for (const { to, news, round } of step.events) {
    // What follows the end of a round is carried too, as it is when the Master's ships play in between.
    const heard = to === present && round === before.round && !(news.type === 'over' && news.reason === 'lastRound');
    const ship = to === null || heard ? undefined : shipById(step.world, to);
    if (!ship?.paper || ship.control !== 'crew' || !isWorthAWalk(news)) continue;
    ship.issued = { ...ship.issued, news: ship.issued.news + 1 };
    ship.uncarried = [...ship.uncarried, { n: ship.issued.news, news }];
  }
}

/** `upTo` is the last `n` that the Master saw, so that news which has come since is not lost, nor carried twice. */
export function carried(ship: LiveShip, upTo: number): Refusal | null {
  const left = ship.uncarried.filter(({ n }) => n > upTo);
  if (left.length === ship.uncarried.length || upTo > ship.issued.news) return { code: 'unknownRequest' };
  ship.uncarried = left;
  return null;
}
