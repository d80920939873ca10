import type { MasterCommand } from '../../../src/rules/model/commands.ts';
import type { SentEdit } from '../../../src/rules/orders/draft.ts';
import { MOST } from '../../../src/rules/model/setup.ts';
import { distance } from '../../../src/rules/model/space.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import type { Identity } from '../../../src/table/seats/identity.ts';
import { outcomeOf, send } from '../../support/table/in-memory.ts';
import { crewMove } from '../../support/random/crew-moves.ts';
import type { Luck } from '../../support/random/luck.ts';
import { intervention, ruling, speech } from '../../support/random/master-moves.ts';
import { christens } from './names.ts';
import { freshOrder, probe } from './novelty.ts';
import { act, type Act, autopilot, byMaster, byShip, timeOut, visitorLeaves, WIN } from './open.ts';
import { partOf, type Side } from './side.ts';
import { SCENES } from './staged.ts';
import { playUnseenTurn } from './unseen.ts';
import { FAR_CREWS, isFar, NEAR, OPEN_SHIPS, SEALED } from './places.ts';

const isOpen = ({ id }: Ship) => OPEN_SHIPS.includes(id);

/** What the Master may meddle with in both worlds alike. The station stays put, since it hides a ship. */
function openPart(world: World): World {
  const bodies = world.bodies.filter((body) => !isFar(body) && !SEALED.includes(body.id) && body.id !== 'port');
  const part = partOf(world, world.ships.filter(isOpen), bodies);
  const ours = world.channels.filter(({ open, ends }) =>
    ends.some((end) => OPEN_SHIPS.includes(end.ship) && (open || end.hailing)),
  );
  return { ...part, channels: ours, requests: part.requests.filter(({ kind }) => kind !== 'impossible') };
}

/** The stranger is seen to fly the same course in both worlds, under different power. */
function strangerFlies(luck: Luck): Act {
  const to = luck.cell(NEAR);
  return act('stranger flies', (side) => {
    const ship = side.onTurn!;
    const speed = distance(ship.at, to) + side.luck.int(0, 2);
    const power = { shields: side.luck.int(0, 4), speed, turrets: side.luck.int(0, 2), radar: side.luck.int(0, 4) };
    side.crew(ship, { type: 'order', turn: side.world.turn!.id, order: { power, move: { type: 'course', to } } });
  });
}

function playOn(luck: Luck, first: Side): Act | null {
  const { world, onTurn: ship } = first;
  const master = (command: MasterCommand) => byMaster(world, command);
  if (world.status === 'lobby' && !world.slide && luck.chance(50)) return master({ type: 'brief', slide: 'paper' });
  if (world.status === 'lobby') return master({ type: luck.chance(35) ? 'practise' : 'start' });
  if (!ship || !world.turn) return master({ type: 'playOn' });
  if (world.status === 'paused') return master({ type: 'resume' });
  if (!world.turn.called) return master({ type: 'callTurn' });
  if (ship.id === 'stranger') return strangerFlies(luck);
  if (!isOpen(ship)) return act('an unseen turn', playUnseenTurn);
  if (luck.chance(ship.id === 'us' ? 15 : 5)) return timeOut(first);
  if (ship.id === 'us' && luck.chance(12)) return autopilot(first);
  if (luck.chance(15))
    return master(
      luck.pick([{ type: 'skip' }, { type: 'repeat' }, { type: 'collect' }, { type: 'addTime', seconds: 2 }]),
    );
  return ship.id === 'us' && luck.chance(40) ? probe(luck, world, ship) : freshOrder(luck, first, ship, world.turn.id);
}

function someoneSends(luck: Luck, first: Side): Act | null {
  const { world } = first;
  const ship = luck.chance(70) ? world.ships.find(({ id }) => id === 'us')! : luck.pick(world.ships.filter(isOpen));
  const command = crewMove(luck, world, ship, NEAR);
  if (command.type !== 'autopilot') return byShip(world, ship, command);
  return ship.id === 'us' ? autopilot(first) : null;
}

function drafts(luck: Luck): Act {
  const choices: SentEdit[] = [
    { type: 'set', part: 'move', value: { type: 'course', to: luck.cell(NEAR) } },
    { type: 'set', part: luck.pick(['radar', 'shields']), value: luck.int(0, 3) },
    { type: 'lock', part: luck.pick(['radar', 'shields']), locked: true },
    { type: 'ready', ready: true },
    { type: 'propose', edits: [{ type: 'set', part: 'turrets', value: luck.int(0, 3) }] },
    { type: 'answer', proposal: 1, agree: luck.chance(50) },
  ];
  const edits = luck
    .shuffled(choices)
    .map((edit) => [luck.pick(['commander', 'commander', 'navigator']), edit] as const);
  const on = (side: Side) => {
    const ship = side.id('us');
    return edits.map(([role, edit]) => {
      const identity: Identity = { kind: 'seat', ship, seat: { id: '1', token: '', roles: [role], title: null } };
      return outcomeOf(() => side.table.editDraft(identity, ship, edit));
    });
  };
  return { name: 'draft', on };
}

