import * as fc from 'fast-check';
import { nextDuty } from '../../../src/pilots/automation.ts';
import type { Command, MasterCommand } from '../../../src/rules/model/commands.ts';
import { decide, type Decision } from '../../../src/rules/decide.ts';
import { COLOURS, EMBLEMS } from '../../../src/rules/model/livery.ts';
import type { Refusal } from '../../../src/rules/model/refusals.ts';
import { situationOf } from '../../../src/rules/orders/situation.ts';
import { cellName, FACINGS } from '../../../src/rules/model/space.ts';
import { shipById } from '../../../src/rules/step.ts';
import type { ScenarioEvent } from '../../../src/rules/story/scenario-events.ts';
import type { Quirk } from '../../../src/rules/model/thing-setup.ts';
import { CLASS_NAMES } from '../../../src/rules/model/tuning.ts';
import { reset, undo } from '../../../src/rules/turns/undo.ts';
import { HANDS, type World } from '../../../src/rules/model/world.ts';
import { goal, type Drawn, drawnWorld } from './world.ts';
import { anyOrder, crewMove, soundOrder } from './crew-moves.ts';
import { Luck } from './luck.ts';
import { intervention, proceeding, ruling, speech } from './master-moves.ts';

/** Small, so that ships keep meeting each other and the edge. */
const ZONE = { x: 0, y: 0, side: 7 };

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const at = fc.record({ x: upTo(ZONE.side - 1), y: upTo(ZONE.side - 1) }).map(cellName);
const cargo = fc.subarray(['Ore', 'Codes']);
const objective = fc.oneof(at.map(goal.reach), fc.constantFrom(goal.orbit('p'), goal.dock('s'), goal.destroy('m')));
const mission = fc
  .tuple(
    fc.constantFrom(goal.all, goal.all, goal.sequence, goal.any),
    fc.array(objective, { minLength: 2, maxLength: 4 }),
  )
  .map(([join, parts]) => join(...parts));
const ship = (...controls: ('crew' | 'computer' | 'master')[]) =>
  fc.record({
    at,
    cargo,
    control: fc.constantFrom(...controls),
    class: fc.constantFrom(...CLASS_NAMES),
    facing: fc.constantFrom(...FACINGS),
    skill: upTo(2, -2),
    hull: upTo(9, 3),
    energy: upTo(300),
    goal: mission,
  });
const quirk = fc.constantFrom<Quirk>(
  { type: 'mine', damage: 4, radius: 1 },
  { type: 'wormhole', exit: { x: 0, y: 6 } },
  { type: 'nebula', radius: 1 },
  { type: 'beacon', radius: 5 },
  { type: 'derelict', energy: 90 },
  { type: 'artefact', item: 'Relic' },
  { type: 'creature', drain: 30, radius: 4, speed: 2 },
);
const hand = fc.constantFrom(...HANDS);

const christening = (luck: Luck) =>
  luck.pick([{ name: luck.word() }, { colour: luck.pick(COLOURS), emblem: luck.pick(EMBLEMS) }]);

const TWIST: ScenarioEvent = {
  when: { type: 'twist', name: 'A flare', about: null, from: 1 },
  by: null,
  times: 'always',
  effects: [{ type: 'beat', text: 'It fades', id: 'flare' }],
};

export const scenes: fc.Arbitrary<Drawn> = fc.record({
  ships: fc.record(
    { a: ship('crew'), b: ship('crew'), c: ship('crew', 'computer'), m: ship('master'), n: ship('master') },
    { requiredKeys: ['a', 'b', 'm'] },
  ),
  things: fc.record({
    p: fc.record({ kind: fc.constant('planet'), at, cargo, richness: upTo(160), charted: fc.boolean() }),
    s: fc.record({ kind: fc.constant('station'), at, fee: upTo(60), repairPrice: upTo(40), upgradePrice: upTo(100) }),
    w: fc.record({ kind: fc.constant('wreck'), at, cargo, energy: upTo(400) }),
    q: fc.record({ kind: fc.constant('unknown'), at, quirk }),
    u: fc.record({ kind: fc.constant('unknown'), at, cargo }),
  }),
  map: fc.constant({ width: ZONE.side, height: ZONE.side }),
  table: fc.record({ calls: hand, radio: hand, boarding: hand, fleet: hand, playOn: fc.boolean() }),
  seed: fc.integer(),
  twists: fc.constant([TWIST]),
});

export type Move = Command | { by: 'table'; command: { type: 'undo' | 'reset'; to: World; dice: 'same' | 'fresh' } };

