import { COLOURS, EMBLEMS } from '../../../src/rules/model/livery.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import type { Luck } from '../../support/random/luck.ts';
import { type Act, byMaster, byShip } from './open.ts';
import type { Side } from './side.ts';

/** Our crew tries the names of whatever is in the first world, seen or not, while a rival and the Master choose too. */
export function christens(luck: Luck, first: Side): Act | null {
  const { world } = first;
  const [us, friend] = [first.ship('us')!, first.ship('friend')];
  const inUse = inLanguage(luck.pick([...world.ships, ...world.bodies]).name, 'it') ?? luck.word();
  const livery = { colour: luck.pick(COLOURS.slice(0, 2)), emblem: luck.pick(EMBLEMS.slice(0, 2)) };
  return luck.weighted<Act | null>(
    [5, () => byShip(world, us, { type: 'christen', name: luck.pick([inUse, inUse, inUse, luck.word(), '???']) })],
    [3, () => byShip(world, us, { type: 'christen', ...livery })],
    [friend ? 3 : 0, () => byShip(world, friend!, { type: 'christen', ...livery })],
    [friend ? 1 : 0, () => byShip(world, friend!, { type: 'christen', name: luck.word() })],
    [2, () => byMaster(world, { type: 'nameShip', ship: 'us', name: luck.word(), locked: luck.chance(70) })],
  );
}
