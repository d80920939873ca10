import { type Broadcast, USUAL_BROADCAST } from './broadcast.ts';
import { USUAL_STRENGTH } from './control.ts';
import { newDice } from './dice.ts';
import type { Drawn } from './drawn.ts';
import type { Passage } from '../story/passage.ts';
import { BLANK_KNOWLEDGE, openingKnowledge } from '../signals/knowledge.ts';
import { type Limits, type Power, withinHull, withinLimits } from './power.ts';
import { CLASSES, RACE_SKILLS, RESERVE, TUNING, type Tuning, USUAL } from './tuning.ts';
import { type MapSize, STILL } from './space.ts';
import type { Text } from './text.ts';
import type { BodySetup, PlacedSetup, ShipSetup } from './thing-setup.ts';
import type { ScenarioEvent } from '../story/scenario-events.ts';
import type { Body, Figures, Ship, TableSettings, World } from './world.ts';

type WithId<T> = T & Readonly<{ id: string }>;

/** A game as its scenario describes it, already checked. */
export type Setup = Readonly<{
  title: Text;
  notes?: Text | null;
  drawn?: Drawn;
  guided?: boolean;
  map: MapSize;
  table?: Partial<TableSettings>;
  ships: readonly WithId<ShipSetup>[];
  things?: readonly WithId<BodySetup>[];
  twists?: readonly ScenarioEvent[];
  epilogue?: readonly Passage[];
  broadcast?: Partial<Broadcast>;
  tuning?: Tuning;
}>;

/** Stated limits, far above real use, that keep one game from swamping the laptop. */
export const MOST = {
  crews: 24,
  ships: 100,
  things: 2000,
  mapSide: 200,
  figure: 9999,
  rounds: 1000,
  notes: 100,
  cargo: 100,
  stops: 100,
  /** The places that a voice knows. It may tell them all in one breath. */
  known: 10,
  /** A voice's answers, and its lines. */
  sayings: 50,
  creatureSpeed: 10,
} as const;

/** What a ship is where its scenario does not say. */
export const USUAL_SHIP = {
  control: 'crew',
  class: 'cruiser',
  race: 'human',
  facing: 'N',
  orders: { type: 'hold' },
} as const satisfies Partial<ShipSetup>;

/** T2 */
export const USUAL_TURN_SECONDS = 60;

export const USUAL_TABLE: TableSettings = {
  turnSeconds: USUAL_TURN_SECONDS,
  pace: 'classic',
  seals: true,
  ownInstruments: false,
  advice: true,
  bargains: true,
  hangUp: true,
  lastRound: 40,
  calls: 'auto',
  radio: 'master',
  boarding: 'master',
  fleet: 'auto',
  playOn: false,
  realTime: false,
  finishAt: null,
};

function placed(setup: WithId<PlacedSetup>): Pick<Body, 'id' | 'name' | 'at' | 'nature' | 'life' | 'cargo'> {
  const { id, name = null, at, nature = null, life = null, cargo = [] } = setup;
  return { id, name, at, nature, life, cargo };
}

export function newBody(setup: WithId<BodySetup>): Body {
  switch (setup.kind) {
    case 'planet': {
      const { charted = USUAL.charted, richness = USUAL.richness, landingDamage = USUAL.landingDamage } = setup;
      const { reserves, berths } = setup;
      const scarce = { ...(reserves !== undefined && { reserves }), ...(berths !== undefined && { berths }) };
      return { ...placed(setup), kind: 'planet', charted, richness, landingDamage, ...scarce };
    }
    case 'station': {
      const { charted = USUAL.charted, fee = USUAL.fee } = setup;
      const { repairPrice = USUAL.repairPrice, upgradePrice = USUAL.upgradePrice } = setup;
      return { ...placed(setup), kind: 'station', charted, fee, repairPrice, upgradePrice };
    }
    case 'wreck':
      return { ...placed(setup), kind: 'wreck', energy: setup.energy ?? USUAL.salvage };
    case 'unknown':
      return {
        ...placed(setup),
        kind: 'unknown',
        quirk: setup.quirk ?? null,
        ...(setup.berths !== undefined && { berths: setup.berths }),
      };
  }
}

