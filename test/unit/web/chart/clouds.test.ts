import { expect, test } from 'vitest';
import { pilotView } from '../../../../src/pilots/automation.ts';
import { radarReach } from '../../../../src/views/clouds.ts';
import { knownPlaces } from '../../../../src/web/bridge/bargains/choices.ts';
import { allContacts } from '../../../../src/web/bridge/contacts.ts';
import { markersOf } from '../../../../src/web/bridge/navigator/markers.ts';
import { translator } from '../../../../src/words/translator.ts';
import { play, power } from '../../../support/rules/game.ts';

function viewFrom(at: string) {
  const { world } = play({
    ships: { a: { at, power: power(0, 0, 0, 5) }, b: { at: 'X20' } },
    things: { fog: { kind: 'nebula', at: 'H5', radius: 2 }, probe: { kind: 'unknown', at: 'E4' } },
  });
  return pilotView(world, world.ships[0]);
}

test.each([
  ['E5', 5],
  ['F5', 1],
])('R9 from %s, the chart gives a radar of 5 a reach of %i', (at, reach) => {
  const view = viewFrom(at);
  expect(radarReach(allContacts(view), view.ship.at, view.ship.power.radar)).toBe(reach);
});

test('a cloud has a mark of its own, and is not among the places to sell', () => {
  const view = viewFrom('E5');
  const clouds = markersOf(view, undefined, translator('en')).filter(({ cloud }) => cloud);
  expect(clouds.map(({ at }) => at)).toEqual([{ x: 7, y: 4 }]);
  const sold = knownPlaces(view, { id: '9', kind: 'ship', name: null }, { kind: 'unknown', name: null });
  expect(sold.map(({ at }) => at)).toEqual([{ x: 4, y: 3 }]);
});
