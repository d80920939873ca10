import { type Text, withName } from '../model/text.ts';
import { shipById, type Step } from '../step.ts';

/**
 * Carries a new name into the scenario's texts. A rival's name is public, and so is any name given before the start.
 * Any other reaches a crew's mission only when the crew meets its bearer, or the change would tell that it is there.
 */
export function spreadName(step: Step, id: string, name: Text): void {
  const { ships, ...rest } = step.world;
  const isPublic = rest.status === 'lobby' || (shipById(step.world, id)?.control ?? 'master') !== 'master';
  Object.assign(step.world, withName(rest, id, name));
  for (const ship of ships) {
    const { nature, life, voice, mission } = ship;
    Object.assign(ship, withName({ nature, life, ...(voice && { voice }), ...(isPublic && { mission }) }, id, name));
  }
}
