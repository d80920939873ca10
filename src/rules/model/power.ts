/** In the order that the rulebook lists them. */
export const SYSTEMS = ['shields', 'speed', 'turrets', 'radar'] as const;
export type System = (typeof SYSTEMS)[number];
export type Power = Readonly<Record<System, number>>;

/** What a station can improve. */
export const EQUIPMENT = [...SYSTEMS, 'phasers'] as const;
export type Equipment = (typeof EQUIPMENT)[number];
export type Limits = Readonly<Record<Equipment | 'hull' | 'energy', number>>;

export const NO_POWER: Power = { shields: 0, speed: 0, turrets: 0, radar: 0 };

const SHEDDING_ORDER: readonly System[] = ['speed', 'turrets', 'radar', 'shields'];

export function totalPower(power: Power): number {
  return power.shields + power.speed + power.turrets + power.radar;
}

/** Takes a point at a time from the highest setting until `fits` holds or nothing is left. */
export function shedUntil(power: Power, fits: (power: Power) => boolean): Power {
  let left = power;
  while (!fits(left) && totalPower(left) > 0) {
    const now = left;
    const highest = SHEDDING_ORDER.reduce((best, system) => (now[system] > now[best] ? system : best));
    left = { ...now, [highest]: now[highest] - 1 };
  }
  return left;
}

/** R3 */
export function withinLimits(power: Power, limits: Limits): Power {
  const cap = (system: System): number => Math.min(power[system], limits[system]);
  return { shields: cap('shields'), speed: cap('speed'), turrets: cap('turrets'), radar: cap('radar') };
}

/** R4 */
export function withinHull(power: Power, hull: number): Power {
  return shedUntil(power, (left) => totalPower(left) <= hull);
}
