import type { Who } from '../model/contacts.ts';
import { affordable } from '../orders/costs.ts';
import { wound } from './damage.ts';
import { withDice } from '../model/dice.ts';
import type { AimFactors, StopFactors, Volley } from '../model/news.ts';
import { introduce, strikeOff } from '../signals/knowledge.ts';
import { aimFactors, type Mark, stopFactors, weaving } from './odds.ts';
import type { Fire, Weapon } from '../orders/order.ts';
import { onRadar } from '../signals/radar.ts';
import { type LiveShip, type Step, tell, tellMaster, trueName } from '../step.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Ship } from '../model/world.ts';

/** One side of a fight: the shields that work for it, what they cost it, and how it knows the other. */
type Fighter = Readonly<{ ship: LiveShip; shields: number; shieldCost: number; foe: Who | null }>;
type Shots = Readonly<{ volley: Volley; aim: AimFactors; stop: StopFactors }>;

function markOf({ ship, shields }: Fighter): Mark {
  const { at, facing, velocity } = ship;
  return { at, facing, velocity, weaving: weaving(ship.drive, ship.power.speed), shields };
}

function shoot(tuning: Tuning, from: Fighter, to: Fighter, weapon: Weapon, shots: number, returned: boolean): Shots {
  const aim = aimFactors(from.ship, markOf(to), weapon, tuning);
  const stop = stopFactors(from.ship.at, markOf(to), tuning);
  from.ship.energy -= shots * tuning[weapon].cost;
  // Two dice for every shot, so how far the stream moves says nothing of the target.
  const rolls = withDice(from.ship, (roll) => Array.from({ length: shots }, () => ({ aim: roll(), stop: roll() })));
  const hits = rolls.filter((rolled) => rolled.aim <= aim.aim);
  const damage = hits.filter((rolled) => rolled.stop > stop.stop).length;
  return { volley: { weapon, shots, hits: hits.length, damage, returned }, aim, stop };
}

function tellShots(step: Step, from: Fighter, to: Fighter, { volley, aim, stop }: Shots, placed: boolean): void {
  const cost = volley.shots * step.world.tuning[volley.weapon].cost;
  const fired = { type: 'fired', from: from.ship.at, at: to.ship.at, factors: aim, cost, ...volley } as const;
  tell(step, from.ship, { ...fired, target: from.foe });
  tellMaster(step, from.ship, { ...fired, target: trueName(to.ship) });
  tell(step, to.ship, {
    type: 'struck',
    by: to.foe,
    from: placed ? from.ship.at : null,
    at: to.ship.at,
    factors: stop,
    cost: to.shieldCost,
    ...volley,
  });
}

function tellIfDestroyed(step: Step, { ship, foe }: Fighter, other: Ship, damage: number): void {
  if (!foe || damage < other.hull) return;
  tell(step, ship, { type: 'targetDestroyed', target: foe });
  strikeOff(ship, foe.id);
}

/** R5, R6, R7: an attack and its automatic answer, which land at the same moment. */
export function fight(step: Step, ship: LiveShip, target: LiveShip, known: Who, fire: Fire): void {
  const { tuning, round } = step.world;
  const shields = affordable(target.power.shields, tuning.shieldCost, target.energy);
  target.energy -= shields * tuning.shieldCost;
  const turrets = affordable(target.power.turrets, tuning.torpedo.cost, target.energy);

  const attacker: Fighter = { ship, shields: ship.power.shields, shieldCost: 0, foe: known };
  const foe = onRadar(step.world, target, ship) ? introduce(target, ship) : null;
  const defender: Fighter = { ship: target, shields, shieldCost: shields * tuning.shieldCost, foe };
  const placed = foe !== null || turrets > 0;
  if (placed) target.knowledge = { ...target.knowledge, gunfire: { at: ship.at, round } };

  const attack = shoot(tuning, attacker, defender, fire.weapon, fire.count, false);
  tellShots(step, attacker, defender, attack, placed);
  const answer = turrets > 0 ? shoot(tuning, defender, attacker, 'torpedo', turrets, true) : null;
  if (answer) tellShots(step, defender, attacker, answer, true);

  const damageBack = answer?.volley.damage ?? 0;
  tellIfDestroyed(step, attacker, target, attack.volley.damage);
  tellIfDestroyed(step, defender, ship, damageBack);
  wound(step, target, attack.volley.damage, ship);
  wound(step, ship, damageBack, target);
}
