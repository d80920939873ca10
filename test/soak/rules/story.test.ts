import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { totalPower } from '../../../src/rules/model/power.ts';
import { newWorld } from '../../../src/rules/model/setup.ts';
import { situationOf } from '../../../src/rules/orders/situation.ts';
import { cellName, isOnMap } from '../../../src/rules/model/space.ts';
import { thingById } from '../../../src/rules/step.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { crewMove, soundOrder } from '../../support/random/crew-moves.ts';
import { Luck } from '../../support/random/luck.ts';
import { Game, refusal } from '../../support/rules/game.ts';
import { RICH } from '../../support/scenarios/rich.ts';

const GAMES = Number(process.env.FUZZ_RUNS ?? 60);
const ROUNDS = 8;
const ZONE = { x: 0, y: 0, side: 8 };
const SHIPS = ['aurora', 'corvo', 'mule', 'dog', 'raider'];

/** The scenario that uses the whole language, with everything moved, and more events of every sort. */
function anyScenario(luck: Luck): string {
  const scenario = parse(RICH);
  const placed: { id: string; at: string }[] = [...scenario.ships, ...scenario.things];
  const cell = () => cellName(luck.cell(ZONE));
  const thing = () => luck.pick(placed).id;
  const ship = () => luck.pick(SHIPS);
  const to = () => luck.pick([undefined, 'all', ship()]);
  for (const one of placed) one.at = cell();
  const cues = [
    () => ({ round: luck.int(1, ROUNDS) }),
    () => ({ approach: thing(), within: luck.int(0, 4) }),
    () => ({ scan: thing() }),
    () => ({ dock: luck.pick(['port', 'gate', 'idol', 'trap', 'mule']) }),
    () => ({ [luck.pick(['talk', 'board', 'destroyed'])]: ship() }),
    () => ({ goal: 'survey' }),
  ];
  const effects = [
    () => ({ reveal: thing(), to: to() }),
    () => ({ damage: luck.int(1, 12), to: to() }),
    () => ({ energy: luck.int(-600, 600), to: to() }),
    () => ({ item: 'Idol', to: to() }),
    () => ({ mission: { goal: { id: 'survey', [luck.pick(['survive', 'gather'])]: 1 } }, to: to() }),
    () => ({ move: thing(), to: cell() }),
    () => ({ remove: thing() }),
    () => ({ create: { id: `made${luck.int(0, 1e9)}`, kind: luck.pick(['ship', 'mine', 'creature']), at: cell() } }),
  ];
  for (let event = luck.int(0, 10); event > 0; event--) {
    const list = Array.from({ length: luck.int(1, 3) }, () => luck.pick(effects)());
    const times = luck.pick(['once', 'each', 'always']);
    // oxlint-disable-next-line unicorn/no-thenable -- the language's own key
    scenario.events.push({ when: luck.pick(cues)(), times, then: list });
  }
  return stringify(scenario);
}

function checkWorld(world: World) {
  const things = [...world.ships, ...world.bodies];
  assert.equal(new Set(things.map(({ id }) => id)).size, things.length, 'an id is repeated');
  assert(things.every(({ at }) => isOnMap(world.map, at)));
  for (const { id, kind, energy, limits, hull, power, mooring, at } of world.ships) {
    assert(energy >= 0 && energy <= limits.energy, `${id} has ${energy} energy`);
    assert(kind === 'pod' || (hull > 0 && totalPower(power) <= hull), `${id} breaks R4`);
    if (mooring) assert.deepEqual(thingById(world, mooring.to)?.at, at, `${id} is moored to nothing`);
  }
}

function playOut(game: Game, luck: Luck) {
  game.master({ type: 'start' });
  while (game.world.turn && game.world.round <= ROUNDS) {
    const ship = game.ship(game.world.turn.ship);
    refusal(() =>
      game.give({ by: 'ship', ship: ship.id, secondsIn: 0, command: crewMove(luck, game.world, ship, ZONE) }),
    );
    checkWorld(game.world);
    if (game.world.turn?.ship !== ship.id) continue;
    const order = soundOrder(luck, situationOf(game.world, game.ship(ship.id)), ZONE);
    const turn = game.world.turn.id;
    if (refusal(() => game.master({ type: 'order', turn, order }))) game.timeOut();
    for (const party of game.world.parties) refusal(() => game.master({ type: 'leaveToDice', request: party.id }));
    checkWorld(game.world);
    assert(game.view('aurora').round > 0 && Array.isArray(game.queue));
  }
}

test(
  'scenarios with any events play for eight rounds, and the rules hold throughout',
  { timeout: GAMES * 2000 },
  () => {
    const heard = new Set<string>();
    for (let seed = 0; seed < GAMES; seed++) {
      const luck = new Luck(seed);
      const read = readScenario(anyScenario(luck));
      if ('faults' in read) throw new Error(`Seed ${seed}: ${JSON.stringify(read.faults)}`);
      const game = new Game(newWorld(read.setup, seed));
      try {
        playOut(game, luck);
      } catch (cause) {
        throw new Error(`Seed ${seed}`, { cause });
      }
      for (const { news } of game.events) heard.add(news.type);
    }
    const expected = ['twist', 'quirk', 'displaced', 'located', 'newMission', 'objectiveDone', 'shipLost', 'withdrawn'];
    expect([...heard]).toEqual(expect.arrayContaining(expected));
  },
);
