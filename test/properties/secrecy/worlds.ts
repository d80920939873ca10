import { cellName, FACINGS } from '../../../src/rules/space.ts';
import { CLASS_NAMES } from '../../../src/rules/tuning.ts';
import type { Twist } from '../../../src/rules/twists.ts';
import { HANDS, type Quirk, type Thing } from '../../../src/rules/world.ts';
import { cell, goal, type Scene, worldOf } from '../../rules/scene.ts';
import { Luck } from '../luck.ts';

/*
 * The crew under test is `us`. Everything else is of one of three sorts:
 * - open: the same in both worlds, missions and ids aside, so the crew may do anything to it;
 * - sealed: in plain sight, with different figures, so the crew does nothing that would rightly reveal them;
 * - hidden: far away, cloaked or inside a station, and different in every way, down to whether it exists.
 * The crews' number, names and turn order are public, and so is the clock of the one on turn.
 */
export const OPEN_SHIPS = ['us', 'friend', 'patrol'];
export const SEALED = ['stranger', 'visitor', 'moon', 'bazaar', 'scrap', 'riddle'];

export const NEAR = { x: 0, y: 0, side: 5 };
export const FAR = { x: 190, y: 0, side: 5 };
export const isFar = ({ at }: Thing) => at.x >= 100;
/** Outside `NEAR`, since touching it would tell its name. */
export const RIDDLE_AT = 'G3';

const NEVER = goal.reach('CW30');
/** Enough to cloak, dock or fly for a whole run. */
const STOUT = { hull: 40, energy: 9999, speed: 8 };

