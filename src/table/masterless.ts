import type { WireCommand } from '../protocol/commands.ts';
import type { Setup } from '../rules/setup.ts';
import type { Strength, World } from '../rules/world.ts';

/** The first crew's ship is the host's; the computer flies the others until somebody joins them. */
export function withoutMaster(setup: Setup, strength: Strength | undefined): Setup {
  const crews = setup.ships.filter(({ control }) => control !== 'master');
  const ours = crews.find(({ control }) => control !== 'computer') ?? crews[0];
  return {
    ...setup,
    // Alone there is nobody to keep waiting. A commander can set a clock when friends come.
    table: { ...setup.table, turnSeconds: null, calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' },
    ships: setup.ships.map((ship) => {
      if (ship.control === 'master') return ship;
      return ship === ours
        ? { ...ship, control: 'crew' }
        : { ...ship, control: 'computer', strength: strength ?? ship.strength };
    }),
  };
}

/** With no Master, any commander has those of the Master's commands that show nothing and change no ship. */
export function isHousekeeping(wire: WireCommand, world: World): boolean {
  if (wire.type === 'settings') return Object.keys(wire.settings).every((key) => key === 'turnSeconds');
  if (wire.type === 'reveal') return world.status === 'over';
  return ['start', 'pause', 'resume', 'end'].includes(wire.type);
}
