import type { News } from '../model/news.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Seal, Sighting, Surprise } from '../model/seal.ts';
import { sameCell } from '../model/space.ts';
import type { Ship, World } from '../model/world.ts';
import type { Order } from '../orders/order.ts';
import { playOrder, refuseOrder } from '../orders/resolution.ts';
import { chartOf } from '../orders/situation.ts';
import { whoOf } from '../signals/knowledge.ts';
import { type LiveShip, report, shipById, type Step, tell } from '../step.ts';
import { topUpReserve } from './pace.ts';

/** A crew's own doings, the running of the table, and routine broadcasts. Any other news has happened to the crew. */
const QUIET: ReadonlySet<News['type']> = new Set([
  'sheet',
  'sealed',
  'scanned',
  'contactLost',
  'asked',
  'hailed',
  'go',
  'stop',
  'noAnswer',
  'distressSent',
  'distressRelayed',
  'distressUnheard',
  'paused',
  'resumed',
  'reordered',
  'joined',
  'seatChanged',
  'seatRevoked',
  'codeChanged',
  'renamed',
  'autopilot',
  'paper',
  'clockSet',
  'bulletin',
  'leaderUpdate',
]);

export function isSurprising(news: News): boolean {
  return 'ours' in news ? !news.ours : !QUIET.has(news.type);
}

function sheetOf({ knowledge }: Ship): Sighting[] {
  return chartOf(knowledge).sheet.contacts.map((contact) => ({ at: contact.at, ...whoOf(contact) }));
}

/** T8. A later seal replaces an earlier one. */
export function sealOrder(step: Step, ship: LiveShip, order: Order, always: boolean): Refusal | null {
  const { table, turn } = step.world;
  if (!table.seals || ship.control === 'master') return { code: 'noSeals' };
  if (turn?.ship === ship.id && turn.called) return { code: 'onTurn' };
  const refusal = refuseOrder(step.world, ship, order);
  if (refusal) return refusal;
  ship.seal = { order, always, sheet: sheetOf(ship), disturbed: false, stopped: false };
  tell(step, ship, { type: 'sealed', always });
  return null;
}

export function unseal(step: Step, ship: LiveShip): Refusal | null {
  if (!ship.seal) return { code: 'notSealed' };
  ship.seal = null;
  tell(step, ship, { type: 'unsealed' });
  return null;
}

export function breakSeal(step: Step, ship: LiveShip): void {
  ship.seal = null;
  tell(step, ship, { type: 'sealBroken' });
}

/** A ship that has become a pod keeps its number, but is not what the crew was looking at. */
function isSame(a: Sighting, b: Sighting): boolean {
  return a.id === b.id && a.kind === b.kind;
}

function changesBetween(before: readonly Sighting[], now: readonly Sighting[]): Surprise[] {
  const gone = before.filter((old) => !now.some((target) => isSame(old, target)));
  return [
    ...gone.map((target): Surprise => ({ type: 'gone', target })),
    ...now.flatMap((target): Surprise[] => {
      const old = before.find((one) => isSame(one, target));
      if (!old) return [{ type: 'new', target }];
      return sameCell(old.at, target.at) ? [] : [{ type: 'moved', target, from: old.at }];
    }),
  ];
}

/** T7: a slip can reach the desk after news that its crew has not been carried. Its own turn's outcome is no such news. */
function hasUnheardNews({ uncarried }: Ship): boolean {
  const whiteSheet = uncarried.findLastIndex(({ news }) => news.type === 'sheet');
  return uncarried.slice(whiteSheet + 1).some(({ news }) => isSurprising(news));
}

/** T8: what stops a sealed order, once its crew has the red sheet. It reads only what that crew knows. */
export function surprisesOf(world: World, ship: Ship, seal: Seal): Surprise[] {
  const refusal = refuseOrder(world, ship, seal.order);
  const illegal: Surprise[] = refusal ? [{ type: 'illegal', refusal }] : [];
  if (seal.always) return illegal;
  const news: Surprise[] = seal.disturbed || hasUnheardNews(ship) ? [{ type: 'news' }] : [];
  return [...changesBetween(seal.sheet, sheetOf(ship)), ...news, ...illegal];
}

function judgeAtCall(step: Step, ship: LiveShip, seal: Seal): void {
  topUpReserve(step.world, ship);
  const surprises = surprisesOf(step.world, ship, seal);
  if (surprises.length === 0) return;
  ship.seal = { ...seal, stopped: true };
  tell(step, ship, { type: 'surprised', surprises });
}

/** After every command: a seal ends with its turn, notes what has happened to its crew, and is judged at the call. */
export function updateSeals(step: Step): void {
  const { world, events, turn } = step;
  for (const ship of world.ships) {
    if (ship.withdrawn || ship.id === turn.ended) ship.seal = null;
    if (!ship.seal) continue;
    if (!world.table.seals) {
      breakSeal(step, ship);
      continue;
    }
    const disturbed = events.some(({ to, news }) => to === ship.id && isSurprising(news));
    if (disturbed) ship.seal = { ...ship.seal, disturbed };
    if (turn.called && world.turn?.ship === ship.id) judgeAtCall(step, ship, ship.seal);
  }
}

/** The sealed order of the crew on turn, if its call has brought no surprise. */
export function dueOrder(world: World): Order | null {
  const seal = world.turn?.called ? shipById(world, world.turn.ship)?.seal : null;
  return seal && !seal.stopped ? seal.order : null;
}

/** A command of its own, after the call, so that an undo gives the crew its turn on the same red sheet. */
export function playSeal(step: Step): Refusal | null {
  const { world } = step;
  const order = dueOrder(world);
  const ship = world.turn && shipById(world, world.turn.ship);
  if (!order || !ship) return { code: 'notSealed' };
  step.turn.sealed = true;
  report(step, ship, { type: 'sealPlayed' });
  return playOrder(step, ship, order);
}
