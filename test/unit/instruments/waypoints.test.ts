import { expect, test } from 'vitest';
import { currentStep, onePerCell, waypointsOf } from '../../../src/instruments/waypoints.ts';
import { sheetLines } from '../../../src/order-line/sheet.ts';
import { cellName } from '../../../src/rules/model/space.ts';
import { translator } from '../../../src/words/translator.ts';
import { play } from '../../support/rules/game.ts';

const errand = () =>
  play({
    ships: {
      a: {
        at: 'C3',
        power: { radar: 2 },
        mission: {
          briefing: '1. Find the planet.\n\n2. Fetch the Crown.\n',
          goal: {
            sequence: [
              { orbit: 'orsa', near: 'H3', within: 2 },
              { carry: 'Crown', to: 'C9', near: 'H5', within: 1, announce: true },
            ],
          },
        },
      },
      b: { at: 'G7', power: { radar: 2 }, mission: { goal: { carry: 'Crown', to: 'A1', announce: true } } },
    },
    things: { orsa: { kind: 'planet', at: 'G3' }, crown: { kind: 'artefact', name: 'Crown', at: 'G6' } },
  });

const shown = (game) => waypointsOf(game.view('a')).map(({ at, objective: _, ...rest }) => [cellName(at), rest]);

test('every step shows at once, and a thing that is not found shows only as its search area', () => {
  const game = errand();
  expect(shown(game)).toEqual([
    ['H3', { step: 1, due: true, within: 2 }],
    ['H5', { step: 2, due: false, within: 1, item: 'Crown' }],
    ['C9', { step: 2, due: false }],
  ]);
  game.order('a', { to: 'F3', speed: 3, radar: 2 });
  expect(shown(game)[0]).toEqual(['G3', { step: 1, due: true }]);
});

test('an item comes before its destination, until it is aboard', () => {
  const game = errand().order('a', { to: 'F3', speed: 3, radar: 2 }).skipTo('a');
  game.order('a', { orbit: 'orsa', speed: 1, radar: 4 }).skipTo('a');
  expect(currentStep(game.view('a').mission.goal)).toEqual({ step: 2, of: 2 });
  expect(shown(game)).toEqual([
    ['H5', { step: 2, due: true, within: 1, item: 'Crown' }],
    ['C9', { step: 2, due: false }],
  ]);
  game.order('a', { dock: 'crown', speed: 3, radar: 4 });
  expect(shown(game)).toEqual([['C9', { step: 2, due: true }]]);
});

test('the hint for an item goes when the radio says who has it', () => {
  const game = errand().skipTo('b').order('b', { dock: 'crown', speed: 1, radar: 2 });
  expect(shown(game).map(([cell]) => cell)).toEqual(['H3', 'C9']);
});

test('of two steps in one cell, the one that is due is shown', () => {
  const [first, , last] = waypointsOf(errand().view('a'));
  expect(onePerCell([{ ...last, at: first.at }, first])).toEqual([first]);
});

test('a paper sheet gives a new briefing line by line, and the reach of a search', () => {
  const { mission } = sheetLines(errand().view('a'), [], [{ type: 'newMission' }] as never[], translator('en'));
  expect(mission).toEqual([
    '1. Find the planet.',
    '2. Fetch the Crown.',
    'Objectives done: 0 of 2. Now:',
    'Orbit a planet (look within 2 cells of H3)',
  ]);
});
