import { knownValue } from '../rules/model/contacts.ts';
import { aimFactors, type Mark, type Shooter, stopFactors, weaving } from '../rules/ship/odds.ts';
import type { Drive, Order, Weapon } from '../rules/orders/order.ts';
import { type Cell, cellsWithin, displacement, distance, type Facing, facingAfter } from '../rules/model/space.ts';
import { markOf } from '../instruments/firing.ts';
import type { ContactView } from '../views/types.ts';
import { debrisLoss, hazards } from './helm.ts';
import { type Mind, underAttack } from './mind.ts';
import { fearsBoarders } from './rivals/threats.ts';

export const ASSUMED = { turrets: 3, hull: 10, salvo: 5 } as const;
/** What a point of our own hull is worth against one of theirs. Below 1, or two careful crews would never fire. */
const CAUTION = 0.8;
/** The same against a leader that has only to sit still to win. */
const RECKLESS = 0.4;
/** By the radar left over past the foe's cell: what it is worth, in hull, to find it on our next red sheet. */
const WATCH = [0, 0.5, 0.7] as const;
const MOST_WEAVING = 2;
/** What each cell is worth, in hull, by which we keep up with a foe that is running. */
const PURSUIT = 0.15;

type Foe = Mark & Shooter & Readonly<{ turrets: number; hull: number }>;
type Stance = Shooter & Readonly<{ drive: Drive; speed: number; weaving: number }>;

/** `dealt` and `taken` are the hull that a whole round of this is expected to cost each side. */
export type Attack = Readonly<{ order: Order; dealt: number; taken: number; worth: number }>;

/** What a fight is for, where that is not simply to win it. */
export type Purpose = Readonly<{
  /** Spares a ship that is wanted in one piece. */
  mostShots?: number | undefined;
  /** The foe is sitting out its last turns, so neither our hull nor our energy is worth much beyond them. */
  turnsLeft?: number;
  footwork?: number;
  /** Where a foe that is running will be by our next turn. */
  next?: Cell;
}>;

export function hullOf(contact: ContactView): number {
  return knownValue(contact, 'hull') ?? ASSUMED.hull;
}

function foeOf(contact: ContactView): Foe {
  return {
    ...markOf(contact),
    skill: 0,
    turrets: knownValue(contact, 'turrets') ?? ASSUMED.turrets,
    hull: hullOf(contact),
  };
}

/** Every way to end the move with the foe in reach: at warp, facing the way flown, or on impulse, bow on. */
function stancesAgainst(mind: Mind, foe: Cell, footwork: number): Stance[] {
  const { ship, map } = mind.view;
  const risky = hazards(mind);
  const stances: Stance[] = [];
  for (const at of cellsWithin(map, ship.at, Math.min(ship.limits.speed, footwork))) {
    const cells = distance(ship.at, at);
    if (distance(at, foe) > Math.min(ship.limits.radar, mind.doctrine.reach) || (cells > 0 && risky(at))) continue;
    const velocity = displacement(ship.at, at);
    const add = (drive: Drive, speed: number, facing: Facing): void => {
      if (speed > ship.limits.speed || (speed === 0 && ship.berth === 'docked')) return;
      stances.push({ at, velocity, facing, skill: ship.skill, drive, speed, weaving: weaving(drive, speed) });
    };
    if (cells > 1) {
      add('warp', cells, facingAfter(velocity, ship.facing));
      continue;
    }
    const bowOn = facingAfter(displacement(at, foe), ship.facing);
    for (let speed = cells; speed <= 1 + MOST_WEAVING; speed++) add('impulse', speed, bowOn);
  }
  return stances;
}

function settings(
  { view: { ship }, doctrine: { habit } }: Mind,
  room: number,
  fewest: number,
): [shields: number, turrets: number][] {
  const { limits } = ship;
  if (habit) {
    const share = Math.min(1, room / Math.max(1, habit.shields + habit.turrets));
    const shields = Math.min(limits.shields, Math.floor(habit.shields * share));
    return [[shields, Math.min(limits.turrets, habit.turrets, room - shields)]];
  }
  const most = Math.min(limits.shields, room, 12);
  const all: [number, number][] = [];
  for (let shields = fewest; shields <= most; shields++) all.push([shields, Math.min(limits.turrets, room - shields)]);
  return all;
}

