import type { Strength } from '../../../src/rules/model/control.ts';
import { TUNING } from '../../../src/rules/model/tuning.ts';
import { type Case, type Plan, play } from './game.ts';

/**
 * A game with today's numbers in which the computer flies ship `a`, and the test flies every other crew. Nothing
 * happens until the first round is asked for.
 */
export function againstComputer(scene: Case, strength: Strength = 'veteran') {
  const game = play({ table: { radio: 'auto', boarding: 'auto', fleet: 'auto' } }, scene, {
    ships: { a: { control: 'computer', strength } },
    tuning: { ...TUNING, ...scene.tuning },
  });
  /** Plays to the end of the round. A crew with no plan sits still. */
  const round = (plans: Record<string, Plan> = {}) => {
    const { round: now } = game.world;
    while (game.world.round === now && game.world.status === 'playing') {
      const { ship } = game.world.turn;
      if (game.ship(ship).control === 'crew') game.order(ship, plans[ship]);
      else if (!game.duty()) throw new Error(`Nobody plays for ${ship}`);
    }
  };
  const rounds = (count: number, plans?: Record<string, Plan>) => {
    for (let n = 0; n < count; n++) round(plans);
  };
  /** The names of the ships that `a` has opened fire on, volley by volley. */
  const volleys = () => game.told('a', 'fired').flatMap(({ returned, target }) => (returned ? [] : [target.name]));
  return { game, round, rounds, volleys };
}