/** Which turn to take back is the Master's choice, so it is never a hidden ship's, which the twin may lack. */
function undoes(luck: Luck, { world, table, onTurn }: Side): Act | null {
  const { undoTo } = table.journal.head.marks;
  if (undoTo === null) return null;
  const amongCrews = table.journal.worldAt(undoTo).round === world.round && onTurn?.control === 'crew';
  const dice = luck.pick(['same', 'fresh']);
  return world.table.fleet === 'auto' || amongCrews ? act('undo', (side) => side.master({ type: 'undo', dice })) : null;
}

function seatComesAndGoes(side: Side): void {
  const ship = side.id('us');
  const seat = side.table.join(ship, { roles: ['science'], title: null });
  side.table.changePost({ kind: 'seat', ship, seat }, { roles: [], title: 'Cook' });
  side.master({ type: 'revokeSeat', ship, seat: seat.id });
  side.master({ type: 'changeCode', ship });
}

/** Our crew tries to hand a rival back and to invite to it again, in a pause so that the computer plays no turn. */
function seesToRival(luck: Luck): Act {
  const key = luck.pick(['friend', 'stranger', 'lurker', ...FAR_CREWS]);
  const type = luck.pick(['handBack', 'inviteAgain']);
  const on = (side: Side) => {
    const [{ status }, rival] = [side.world, side.ship(key)!];
    if (status === 'playing') side.master({ type: 'pause' });
    const reply = send(side.table, side.seat, { type, crew: rival.number });
    side.master({ type: 'autopilot', as: rival.id, on: rival.control === 'computer' });
    if (status === 'playing') side.master({ type: 'resume' });
    return [reply];
  };
  return { name: type, on };
}

function fillsChart(side: Side) {
  const pin = () => side.crew(side.ship('us')!, { type: 'pin', at: { x: 0, y: 0 }, text: 'x' });
  const replies = Array.from({ length: MOST.notes + 1 }, pin);
  for (const { id } of side.ship('us')!.notes) side.crew(side.ship('us')!, { type: 'unpin', note: id });
  return replies.slice(-1);
}

/** Our crew's page is some lines behind, and is refused or not by our own log alone. */
function sendsLate(luck: Luck): Act {
  const behind = luck.int(0, 6);
  const on = (side: Side) => {
    const seen = Math.max(0, side.table.journal.logbook.of(side.id('us')).length - behind);
    return [send(side.table, side.seat, { type: 'pin', at: { x: 0, y: 0 }, text: 'Late', seen })];
  };
  return { name: 'pin', on };
}

function proceeds(luck: Luck, world: World): Act {
  const crews = world.ships.filter(({ control }) => control !== 'master').map(({ id }) => id);
  const master = (command: MasterCommand) => () => byMaster(world, command);
  return luck.weighted<Act>(
    [3, master({ type: 'pause' })],
    [2, master({ type: 'reveal' })],
    [2, master({ type: 'reorder', ships: luck.shuffled(crews) })],
    [2, master({ type: 'settings', settings: { lastRound: luck.int(40, 50) } })],
    [2, master({ type: 'paper', ship: 'us', on: luck.chance(50) })],
    [1, master({ type: 'remove', thing: 'us' })],
    [2, () => act('seats', seatComesAndGoes)],
    [2, () => WIN],
    // Two hundred commands, which cost as much as a short pair.
    [Number(luck.chance(25)), () => ({ name: 'pin', on: fillsChart })],
  );
}

function nextAct(luck: Luck, first: Side): Act | null {
  const { world } = first;
  const open = openPart(world);
  const meddles = (command: MasterCommand) =>
    command.type === 'create' && command.thing.kind === 'ship' ? null : byMaster(world, command);
  const waiting = open.requests.length + open.parties.length + open.channels.filter(({ open }) => !open).length;
  if (world.practice) return act('reset', (side) => side.master({ type: 'reset' }));
  return luck.weighted(
    [world.status === 'playing' ? 55 : 40, () => playOn(luck, first)],
    [20, () => someoneSends(luck, first)],
    [waiting > 0 ? 10 : 0, () => byMaster(world, ruling(luck, open))],
    [4, () => meddles(intervention(luck, open, NEAR))],
    [2, () => byMaster(world, speech(luck, open))],
    [world.status === 'playing' ? 2 : 15, () => probe(luck, world, first.ship('us')!)],
    [3, () => drafts(luck)],
    [2, () => sendsLate(luck)],
    [3, () => christens(luck, first)],
    [2, () => undoes(luck, first)],
    [1, () => visitorLeaves(first)],
    [first.masterless ? 6 : 1, () => seesToRival(luck)],
    [
      first.ship('us')?.withdrawn ? 15 : 0,
      () => byMaster(world, { type: 'edit', thing: 'us', changes: { withdrawn: false } }),
    ],
    [4, () => proceeds(luck, world)],
  );
}

/** What happens in both worlds, without end, each step chosen as the first world then stands. Null is no step. */
export function* script(luck: Luck, first: Side): Generator<Act | null> {
  const scenes = luck.shuffled(SCENES);
  for (;;) {
    const scene =
      first.world.status === 'playing' && !first.world.practice && luck.chance(7) ? scenes.pop() : undefined;
    for (const step of scene ?? []) yield step(first);
    yield nextAct(luck, first);
  }
}
