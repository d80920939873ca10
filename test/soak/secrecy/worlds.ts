import { STRENGTHS } from '../../../src/rules/model/control.ts';
import { newDice } from '../../../src/rules/model/dice.ts';
import { cellName, FACINGS } from '../../../src/rules/model/space.ts';
import { CLASS_NAMES, RACE_NAMES } from '../../../src/rules/model/tuning.ts';
import { HANDS, PACES } from '../../../src/rules/model/world.ts';
import { type Drawn, drawnWorld } from '../../support/random/world.ts';
import { cell } from '../../support/rules/game.ts';
import { Luck } from '../../support/random/luck.ts';
import { FAR, FAR_CREWS, type IdOf, NEAR, ODDITY_AT, OPEN_SHIPS, RIDDLE_AT } from './places.ts';
import {
  announcedGoal,
  anyQuirk,
  farOrders,
  OPEN_TWIST,
  openEvents,
  ourGoal,
  rivalGoal,
  secretEvents,
  trap,
} from './plots.ts';

/** Enough to cloak, dock or fly for a whole run. */
const STOUT = { hull: 40, energy: 9999, speed: 8 };

const NO_MASTER = { calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' } as const;

type Ships = Drawn['ships'];
type Things = NonNullable<Drawn['things']>;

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
  const quirk = anyQuirk(luck, NEAR);
  const control = () => (luck.chance(30) ? 'computer' : 'crew');
  const ships: Ships = {
    us: { ...us, goal: ourGoal(luck, id, cell(us.at)) },
    friend: ship('Corvo'),
    patrol: { ...ship('Idra'), control: 'master' },
    stranger: { name: 'Lince', at: at() },
    visitor: { name: 'Ombra', at: at(), control: 'master' },
    far1: { name: 'Alba', at: at(), control: control() },
    far2: { name: 'Vespro', at: at(), control: control() },
  };
  const things: Things = {
    vesta: {
      kind: 'planet',
      name: 'Vesta',
      at: at(),
      landingDamage: 2,
      charted: luck.chance(50),
      berths: 1,
      reserves: 120,
    },
    port: { kind: 'station', name: 'Porto', at: at(), fee: luck.pick([15, 15, 250]) },
    hulk: { kind: 'wreck', name: undefined, at: at(), energy: 200 },
    echo: { kind: 'unknown', name: 'Echo', at: 'B2' },
    shadow: { kind: 'unknown', name: 'Shadow', at: luck.pick(['B2', ODDITY_AT]) },
    oddity: { kind: 'unknown', name: 'Oddity', at: ODDITY_AT, quirk },
    moon: { kind: 'planet', name: 'Luna', at: at() },
    bazaar: { kind: 'station', name: 'Bazar', at: at() },
    scrap: { kind: 'wreck', name: 'Rottame', at: at() },
    riddle: { kind: 'unknown', at: RIDDLE_AT },
    lighthouse: { kind: 'planet', name: 'Faro', at: cellName(luck.cell(FAR)), charted: true },
  };
  const crews = luck.shuffled(['us', 'friend', 'stranger', 'lurker', ...FAR_CREWS]);
  const hand = () => luck.pick(HANDS);
  const table = {
    turnSeconds: luck.chance(85) ? 5 : null,
    pace: luck.pick(PACES),
    calls: luck.chance(80) ? 'auto' : 'master',
    radio: hand(),
    boarding: hand(),
    fleet: hand(),
    ...(luck.chance(15) && NO_MASTER),
  } as const;
  const broadcast = { bulletin: luck.chance(50), lines: ['Calm', { en: 'A storm', it: 'Una tempesta' }] };
  const tuning = { debris: { chance: luck.pick([0, 20]), hits: 2 } };
  return { ships, things, twists: openEvents(luck, id), crews, table, broadcast, tuning };
}

