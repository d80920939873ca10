import { expect, test } from 'vitest';
import type { HighlightType } from '../../../../src/views/debrief/types.ts';
import { CLOAKED, duel, fire, flyTo, type Ships, STAY } from './games.ts';
import { CALL, edit, played, says, type Step } from './played.ts';

/** Aurora's turns are the odd frames, and Corvo's the even ones. */
async function found(type: HighlightType, ships: Ships, ...steps: Step[]) {
  return (await played(duel(ships), ...steps)).highlights.filter((highlight) => highlight.type === type);
}

const corvoAt = (at: string, more?: object) => ({ corvo: { at, ...more } });

test('first contact is the first sheet of one crew that shows another', async () => {
  expect(await found('firstContact', corvoAt('M3'), STAY, STAY, flyTo('K3'), STAY)).toEqual([
    { type: 'firstContact', frame: 3, ship: 'aurora', other: 'corvo', count: 2 },
  ]);
});

test('a red sheet is a contact too, though the crew then flies off', async () => {
  const steps = [STAY, flyTo('F3', { power: { ...STAY.power, radar: 0 } }), flyTo('C12')];
  expect(await found('firstContact', corvoAt('M3'), ...steps)).toMatchObject([{ ship: 'aurora', count: 3 }]);
});

test('there is no first contact beyond the radar, or with a ship of the Master’s', async () => {
  expect(await found('firstContact', corvoAt('M3'), STAY, STAY, flyTo('I3'), STAY)).toEqual([]);
  expect(await found('firstContact', corvoAt('D3', { control: 'master', mission: undefined }), STAY, STAY)).toEqual([]);
});

test('the near miss is a pass just beyond the radar, that neither crew saw', async () => {
  expect(await found('nearMiss', corvoAt('M3'), flyTo('H3'), STAY, flyTo('I3'), STAY, flyTo('A3'), STAY)).toEqual([
    { type: 'nearMiss', frame: 3, ship: 'aurora', other: 'corvo', count: 4 },
  ]);
});

test('ships that lie still pass nobody', async () => {
  expect(await found('nearMiss', corvoAt('G3'), STAY, STAY)).toEqual([]);
});

test('the nearest miss counts, which for cloaked ships may be in one cell', async () => {
  expect(
    await found(
      'nearMiss',
      corvoAt('K3'),
      CLOAKED,
      CLOAKED,
      ...['H3', 'K3'].flatMap((at) => [flyTo(at, CLOAKED), CLOAKED]),
    ),
  ).toMatchObject([{ frame: 5, count: 0 }]);
});

test.each<[string, Step[]]>([
  ['they stayed far apart', [flyTo('H3'), STAY]],
  ['one of them saw the other', [flyTo('I3'), { power: { ...STAY.power, radar: 4 } }]],
  ['they met a round later', [flyTo('I3'), STAY, flyTo('K3'), STAY]],
  ['they had just parted', [flyTo('K3'), STAY, flyTo('I3'), STAY]],
])('it is no near miss if %s', async (_, steps) => {
  expect(await found('nearMiss', corvoAt('M3'), ...steps)).toEqual([]);
});

test('the decisive shot destroys a ship, and is not also the hardest blow survived', async () => {
  const aurora = { mission: { goal: { destroy: 'corvo' } } };
  const game = [{ aurora, ...corvoAt('D3', { hull: 3 }) }, STAY, STAY, fire(9)] as const;
  expect(await found('decisiveShot', ...game)).toMatchObject([{ frame: 3, ship: 'aurora', other: 'corvo' }]);
  expect(await found('heaviestVolley', ...game)).toEqual([]);
});

test('a kill by a crew that does not win is not decisive', async () => {
  const { highlights } = await played(duel(corvoAt('D3', { hull: 3 })), fire(9));
  expect(highlights).toMatchObject([{ type: 'kill', ship: 'aurora', other: 'corvo' }]);
});

test('the hardest blow survived is the volley that did most damage, and is not decisive', async () => {
  const game = [corvoAt('D3'), fire(2), fire(8), fire(3)] as const;
  const { things } = await played(duel(game[0]), ...game.slice(1));
  const lost = 12 - things[0].timeline.at(-1)![1]!.gauges!.hull;
  expect(await found('heaviestVolley', ...game)).toMatchObject([
    { frame: 2, ship: 'corvo', other: 'aurora', count: lost },
  ]);
  expect(await found('decisiveShot', ...game)).toEqual([]);
});

test('a scratch is no blow, and a crew that blows up its own ship was not shot', async () => {
  expect(await found('heaviestVolley', corvoAt('D3'), fire(1))).toEqual([]);
  expect(await found('decisiveShot', corvoAt('D3'), fire(1), { ...STAY, action: { type: 'abandon' } })).toEqual([]);
});

test('the longest cloak counts a ship’s own turns in a row, also up to the end', async () => {
  const rounds = [CLOAKED, STAY, CLOAKED, CLOAKED, STAY, CLOAKED, CLOAKED, CLOAKED];
  expect(await found('longestCloak', {}, ...rounds)).toEqual([
    { type: 'longestCloak', frame: 4, ship: 'corvo', other: null, count: 3 },
  ]);
  expect(await found('longestCloak', {}, CLOAKED, STAY, STAY, STAY, CLOAKED)).toEqual([]);
});

test('the closest call is the lowest hull that a ship lived through', async () => {
  const steps = [edit('corvo', { hull: 4 }), STAY, edit('corvo', { hull: 3 }), STAY, edit('corvo', { hull: 9 }), STAY];
  expect(await found('closestCall', {}, ...steps)).toEqual([
    { type: 'closestCall', frame: 2, ship: 'corvo', other: null, count: 3 },
  ]);
});

test('it is no close call with hull to spare, for a ship that began so, or for one that was then lost', async () => {
  expect(await found('closestCall', {}, edit('corvo', { hull: 5 }), STAY)).toEqual([]);
  expect(await found('closestCall', { corvo: { hull: 3 } }, STAY, STAY)).toEqual([]);
  expect(await found('closestCall', corvoAt('D3'), edit('corvo', { hull: 3 }), STAY, STAY, fire(9))).toEqual([]);
});

test('running dry is the lowest that a tank fell, from a twentieth down', async () => {
  expect(await found('runningDry', { aurora: { energy: 55 } }, STAY, STAY, STAY, STAY, STAY, STAY)).toEqual([
    { type: 'runningDry', frame: 5, ship: 'aurora', other: null, count: 46 },
  ]);
  expect(await found('runningDry', { aurora: { energy: 55 } }, STAY, STAY)).toEqual([]);
});

test('the longest parley takes three messages or more', async () => {
  const talk = [CALL, STAY, says('aurora', 'Truce?'), says('corvo', 'Why?')];
  expect(await found('longestTalk', {}, ...talk, says('aurora', 'Fuel.'), STAY)).toEqual([
    { type: 'longestTalk', frame: 2, ship: 'aurora', other: 'corvo', count: 3 },
  ]);
  expect(await found('longestTalk', {}, ...talk, STAY)).toEqual([]);
});

test('the winning move completes a mission, which a win on points does not', async () => {
  const aurora = { mission: { goal: { sequence: [{ reach: 'D3' }, { reach: 'E3' }] } } };
  expect(await found('winningMove', { aurora }, flyTo('D3'), STAY, flyTo('E3'))).toMatchObject([
    { frame: 3, ship: 'aurora' },
  ]);
  const onPoints = await played(duel({ aurora }), flyTo('D3'), { type: 'end' });
  expect([onPoints.ending?.winner, onPoints.highlights]).toEqual(['aurora', []]);
});
