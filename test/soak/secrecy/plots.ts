import type { Kind } from '../../../src/rules/model/contacts.ts';
import type { StandingOrder } from '../../../src/rules/model/control.ts';
import type { Goal, Task } from '../../../src/rules/missions/goals.ts';
import type { Cell } from '../../../src/rules/model/space.ts';
import type { Quirk } from '../../../src/rules/model/thing-setup.ts';
import type { Trigger, Effect, ScenarioEvent } from '../../../src/rules/story/scenario-events.ts';
import { goal } from '../../support/random/world.ts';
import type { Luck, Zone } from '../../support/random/luck.ts';
import { FAR, type IdOf, NEAR } from './places.ts';

// What a scenario's author writes: missions, events, objects and standing orders.

const open = (task: Task): Goal => ({ ...task, done: false });
const aimer =
  (id: IdOf) =>
  (key: string, kind: Kind = 'ship') => ({ target: id(key), kind });

/** Some of these tasks, grouped in any way. */
function grouped(luck: Luck, tasks: Task[], count: number): Goal {
  const goals = luck.shuffled(tasks).slice(0, count).map(open);
  const type = luck.pick(['all', 'all', 'atLeast', 'atLeast', 'any', 'sequence']);
  return type === 'atLeast' ? { type, need: count - 1, goals } : { type, goals };
}

/** Besides what can be done in the open, it is about ships that we cannot see, however near they come. */
export function ourGoal(luck: Luck, id: IdOf, home: Cell): Goal {
  const aim = aimer(id);
  const need = () => luck.int(1, 2);
  const inTheOpen: Task[] = [
    { type: 'reach', at: home },
    { type: luck.pick(['orbit', 'land', 'beam']), ...aim('vesta', 'planet') },
    { type: 'dock', ...luck.pick([aim('port', 'station'), aim('oddity', 'unknown')]) },
    { type: luck.pick(['scan', 'board', 'talk', 'destroy']), ...aim('friend') },
    { type: 'carry', item: 'Ore', to: luck.pick([{ at: home }, aim('friend')]) },
    { type: 'carry', item: 'Ore', to: { at: home }, turns: need() },
    { type: 'escort', ...aim('friend'), to: { at: luck.cell(NEAR) } },
    { type: 'protect', ...aim(luck.pick(['friend', 'stranger', 'visitor'])), need: need() },
    { type: 'hold', to: luck.pick([{ at: home }, aim('stranger')]), need: need() },
    { type: 'gather', need: luck.int(20, 150) },
    { type: 'survive', need: need() },
    { type: 'give', need: luck.int(1, 30), to: luck.pick([null, aim('friend')]) },
    { type: 'power', power: { radar: luck.int(3, 5) } },
    { type: 'judge' },
  ];
  const unseen = () => aim(luck.pick(['lurker', 'lurker', 'lurker', 'far1', 'quarry']));
  const inTheDark: Task[] = [
    { type: 'destroy', ...aim('quarry') },
    { type: 'carry', item: 'Ore', to: unseen() },
    { type: 'escort', ...unseen(), to: { at: luck.cell(NEAR) } },
    { type: 'protect', ...unseen(), need: need() },
    { type: 'hold', to: unseen(), need: need() },
    { type: luck.pick(['scan', 'talk', 'board']), ...unseen() },
  ];
  const first = { type: 'survive', need: 1, done: false, id: 'ours' } as const;
  return goal.all(first, grouped(luck, inTheOpen, 4), grouped(luck, inTheDark, 2), goal.dock(id('haven')));
}

/** A win is public, so the last objective is one that the Master never ticks. */
export function rivalGoal(luck: Luck, id: IdOf): Goal {
  const aim = aimer(id);
  const there = { at: luck.cell(FAR) };
  const tasks: Task[] = [
    { type: luck.pick(['scan', 'talk', 'destroy']), ...aim(luck.pick(['us', 'quarry', 'far1'])) },
    { type: 'dock', ...aim(luck.pick(['port', 'haven']), 'station') },
    { type: 'orbit', ...aim('lighthouse', 'planet') },
    { type: 'carry', item: 'Spice', to: there },
    { type: 'escort', ...aim(luck.pick(['us', 'far2'])), to: { at: luck.cell(luck.pick([NEAR, FAR])) } },
    { type: 'protect', ...aim(luck.pick(['us', 'far2'])), need: luck.int(1, 2) },
    { type: 'hold', to: luck.pick([there, aim('us')]), need: luck.int(1, 2) },
    { type: luck.pick(['gather', 'survive']), need: luck.int(1, 3) },
    { type: 'give', need: 10, to: null },
  ];
  const first = { type: 'reach', ...there, done: false, id: 'theirs' } as const;
  return goal.all(first, grouped(luck, tasks, 2), open({ type: 'judge' }));
}

/**
 * The radio discloses, on purpose, that a crew has this item aboard, and its sector. Where the item is bound, and the
 * rest of the mission, stay secret.
 */
export function announcedGoal(luck: Luck, id: IdOf): Goal {
  const errand: Goal = { type: 'carry', item: 'Ore', to: { at: luck.cell(FAR) }, done: false, announce: true };
  return goal.all(rivalGoal(luck, id), { ...errand, turns: luck.int(1, 4) });
}

