import type { MasterCommand, ShipCommand } from '../../../src/rules/model/commands.ts';
import { TOPICS } from '../../../src/rules/model/contacts.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { NO_POWER } from '../../../src/rules/model/power.ts';
import { situationOf } from '../../../src/rules/orders/situation.ts';
import { type Cell, cellsWithin, distance, sameCell } from '../../../src/rules/model/space.ts';
import { thingById } from '../../../src/rules/step.ts';
import type { Ship } from '../../../src/rules/model/world.ts';
import { crewMove, soundOrder } from '../../support/random/crew-moves.ts';
import { intervention, ruling, speech } from '../../support/random/master-moves.ts';
import { partOf, type Side } from './side.ts';
import { FAR, FAR_CREWS, isFar, NEAR } from './places.ts';

// What each side does by its own luck. None of it is anything that our crew has a right to notice.

const numberOf = (ship: Ship, id: string) => String(ship.knowledge.met.indexOf(id) + 1);

/** Under our nose: cloaked, alongside us or not, or with the cloak off inside the station. It touches no object. */
function lurk(side: Side, ship: Ship): Order {
  const { luck, world } = side;
  const power = { shields: luck.int(0, 4), speed: 0, turrets: luck.int(0, 2), radar: 4 };
  const inside = ship.mooring?.berth === 'docked' && ship.mooring.turns < 4;
  if (inside && luck.chance(75)) return { power };
  const target = thingById(world, side.id(luck.pick(['port', 'port', 'us'])));
  const docks = target && luck.chance(70);
  const to = docks ? target.at : luck.cell(NEAR);
  const touches = world.bodies.some(({ kind, at }) => kind === 'unknown' && sameCell(at, to));
  const move = docks
    ? ({ type: 'dock', contact: numberOf(ship, target.id) } as const)
    : ({ type: 'course', to } as const);
  return { power: { ...power, speed: distance(ship.at, to) }, cloak: true, ...(!touches && { move }) };
}

export function playUnseenTurn(side: Side): void {
  const { luck, world, onTurn: ship } = side;
  if (!ship || !world.turn) return;
  const far = isFar(ship) && ship.id !== side.id('visitor');
  const lurks = [side.id('lurker'), side.id('spy')].includes(ship.id);
  if (far || lurks) {
    const order = far ? soundOrder(luck, situationOf(world, ship), FAR) : lurk(side, ship);
    side.crew(ship, { type: 'order', turn: world.turn.id, order });
  }
  if (side.world.turn?.id === world.turn.id) side.master({ type: 'skip' });
}

/** The Master's hidden ships take their turns between one step of the script and the next. */
export function playUnseenFleet(side: Side): void {
  while (side.onTurn?.control === 'master' && side.onTurn.id !== side.id('patrol')) playUnseenTurn(side);
}

/** Those near us scan us, ask about us, and hail us as long as no go follows. */
function pry(side: Side): void {
  const { luck, world } = side;
  const ship = side.ship(luck.pick(['lurker', 'spy', 'stranger']));
  if (!ship) return;
  const contact = numberOf(ship, side.id('us'));
  const commands: ShipCommand[] = [
    { type: 'scan', contact, topic: luck.pick(TOPICS) },
    { type: 'ask', contact, text: luck.word() },
    { type: 'pin', at: luck.cell(NEAR), text: luck.word() },
  ];
  if (world.table.radio === 'master') commands.push({ type: 'hail', contact });
  side.crew(ship, luck.pick(commands));
}

/** Life in the far corner. What would be public does not happen: a relayed call, a crew withdrawn or renamed. */
function liveFarAway(side: Side): void {
  const { luck, world } = side;
  const far = partOf(world, world.ships.filter(isFar), world.bodies.filter(isFar));
  const ship = luck.pick(far.ships);
  if (luck.chance(50)) {
    const command = crewMove(luck, world, ship, FAR);
    const heard = command.type === 'distress' && world.table.radio === 'auto';
    if (!heard && command.type !== 'order' && command.type !== 'autopilot') side.crew(ship, command);
    return;
  }
  const command = luck.weighted(
    [4, () => ruling(luck, far)],
    [4, () => intervention(luck, far, FAR)],
    [2, () => speech(luck, far)],
    [1, () => ({ type: 'tick', ship: ship.id, objective: 0 }) as const],
  );
  const relays = command.type === 'permit' && far.requests.some(({ id }) => id === command.request);
  const ofCrew =
    'thing' in command && far.ships.some(({ id, control }) => id === command.thing && control !== 'master');
  if (!relays && !(ofCrew && (command.type === 'remove' || ('changes' in command && 'name' in command.changes))))
    side.master(command);
}

/** The Master's housekeeping for other rooms and screens. */
function keepHouse(side: Side): void {
  const { luck, world } = side;
  const ship = side.id(luck.pick(FAR_CREWS));
  side.master(
    luck.pick([
      // With no Master, whether a room is empty is public.
      { type: luck.pick(['changeCode', side.masterless ? 'changeCode' : 'handOver']), ship },
      { type: 'spectators', on: luck.chance(70) },
      { type: 'helm', ship: side.id('quarry'), on: world.table.fleet === 'master' },
    ]),
  );
}

/** A rival's own time, and why its turn is slow. A turn that is quick shows, so its seal always meets a surprise. */
function keepTime(side: Side): void {
  const { luck, world } = side;
  const ship = side.ship(luck.pick(FAR_CREWS))!;
  if (world.table.pace === 'brisk') {
    side.master({ type: 'clock', ship: ship.id, seconds: luck.pick([null, 20, 90]) });
    side.crew(ship, { type: 'moreTime' });
  }
  if (world.turn?.ship === ship.id) return;
  side.crew(ship, { type: 'seal', order: { power: NO_POWER } });
  side.master({ type: 'message', ship: ship.id, text: luck.word() });
}

export function stir(side: Side): void {
  if (side.world.status === 'lobby' || side.world.practice) return;
  if (side.luck.chance(50)) liveFarAway(side);
  if (side.luck.chance(20)) pry(side);
  if (side.luck.chance(20)) keepTime(side);
  if (side.luck.chance(3)) keepHouse(side);
}

/** The visitor leaves our radar: whether cloaked, flown off or gone for good, we cannot tell. */
export function vanish(side: Side): void {
  const thing = side.id('visitor');
  const ways: MasterCommand[] = [
    { type: 'edit', thing, changes: { at: side.luck.cell(FAR) } },
    { type: 'remove', thing },
  ];
  if (side.world.table.fleet === 'master') ways.push({ type: 'edit', thing, changes: { cloaked: true } });
  side.master(side.luck.pick(ways));
}

/** The cells from which our crew is handed sheets in one step, and the most that its radar reaches. */
export type Sweep = { from: Cell[]; radar: number };

/** Puts the twin's ghost one cell beyond the sheets to come, or now and then beside our ship if there are none. */
export function haunt(side: Side, { from, radar }: Sweep): void {
  const { world } = side;
  const ghost = thingById(world, side.id('ghost'));
  const centre = from[0] ?? side.ship('us')?.at;
  if (!ghost || !centre || (from.length === 0 && side.luck.chance(75))) return;
  const unseen = (cell: Cell) =>
    from.every((at) => distance(at, cell) > radar) &&
    world.bodies.every(({ kind, at }) => kind !== 'unknown' || distance(at, cell) > 1);
  const at = side.luck.any(cellsWithin(world.map, centre, from.length > 0 ? radar + 1 : 1).filter(unseen));
  side.master({ type: 'edit', thing: ghost.id, changes: { at: at ?? { x: 99, y: 0 } } });
}
