// Nobody is told of a fight between other ships, so an escort works it out from its scans, as a crew has to.
import { distance, sideOf } from '../../rules/model/space.ts';
import type { ContactView } from '../../views/types.ts';
import { engage } from '../fighting.ts';
import { inSight, least, type Mind, strangers } from '../mind.ts';
import type { Errand } from '../supply.ts';
import { isFriend, wards } from './threats.ts';

/** From farther off than this, torpedoes hardly ever hit. */
const GUNSHOT = 5;
/** The rounds for which a ward's wound keeps its escort on the alert. */
const ALERT = 2;

const isBowOn = (ship: ContactView, ward: ContactView): boolean =>
  ship.facing !== null && sideOf({ at: ship.at, facing: ship.facing }, ward.at) === 'fore';

/** A ward on the radar that has lately lost hull. */
function woundedWard(mind: Mind): ContactView | undefined {
  const { bled } = mind.memory.rivals;
  return wards(mind).find((ward) => inSight(mind, ward) && (bled.get(ward.id) ?? -Infinity) >= mind.view.round - ALERT);
}

/** The ships that could have fired on a wounded ward, the likeliest first. */
export function suspects(mind: Mind): ContactView[] {
  const ward = woundedWard(mind);
  if (!ward) return [];
  const doubt = (ship: ContactView): number => distance(ship.at, ward.at) + (isBowOn(ship, ward) ? 0 : GUNSHOT);
  return strangers(mind)
    .filter((ship) => !isFriend(mind, ship) && distance(ship.at, ward.at) <= GUNSHOT)
    .toSorted((a, b) => doubt(a) - doubt(b));
}

/** The suspect that we are already fighting, or that has had its turrets armed the longest and its bow on the ward. */
export function culprit(mind: Mind): ContactView | undefined {
  const ward = woundedWard(mind);
  if (!ward) return undefined;
  const { armed, shotAt, bled } = mind.memory.rivals;
  const { round, tuning } = mind.view;
  const all = suspects(mind);
  const known = all.find(({ id }) => armed.has(id) && (shotAt.get(id) ?? -Infinity) >= round - ALERT);
  const aiming = all.filter((ship) => isBowOn(ship, ward));
  // Phasers need no turret, so a ship that is alone with a ward as it bleeds is suspect even unarmed.
  const alone = all.length === 1 && bled.get(ward.id) === round;
  const unarmed = alone ? aiming.find(({ at }) => distance(at, ward.at) <= tuning.phaserRange) : undefined;
  return known ?? least(aiming, ({ id }) => armed.get(id) ?? Infinity) ?? unarmed;
}

export function defendWard(mind: Mind): Errand | undefined {
  const foe = culprit(mind);
  const order = foe && engage(mind, foe);
  return foe && order && { at: foe.at, go: () => order, urgent: true };
}