/** The objects that stay put, and do nothing until they are reached. */
export function trap(luck: Luck, zone: Zone): Quirk {
  return luck.pick<Quirk>([
    { type: 'mine', damage: luck.int(1, 3), radius: 0 },
    { type: 'wormhole', exit: luck.cell(zone) },
    { type: 'beacon', radius: 1 },
    { type: 'derelict', energy: luck.int(50, 150) },
    { type: 'artefact', item: luck.word() },
  ]);
}

export function anyQuirk(luck: Luck, zone: Zone): Quirk {
  return luck.weighted<Quirk>(
    [5, () => trap(luck, zone)],
    [1, () => ({ type: 'nebula', radius: 1 })],
    [1, () => ({ type: 'creature', drain: luck.int(5, 30), radius: luck.int(1, 4), speed: 1 })],
  );
}

export function farOrders(luck: Luck, id: IdOf): StandingOrder {
  return luck.pick<StandingOrder>([
    { type: luck.pick(['hold', 'flee']) },
    { type: luck.pick(['patrol', 'trade']), route: [luck.cell(FAR), luck.cell(FAR)] },
    { type: 'guard', at: luck.cell(FAR) },
    { type: 'hunt', target: id('far1') },
  ]);
}

function nearCue(luck: Luck, id: IdOf): Trigger {
  return luck.pick<Trigger>([
    { type: 'approach', target: id(luck.pick(['vesta', 'port', 'friend'])), within: luck.int(1, 3) },
    { type: luck.pick(['orbit', 'land', 'beam']), target: id('vesta') },
    { type: 'dock', target: id('port') },
    { type: luck.pick(['scan', 'talk', 'board']), target: id('friend') },
    { type: 'goal', objective: 'ours' },
  ]);
}

/** The first event of both worlds, so that one command fires it in each. */
export const OPEN_TWIST: ScenarioEvent = {
  when: { type: 'twist', name: 'A flare', about: null, from: 1 },
  by: null,
  times: 'always',
  effects: [{ type: 'message', text: 'A flare', to: 'all' }],
};

/** The same in both worlds. A hidden ship may set off the last, but only upon itself. */
export function openEvents(luck: Luck, id: IdOf): ScenarioEvent[] {
  const to = { ship: id('us') };
  const effects = luck.shuffled<Effect>([
    { type: 'message', text: { en: 'A storm', it: 'Una tempesta' }, to: 'all' },
    { type: 'reveal', target: id(luck.pick(['vesta', 'stranger'])), to },
    { type: 'energy', amount: luck.int(-30, 30), to },
    { type: 'damage', amount: 1, to },
    { type: 'item', item: 'Map', to },
    { type: 'mission', mission: { briefing: 'Go on' }, to },
    { type: 'move', target: id('us'), at: luck.cell(NEAR) },
    { type: 'create', thing: { id: id('flotsam'), kind: 'wreck', name: 'Flotsam', at: luck.cell(NEAR) } },
    { type: 'remove', target: id('hulk') },
    { type: 'clock', seconds: 6 },
    { type: 'hasten', turns: 1, to: 'all' },
  ]);
  const gift: Effect[] = [
    { type: 'message', text: 'A whisper', to: null },
    { type: 'energy', amount: 5, to: null },
  ];
  return [
    { when: { type: 'round', round: luck.int(2, 4) }, by: null, times: 'once', effects: effects.slice(0, 4) },
    { when: nearCue(luck, id), by: id('us'), times: 'once', effects: effects.slice(4, 7) },
    { when: nearCue(luck, id), by: null, times: luck.pick(['each', 'always']), effects: gift },
  ];
}

/** One world's own. Our crew may well set them off, and feels none of their effects. */
export function secretEvents(luck: Luck, id: IdOf): ScenarioEvent[] {
  const to = () => ({ ship: id(luck.pick(['lurker', 'far1', 'far2'])) });
  return Array.from({ length: luck.int(0, 3) }, (_, index): ScenarioEvent => {
    const when = luck.pick<Trigger>([
      nearCue(luck, id),
      { type: 'round', round: luck.int(1, 4) },
      { type: 'approach', target: id(luck.pick(['lurker', 'us', 'haven'])), within: 2 },
      { type: luck.pick(['roundsLeft', 'lull']), rounds: luck.pick([1, 50]) },
      { type: 'scan', target: id('us') },
      { type: 'destroyed', target: id(luck.pick(['quarry', 'far1', 'us'])) },
      { type: 'goal', objective: 'theirs' },
    ]);
    const effects = luck.shuffled<Effect>([
      { type: 'message', text: luck.word(), to: { ship: id('friend') } },
      { type: 'reveal', target: id(luck.pick(['us', 'haven'])), to: to() },
      { type: 'damage', amount: 3, to: { ship: id('far1') } },
      { type: 'energy', amount: luck.int(-50, 50), to: to() },
      { type: 'item', item: 'Spice', to: to() },
      { type: 'mission', mission: { goal: rivalGoal(luck, id) }, to: to() },
      { type: 'create', thing: { id: `twist${index}`, kind: luck.pick(['wreck', 'ship']), at: luck.cell(FAR) } },
      { type: 'move', target: id(luck.pick(['haven', 'far2', 'lighthouse'])), at: luck.cell(FAR) },
      { type: 'remove', target: id(luck.pick(['haven', 'quarry'])) },
      { type: 'orders', target: id('quarry'), orders: farOrders(luck, id) },
      { type: 'prompt', text: luck.word() },
      { type: 'beat', text: luck.word(), id: luck.word() },
    ]);
    return { when, by: null, times: luck.pick(['once', 'each']), effects: effects.slice(0, 3) };
  });
}