const NO_MASTER = { calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' } as const;

type Ships = Scene['ships'];
type Things = NonNullable<Scene['things']>;
type IdOf = (key: string) => string;

function openPart(luck: Luck, id: IdOf) {
  const at = () => cellName(luck.cell(NEAR));
  const ship = (name: string) => ({
    name: { en: name, it: `La ${name}` },
    at: at(),
    class: luck.pick(CLASS_NAMES),
    facing: luck.pick(FACINGS),
    hull: luck.int(6, 9),
    energy: luck.int(100, 300),
    cargo: ['Ore'],
    power: { shields: luck.int(0, 1), turrets: luck.int(0, 2) },
  });
  const us = ship('Aurora');
  const errand = { type: 'carry', item: 'Ore', to: { at: cell(us.at) }, done: false } as const;
  const quirk = luck.pick<Quirk>([
    { type: 'mine', damage: 2, radius: 0 },
    { type: 'wormhole', exit: luck.cell(NEAR) },
    { type: 'nebula', radius: 1 },
    { type: 'beacon', radius: 1 },
    { type: 'derelict', energy: 90 },
    { type: 'artefact', item: 'Relic' },
  ]);
  const ships: Ships = {
    us: { ...us, goal: goal.all(goal.orbit(id('vesta')), errand, goal.destroy(id('quarry')), goal.dock(id('haven'))) },
    friend: ship('Corvo'),
    patrol: { ...ship('Idra'), control: 'master' },
    stranger: { name: 'Lince', at: at() },
    visitor: { name: 'Ombra', at: at(), control: 'master' },
  };
  const things: Things = {
    vesta: { kind: 'planet', name: 'Vesta', at: at(), landingDamage: 2, charted: luck.chance(50) },
    port: { kind: 'station', name: 'Porto', at: at(), fee: luck.pick([15, 15, 250]) },
    hulk: { kind: 'wreck', name: undefined, at: at(), energy: 200 },
    echo: { kind: 'unknown', name: 'Echo', at: 'B2' },
    oddity: { kind: 'unknown', name: 'Oddity', at: 'C3', quirk },
    moon: { kind: 'planet', name: 'Luna', at: at() },
    bazaar: { kind: 'station', name: 'Bazar', at: at() },
    scrap: { kind: 'wreck', name: 'Rottame', at: at() },
    riddle: { kind: 'unknown', at: RIDDLE_AT },
    lighthouse: { kind: 'planet', name: 'Faro', at: cellName(luck.cell(FAR)), charted: true },
  };
  const to = { ship: id('us') };
  const story: Twist = {
    when: { type: 'round', round: luck.int(2, 5) },
    by: null,
    times: 'once',
    effects: [
      { type: 'message', text: { en: 'A storm', it: 'Una tempesta' }, to },
      { type: 'reveal', target: id('vesta'), to },
      { type: 'energy', amount: luck.int(-30, 30), to },
      { type: 'item', item: 'Map', to },
      { type: 'mission', mission: { briefing: 'Go on' }, to },
      { type: 'move', target: id('us'), at: luck.cell(NEAR) },
    ],
  };
  const crews = luck.shuffled(['us', 'friend', 'stranger', 'lurker', 'far1', 'far2']);
  const hand = () => luck.pick(HANDS);
  const table = {
    turnSeconds: luck.chance(85) ? 5 : null,
    calls: luck.chance(80) ? 'auto' : 'master',
    radio: hand(),
    boarding: hand(),
    fleet: hand(),
    ...(luck.chance(15) && NO_MASTER),
  } as const;
  return { ships, things, story, crews, table };
}

function secretPart(luck: Luck, id: IdOf, byHand: boolean) {
  const far = () => cellName(luck.cell(FAR));
  const lore = () => ({ nature: luck.word(), life: luck.word(), cargo: [luck.word()] });
  const mission = () => ({ mission: { briefing: luck.word(), goal: goal.all(goal.reach(far()), NEVER) } });
  const figures = () => ({
    ...lore(),
    class: luck.pick(CLASS_NAMES),
    skill: luck.int(-2, 2),
    energy: luck.int(5000, 9999),
    hull: luck.int(30, 40),
    limits: STOUT,
    power: { shields: luck.int(0, 4), turrets: luck.int(0, 2), radar: luck.int(1, 4) },
  });
  const hidden = () => ({ ...lore(), name: luck.word(), at: far() });
  const fighter = () => ({ ...hidden(), class: luck.pick(CLASS_NAMES), hull: luck.int(3, 9) });
  const lurking = () => ({ ...hidden(), ...figures(), at: luck.chance(80) ? cellName(luck.cell(NEAR)) : far() });
  const ships: Record<string, Partial<Ships[string]>> = {
    friend: mission(),
    stranger: { ...figures(), ...mission() },
    visitor: figures(),
    lurker: { ...lurking(), ...mission(), name: 'lurker' },
    far1: { ...fighter(), ...mission(), name: 'far1' },
    far2: { ...fighter(), ...mission(), name: 'far2' },
    quarry: { ...fighter(), control: 'master' },
    ...(luck.chance(50) && { raider: { ...fighter(), control: 'master' } }),
    ...(byHand && luck.chance(50) && { spy: { ...lurking(), control: 'master' } }),
  };
  const things: Record<string, Partial<Things[string]>> = {
    moon: { ...lore(), richness: luck.int(0, 160) },
    bazaar: { ...lore(), fee: luck.int(0, 900), repairPrice: luck.int(0, 99), upgradePrice: luck.int(0, 900) },
    scrap: { ...lore(), energy: luck.int(0, 400) },
    riddle: { ...lore(), name: luck.word() },
    lighthouse: { ...lore(), richness: luck.int(0, 160) },
    haven: { ...hidden(), kind: 'station' },
  };
  for (let count = luck.int(0, 4); count > 0; count--) {
    things[`thing${count}`] = { ...hidden(), kind: luck.pick(['planet', 'station', 'wreck', 'unknown']) };
  }
  const twists = Array.from({ length: luck.int(0, 2) }, (_, index): Twist => ({
    when: { type: 'round', round: luck.int(1, 5) },
    by: null,
    times: 'once',
    effects: [
      { type: 'message', text: luck.word(), to: { ship: id('friend') } },
      { type: 'damage', amount: 3, to: { ship: id('far1') } },
      { type: 'create', thing: { id: `twist${index}`, kind: 'wreck', at: luck.cell(FAR) } },
      { type: 'prompt', text: luck.word() },
    ],
  }));
  return { ships, things, twists };
}

/** One world of a pair. The first keeps the keys as its ids; its `twin` has other ids, and a ghost (see `haunt`). */
export function worldFor(sharedSeed: number, luck: Luck, twin: boolean) {
  const salt = luck.word();
  const id: IdOf = (key) => (twin ? `${key.split('').toReversed().join('')}-${salt}` : key);
  const open = openPart(new Luck(sharedSeed), id);
  const byHand = open.table.fleet === 'master';
  const secret = secretPart(luck, id, byHand);
  if (twin && byHand) secret.ships.ghost = { name: luck.word(), at: 'CV1', control: 'master' };
  else if (twin) secret.things.ghost = { name: luck.word(), at: 'CV1', kind: luck.pick(['planet', 'wreck']) };

  const merged = (shared: Record<string, object>, own: Record<string, object>, first: string[] = []) => {
    const keys = new Set([...first, ...luck.shuffled(Object.keys({ ...shared, ...own }))]);
    return Object.fromEntries([...keys].map((key) => [id(key), { ...shared[key], ...own[key] }]));
  };
  const world = worldOf({
    ships: merged(open.ships, secret.ships, open.crews) as Ships,
    things: merged(open.things, secret.things) as Things,
    twists: luck.shuffled([open.story, ...secret.twists]),
    table: open.table,
    map: { width: 200, height: 30 },
    seed: luck.int(0, 1e9),
  });
  // A crew does see its own luck, and that of those who shoot at it, so the open ships get the same dice.
  const diceOf = (key: string) => worldOf({ ships: { [key]: { at: 'A1' } }, seed: sharedSeed }).ships.at(0)!.dice;
  const ships = world.ships.map((ship) => {
    const key = OPEN_SHIPS.find((key) => id(key) === ship.id);
    return key ? { ...ship, dice: diceOf(key) } : { ...ship, cloaked: [id('lurker'), id('spy')].includes(ship.id) };
  });
  return { world: { ...world, ships }, id };
}
