import type { Changes, MasterCommand, NewThing } from '../../../src/rules/model/commands.ts';
import { ROLES } from '../../../src/rules/model/crew.ts';
import { ENCOUNTER_OUTCOMES, PARTY_OUTCOMES, VERDICTS } from '../../../src/rules/model/news.ts';
import { SYSTEMS } from '../../../src/rules/model/power.ts';
import { FACINGS } from '../../../src/rules/model/space.ts';
import { HANDS, PACES, type Thing, type World } from '../../../src/rules/model/world.ts';
import { queueOf } from '../../../src/views/queue.ts';
import type { Luck, Zone } from './luck.ts';

function changesTo(luck: Luck, thing: Thing, zone: Zone): Changes {
  const anything: Changes[] = [{ at: luck.cell(zone) }, { name: luck.word() }, { cargo: [luck.word()] }];
  const byKind: Record<string, Changes[]> = {
    ship: [
      { hull: luck.int(0, 12) },
      { hull: luck.int(1, 4) },
      { energy: luck.int(0, 20) },
      { energy: luck.int(0, 500) },
      { cloaked: luck.chance(50) },
      { facing: luck.pick(FACINGS), skill: luck.int(-2, 2) },
      { power: { [luck.pick(SYSTEMS)]: luck.int(0, 6) } },
      { limits: { [luck.pick([...SYSTEMS, 'hull'])]: luck.int(2, 8) } },
      { limits: { energy: luck.int(50, 600) } },
    ],
    planet: [{ richness: luck.int(0, 160), landingDamage: luck.int(0, 12) }],
    station: [{ fee: luck.int(0, 200), repairPrice: luck.int(0, 40) }],
    wreck: [{ energy: luck.int(0, 300) }],
  };
  if ('withdrawn' in thing && thing.withdrawn) return { withdrawn: false };
  return luck.pick([...anything, ...(byKind[luck.chance(95) ? thing.kind : 'ship'] ?? [])]);
}

/** Creates, edits or removes one of this world's things. */
export function intervention(luck: Luck, world: World, zone: Zone): MasterCommand {
  const thing = luck.any([...world.ships, ...world.ships, ...world.bodies]);
  const kind = luck.pick(['ship', 'planet', 'station', 'wreck', 'unknown']);
  if (!thing || luck.chance(15))
    return { type: 'create', thing: { kind, name: luck.word(), at: luck.cell(zone) } as NewThing };
  if (luck.chance(12)) return { type: 'remove', thing: thing.id };
  const edited = world.ships.find(({ withdrawn }) => withdrawn) ?? thing;
  return { type: 'edit', thing: edited.id, changes: changesTo(luck, edited, zone) };
}

/** Settles something in this world's queue, mostly with an answer that suits it. */
export function ruling(luck: Luck, world: World): MasterCommand {
  const waiting = queueOf(world, 'en').filter(({ kind }) => !['paused', 'practice', 'call', 'order'].includes(kind));
  const item = luck.any(waiting);
  if (item?.kind === 'carry') return { type: 'carried', ship: item.ship.id, upTo: item.upTo };
  const { id: request = 'none', kind = 'question' } = item ?? {};
  const words = luck.chance(50) ? { text: luck.word() } : {};
  const amount = luck.chance(50) ? { amount: luck.int(0, 12) } : {};
  const permit: MasterCommand = { type: 'permit', request, officers: [luck.pick(ROLES)] };
  const deny: MasterCommand = { type: 'deny', request };
  const dice: MasterCommand = { type: 'leaveToDice', request };
  const answers: Record<string, MasterCommand[]> = {
    question: [{ type: 'answer', request, verdict: luck.pick(VERDICTS), ...words }],
    boarding: [permit, permit, permit, deny, dice],
    ruling: [{ type: 'rule', request, outcome: luck.pick(PARTY_OUTCOMES), ...amount, ...words }],
    encounter: [{ type: 'rule', request, outcome: luck.pick(ENCOUNTER_OUTCOMES), ...amount, ...words }, dice],
    reply: [{ type: 'say', channel: request, text: luck.word() }, deny],
  };
  return luck.pick(luck.chance(92) ? (answers[kind] ?? [permit, permit, deny]) : Object.values(answers).flat());
}

/** Calls, speaks to or writes to this world's ships. */
export function speech(luck: Luck, world: World): MasterCommand {
  const ship = () => luck.any(world.ships)?.id ?? 'none';
  const channel = luck.any(world.channels)?.id ?? 'none';
  return luck.pick<MasterCommand>([
    { type: 'openChannel', ship: ship(), ...(luck.chance(60) && { from: ship() }) },
    { type: 'say', channel, text: luck.word() },
    { type: 'closeChannel', channel },
    { type: 'message', ship: ship(), text: luck.word() },
  ]);
}

/** Whatever concerns the whole table. */
export function proceeding(luck: Luck, world: World): MasterCommand {
  const ships = world.ships.map(({ id }) => id);
  const settings = {
    [luck.pick(['calls', 'radio', 'boarding', 'fleet'])]: luck.pick(HANDS),
    lastRound: luck.int(1, 60),
    pace: luck.pick(PACES),
    seals: luck.chance(85),
  };
  return luck.weighted<MasterCommand>(
    [8, () => ({ type: luck.pick(['pause', 'skip', 'repeat', 'callTurn', 'collect']) })],
    [3, () => ({ type: luck.pick(['start', 'resume', 'reveal', 'playOn', 'end', 'lastRound']) })],
    [3, () => ({ type: luck.pick(['paper', 'helm']), ship: luck.pick(ships), on: luck.chance(60) })],
    [1, () => ({ type: 'addTime', seconds: 30 })],
    [1, () => ({ type: 'clock', ship: luck.pick(ships), seconds: luck.pick([null, 30, 90]) })],
    [1, () => (luck.chance(50) ? { type: 'twist', event: 1 } : { type: 'message', text: luck.word() })],
    [2, () => ({ type: 'reorder', ships: luck.shuffled(ships).slice(Number(luck.chance(10))) })],
    [2, () => ({ type: 'settings', settings })],
    [2, () => ({ type: 'tick', ship: luck.pick(ships), objective: luck.int(0, 3), done: luck.chance(70) })],
  );
}