function secretPart(luck: Luck, id: IdOf, byHand: boolean) {
  const far = () => cellName(luck.cell(FAR));
  const lore = () => ({ nature: luck.word(), life: luck.word(), cargo: [luck.word()] });
  const mission = () => ({ mission: { briefing: luck.word(), goal: rivalGoal(luck, id) } });
  const figures = () => ({
    ...lore(),
    class: luck.pick(CLASS_NAMES),
    race: luck.pick(RACE_NAMES),
    energy: luck.int(5000, 9999),
    hull: luck.int(30, 40),
    limits: STOUT,
    power: { shields: luck.int(0, 4), turrets: luck.int(0, 2), radar: luck.int(1, 4) },
  });
  const hidden = () => ({ ...lore(), name: luck.word(), at: far() });
  const fighter = () => ({
    ...lore(),
    at: far(),
    class: luck.pick(CLASS_NAMES),
    hull: luck.int(3, 9),
    strength: luck.pick(STRENGTHS),
  });
  const raider = () => ({ ...fighter(), name: luck.word(), control: 'master' as const, orders: farOrders(luck, id) });
  const lurking = () => ({ ...hidden(), ...figures(), at: luck.chance(80) ? cellName(luck.cell(NEAR)) : far() });
  const ships: Record<string, Partial<Ships[string]>> = {
    friend: { mission: { briefing: luck.word(), goal: announcedGoal(luck, id) } },
    stranger: { ...figures(), ...mission() },
    visitor: figures(),
    lurker: { ...lurking(), ...mission(), name: 'lurker' },
    far1: { ...fighter(), ...mission() },
    far2: { ...fighter(), ...mission() },
    quarry: raider(),
    ...(luck.chance(50) && { raider: raider() }),
    ...(byHand && luck.chance(50) && { spy: { ...lurking(), control: 'master' } }),
  };
  const things: Record<string, Partial<Things[string]>> = {
    moon: { ...lore(), richness: luck.int(0, 160) },
    bazaar: { ...lore(), fee: luck.int(0, 900), repairPrice: luck.int(0, 99), upgradePrice: luck.int(0, 900) },
    scrap: { ...lore(), energy: luck.int(0, 400) },
    riddle: { ...lore(), name: luck.word(), ...(luck.chance(70) && { quirk: trap(luck, FAR) }) },
    lighthouse: { ...lore(), richness: luck.int(0, 160) },
    haven: { ...hidden(), kind: 'station' },
  };
  for (let count = luck.int(0, 4); count > 0; count--) {
    const kind = luck.pick(['planet', 'station', 'wreck', 'unknown', 'unknown', 'unknown']);
    const quirk = kind === 'unknown' && luck.chance(80) && { quirk: anyQuirk(luck, FAR) };
    things[`thing${count}`] = { ...hidden(), kind, ...quirk };
  }
  return { ships, things, twists: secretEvents(luck, id) };
}

/** One world of a pair. The first keeps the keys as its ids; its `twin` has other ids, and a ghost (see `haunt`). */
export function worldFor(sharedSeed: number, luck: Luck, twin: boolean) {
  const salt = luck.word();
  const id: IdOf = (key) => (twin ? `${key.split('').toReversed().join('')}-${salt}` : key);
  const open = openPart(new Luck(sharedSeed), id);
  const byHand = open.table.fleet === 'master';
  const secret = secretPart(luck, id, byHand);
  const aside = () => ({ name: luck.word(), at: 'CV1' });
  if (twin && byHand) secret.ships.ghost = { ...aside(), control: 'master' };
  else if (twin) secret.things.ghost = { ...aside(), kind: luck.pick(['planet', 'wreck']) };
  // Flying ships by hand takes a pause, which shows, so both worlds have one before those in sight and one after.
  if (byHand) secret.ships.van = { ...aside(), control: 'master' };
  const rear = byHand && { [id('rear')]: { ...aside(), control: 'master' } };
  const fleet = byHand ? ['van'] : [];

  const merged = (shared: Record<string, object>, own: Record<string, object>, first: string[]) => {
    const keys = new Set([...first, ...luck.shuffled(Object.keys({ ...shared, ...own }))]);
    return Object.fromEntries([...keys].map((key) => [id(key), { ...shared[key], ...own[key] }]));
  };
  const world = drawnWorld({
    ships: { ...merged(open.ships, secret.ships, [...open.crews, ...fleet]), ...rear } as Ships,
    things: merged(open.things, secret.things, []) as Things,
    twists: [OPEN_TWIST, ...secret.twists, ...open.twists],
    table: open.table,
    broadcast: open.broadcast,
    tuning: open.tuning,
    map: { width: 200, height: 30 },
    seed: luck.int(0, 1e9),
  });
  // A crew does see its own luck, and that of those who shoot at it, so the open ships get the same dice.
  const ships = world.ships.map((ship) => {
    const key = OPEN_SHIPS.find((key) => id(key) === ship.id);
    return key
      ? { ...ship, dice: newDice(sharedSeed, key) }
      : { ...ship, cloaked: [id('lurker'), id('spy')].includes(ship.id) };
  });
  return { world: { ...world, ships, notes: `For the Master: ${salt}` }, id };
}