export function apply(world: World, move: Move): Decision | Refusal {
  if (move.by !== 'table') return decide(world, move);
  const { type, to, dice } = move.command;
  return type === 'undo' ? undo(world, to, dice) : reset(world, to);
}

const byMaster = (command: MasterCommand): Move => ({ by: 'master', command });

function onTurn(luck: Luck, world: World): Move {
  const { turn, status } = world;
  const ship = turn && shipById(world, turn.ship);
  if (status === 'lobby') {
    if (luck.chance(60)) return byMaster({ type: 'start' });
    return byMaster(luck.chance(50) ? { type: 'practise' } : { type: 'brief', slide: 'rooms' });
  }
  if (!turn || !ship) {
    return byMaster(
      luck.chance(60) ? { type: luck.pick(['playOn', 'reveal']) } : { type: 'settings', settings: { lastRound: 60 } },
    );
  }
  if (status === 'paused' || !turn.called) return byMaster({ type: status === 'paused' ? 'resume' : 'callTurn' });
  const order = (luck.chance(80) ? soundOrder : anyOrder)(luck, situationOf(world, ship), ZONE);
  if (luck.chance(20)) return { by: 'clock', command: { type: 'timeout' } };
  if (luck.chance(10)) return { by: 'ship', ship: ship.id, command: { type: 'moreTime' } };
  const command = { type: 'order', turn: turn.id, order } as const;
  return ship.control === 'master' || luck.chance(10) ? byMaster(command) : { by: 'ship', ship: ship.id, command };
}

function sealing(luck: Luck, world: World, ship: World['ships'][number]): Move {
  const order = soundOrder(luck, situationOf(world, ship), ZONE);
  const command = luck.chance(85)
    ? ({ type: 'seal', order, always: luck.chance(30) } as const)
    : ({ type: 'unseal' } as const);
  return { by: 'ship', ship: ship.id, command };
}

function nextMove(luck: Luck, world: World, lobby: World, turnStarts: World[]): Move {
  const dice = luck.pick(['same', 'fresh']);
  // Consent is seldom sought and soon lapses, so a host that is asked for it gets to speak.
  const asked = world.parties.find(({ stage }) => stage === 'consent');
  const ship = (asked && shipById(world, asked.target)) ?? luck.pick(world.ships);
  const undoWeight = turnStarts.length === 0 ? 0 : world.status === 'over' ? 40 : 2;
  return luck.weighted<Move>(
    [40, () => onTurn(luck, world)],
    [20, () => ({ by: 'ship', ship: ship.id, secondsIn: luck.int(0, 30), command: crewMove(luck, world, ship, ZONE) })],
    [5, () => sealing(luck, world, ship)],
    [12, () => byMaster(ruling(luck, world))],
    [8, () => byMaster(intervention(luck, world, ZONE))],
    [4, () => byMaster(speech(luck, world))],
    [6, () => byMaster(proceeding(luck, world))],
    [1, () => ({ by: 'ship', ship: ship.id, command: { type: 'christen', ...christening(luck) } })],
    [1, () => byMaster({ type: 'nameShip', ship: ship.id, locked: luck.chance(30), ...christening(luck) })],
    [5, () => nextDuty(world, true, { logOf: () => [] })?.command ?? onTurn(luck, world)],
    [
      1,
      () => ({
        by: 'clock',
        command: luck.chance(50) ? { type: 'releaseClock' } : { type: 'halt', reason: 'restart' },
      }),
    ],
    [undoWeight, () => ({ by: 'table', command: { type: 'undo', to: turnStarts.pop()!, dice } })],
    [world.practice ? 4 : 0, () => ({ by: 'table', command: { type: 'reset', to: lobby, dice } })],
  );
}

/** Plays one move for each roll, mostly legal ones, and yields each with the world before it and its result. */
export function* run(scene: Drawn, rolls: readonly number[]) {
  let world = drawnWorld(scene);
  let lobby = world;
  let turnStart = world;
  let turnStarts: World[] = [];
  for (const roll of rolls) {
    const before = world;
    const move = nextMove(new Luck(roll), before, lobby, turnStarts);
    yield { before, move };
    const result = apply(before, move);
    if ('code' in result) continue;
    ({ world } = result);
    if (world.status === 'lobby') [lobby, turnStarts] = [world, []];
    if (move.by !== 'table' && before.turn && before.turn.id !== world.turn?.id) turnStarts.push(turnStart);
    if (before.turn?.id !== world.turn?.id || before.turn?.called !== world.turn?.called) turnStart = world;
  }
}