/** R5, R6: the attack that gains most over this turn and the foe's next, by what the scans have shown. */
export function bestAttack(mind: Mind, contact: ContactView, purpose: Purpose = {}): Attack | undefined {
  const { ship, tuning } = mind.view;
  const { mostShots = Infinity, turnsLeft, footwork = mind.doctrine.footwork, next: bound } = purpose;
  const closed = fearsBoarders(mind) ? Math.min(1, ship.limits.shields) : 0;
  const foe = foeOf(contact);
  const passes = (shields: number, side: keyof typeof tuning.stop.perShield): number =>
    1 - Math.min(tuning.stop.most, shields * tuning.stop.perShield[side]) / 100;
  const caution = turnsLeft === undefined ? CAUTION : RECKLESS;
  const busy = bound !== undefined || turnsLeft !== undefined;
  const answers = !busy && (underAttack(mind) || mind.memory.fought < mind.view.round - 1) ? 1 : 0.4;
  // The emptier the tank against the hull still to be shot away, the dearer energy is.
  const toShoot = Math.min(foe.hull, turnsLeft ?? Infinity);
  const price = Math.min(0.03, (0.4 * toShoot) / Math.max(1, ship.energy));
  let best: Attack | undefined;
  for (const stance of stancesAgainst(mind, foe.at, footwork)) {
    const cells = distance(stance.at, foe.at);
    const us: Mark = { shields: 0, ...stance };
    const through = 1 - stopFactors(stance.at, foe, tuning).stop / 100;
    const chance: Record<Weapon, number> = {
      torpedo: (aimFactors(stance, foe, 'torpedo', tuning).aim / 100) * through,
      phaser: cells > tuning.phaserRange ? 0 : (aimFactors(stance, foe, 'phaser', tuning).aim / 100) * through,
    };
    const theirAim = aimFactors(foe, us, 'torpedo', tuning).aim / 100;
    const { side } = stopFactors(foe.at, us, tuning);
    // In its own turn the foe is taken to come a cell nearer, bow on, and round our flank.
    const next = Math.max(1, cells - 1);
    const closing = tuning.torpedo.base - tuning.torpedo.perCell * next - tuning.torpedo.perSpeed * stance.speed;
    const nextAim = Math.max(tuning.aim.least, closing) / 100;
    const engines = stance.drive === 'warp' ? stance.speed ** 2 : stance.speed;

    const behind = bound ? distance(stance.at, bound) : cells;
    const widest = Math.min(ship.limits.radar, Math.max(cells, behind + WATCH.length - 1));

    for (let radar = Math.max(1, cells); radar <= widest; radar++) {
      const room = ship.hull - stance.speed - radar;
      for (const [shields, turrets] of room < 0 ? [] : settings(mind, room, closed)) {
        const blind = debrisLoss(tuning, distance(ship.at, stance.at), { radar, shields });
        const running = engines + shields + turrets + radar;
        const returned = answers * turrets * nextAim * passes(foe.shields, 'flank');
        const struck =
          answers *
          Math.max(foe.turrets, Math.min(ASSUMED.salvo, foe.hull - 2)) *
          (nextAim + 0.1) *
          passes(shields, 'flank');
        const defence = answers * (shields * tuning.shieldCost + turrets * tuning.torpedo.cost);
        for (const weapon of mind.doctrine.weapons) {
          const { cost } = tuning[weapon];
          const armed = weapon === 'torpedo' ? turrets : ship.limits.phasers;
          const count = Math.min(armed, mostShots, Math.floor((ship.energy - running) / cost));
          if (count <= 0 || chance[weapon] === 0) continue;
          const volley = count * chance[weapon];
          const lives = Math.max(0.2, 1 - (volley / (foe.hull + 0.5)) ** 2);
          const dealt = volley + lives * returned;
          const taken = foe.turrets * theirAim * passes(shields, side) + lives * struck;
          const watch = (WATCH[radar - behind] ?? 0) - (bound ? PURSUIT * behind : 0);
          const worth = dealt - caution * taken - blind + lives * watch - price * (running + count * cost + defence);
          if (best && worth <= best.worth) continue;
          const order: Order = {
            power: { shields, speed: stance.speed, turrets, radar },
            drive: stance.drive,
            ...(stance.drive === 'impulse' && { facing: stance.facing }),
            ...(distance(ship.at, stance.at) > 0 && { move: { type: 'course', to: stance.at } }),
            action: { type: 'fire', contact: contact.id, weapon, count },
          };
          best = { order, dealt, taken, worth };
        }
      }
    }
  }
  return best;
}

/** How many times over we would outlast the foe, if every round went like this attack. */
export function edgeIn({ view: { ship } }: Mind, contact: ContactView, attack: Attack): number {
  return ship.hull / Math.max(0.1, attack.taken) / (hullOf(contact) / attack.dealt);
}