export function newFigures(setup: ShipSetup, tuning: Tuning): Figures {
  const shipClass = setup.class ?? USUAL_SHIP.class;
  const limits = { ...CLASSES[shipClass], ...setup.limits };
  const hull = setup.hull ?? limits.hull;
  // A skill of its own says that the usual builders did not make it.
  const { race = (setup.skill ?? 0) === 0 ? USUAL_SHIP.race : null } = setup;
  return {
    kind: 'ship',
    class: shipClass,
    race,
    skill: setup.skill ?? (typeof race === 'string' ? RACE_SKILLS[race] : 0),
    at: setup.at,
    facing: setup.facing ?? USUAL_SHIP.facing,
    velocity: STILL,
    hull,
    energy: setup.energy ?? limits.energy,
    limits,
    upgrades: { shields: 0, speed: 0, turrets: 0, radar: 0, phasers: 0 },
    power: startingPower(setup.power ?? {}, limits, hull, tuning),
    drive: 'warp',
    cloaked: false,
    podTurns: 0,
  };
}

/** The usual radar takes only the room that the author's own settings leave. */
function startingPower(set: Partial<Power>, limits: Limits, hull: number, tuning: Tuning): Power {
  const room = hull - (set.shields ?? 0) - (set.speed ?? 0) - (set.turrets ?? 0);
  const radar = Math.max(0, Math.min(tuning.startingPower.radar, room));
  return withinHull(withinLimits({ ...tuning.startingPower, radar, ...set }, limits), hull);
}

export function newShip(setup: WithId<ShipSetup>, number: number, game: Pick<World, 'seed' | 'tuning'>): Ship {
  return {
    ...placed(setup),
    ...newFigures(setup, game.tuning),
    number,
    control: setup.control ?? USUAL_SHIP.control,
    strength: setup.strength ?? USUAL_STRENGTH,
    orders: setup.orders ?? USUAL_SHIP.orders,
    ...(setup.voice && { voice: setup.voice }),
    model: setup.model ?? null,
    helm: false,
    paper: false,
    uncarried: [],
    seal: null,
    turnSeconds: null,
    reserve: RESERVE.atFirst,
    withdrawn: false,
    scuttled: false,
    mooring: null,
    mission: setup.mission ?? null,
    kills: [],
    hurtBy: [],
    transporterRound: null,
    distressRound: null,
    questionsLeft: game.tuning.questionsATurn,
    knowledge: BLANK_KNOWLEDGE,
    notes: [],
    hearsay: [],
    issued: { turns: 0, channels: 0, notes: 0, news: 0 },
    dice: newDice(game.seed, setup.id),
  };
}

export function newWorld(setup: Setup, seed: number, tuning: Tuning = setup.tuning ?? TUNING): World {
  const bodies = (setup.things ?? []).map(newBody);
  const knowledge = openingKnowledge(bodies);
  const ships = setup.ships
    .toSorted((a, b) => Number(a.control === 'master') - Number(b.control === 'master'))
    .map((ship, index) => ({ ...newShip(ship, index + 1, { seed, tuning }), knowledge }));
  return {
    title: setup.title,
    notes: setup.notes ?? null,
    ...(setup.drawn && { drawn: setup.drawn }),
    guided: setup.guided ?? false,
    map: setup.map,
    tuning,
    table: { ...USUAL_TABLE, ...setup.table },
    seed,
    status: 'lobby',
    pauseReason: null,
    practice: false,
    round: 0,
    turn: null,
    played: [],
    ships,
    bodies,
    requests: [],
    channels: [],
    deals: [],
    parties: [],
    twists: (setup.twists ?? []).map((scenarioEvent) => ({ ...scenarioEvent, firedBy: [] })),
    ...(setup.epilogue && { epilogue: setup.epilogue }),
    broadcast: { ...USUAL_BROADCAST, ...setup.broadcast },
    leaders: [],
    finishers: [],
    ending: null,
    revealed: false,
    issued: 0,
  };
}
