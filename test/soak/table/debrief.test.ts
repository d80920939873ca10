import { expect, test } from 'vitest';
import { cellName } from '../../../src/rules/model/space.ts';
import { conversationsOf, deedsOf, timelineOf } from '../../../src/views/debrief/lookups.ts';
import { valueAt } from '../../../src/views/debrief/timeline.ts';
import type { Debrief } from '../../../src/views/debrief/types.ts';
import { Luck } from '../../support/random/luck.ts';
import { duel, fire, flyTo, STAY } from '../../unit/table/debrief/games.ts';
import { CALL, debriefAfter, played, says, seated } from '../../unit/table/debrief/played.ts';

function path({ frames, things }: Debrief, ship: string) {
  return frames.map((_, frame) => cellName(valueAt(timelineOf(things, ship), frame)!.at));
}

const toldTo = ({ frames }: Debrief, ship: string, frame: number) =>
  frames[frame].lines.filter(({ crews }) => crews.includes(ship)).map(({ news }) => news.type);

test('there is a frame for the opening, one for each turn, and one for what follows the last', async () => {
  const { frames, ending } = await played(duel(), STAY, { type: 'skip' }, STAY, { type: 'end' }, { type: 'reveal' });
  expect(frames.map(({ round, ship }) => `${round} ${ship}`)).toEqual([
    '0 null',
    '1 aurora',
    '1 corvo',
    '2 aurora',
    '2 null',
  ]);
  expect([frames[4].lines.map(({ news }) => news.type), ending?.reason]).toEqual([['over'], 'master']);
});

test('an undone turn is left out, but not what was said in it', async () => {
  const steps = [
    flyTo('D4'),
    CALL,
    says('aurora', 'I saw you'),
    { type: 'undo' },
    { type: 'resume' },
    flyTo('B2'),
  ] as const;
  const debrief = await played(duel(), ...steps);
  expect(path(debrief, 'aurora')).toEqual(['C3', 'B2']);
  expect(deedsOf(debrief, 'moved')).toHaveLength(1);
  expect(conversationsOf(debrief)).toEqual([
    {
      channel: 'channel-1',
      frame: 1,
      ship: 'aurora',
      peer: 'corvo',
      messages: [{ frame: 1, speaker: 'aurora', said: 'I saw you' }],
    },
  ]);
});

test('practice is left out, with its talk, both while it lasts and afterwards', async () => {
  const game = seated(duel());
  const during = await debriefAfter(game, { type: 'practise' }, STAY, CALL, says('aurora', 'Testing'));
  expect([path(during, 'aurora'), during.map.width]).toEqual([['C3'], 26]);
  const after = await debriefAfter(game, { type: 'reset' }, { type: 'start' }, flyTo('B2'));
  expect(path(after, 'aurora')).toEqual(['C3', 'B2']);
  expect(JSON.stringify([during, after])).not.toMatch(/Testing|practice-planet/);
});

test('each crew has the turn as it was told it', async () => {
  const blind = { at: 'D3', power: { radar: 0 } };
  const debrief = await played(duel({ corvo: blind }), fire(1));
  expect([toldTo(debrief, 'aurora', 1), toldTo(debrief, 'corvo', 1)]).toEqual([['moved', 'fired'], ['struck']]);
  expect(debrief.frames[1].lines.filter(({ news }) => news.type === 'moved')).toHaveLength(1);
  expect(debrief.crews[1].chart).toEqual([]);
});

test('each objective has the moment when it was done, or the nearest that the crew came while it was due', async () => {
  const goal = { sequence: [{ reach: 'D3' }, { orbit: 'vesta' }, { reach: 'D4' }] };
  const scenario = duel({ aurora: { mission: { goal } } }, { things: { vesta: { kind: 'planet', at: 'C10' } } });
  const { crews } = await played(scenario, flyTo('C9'), STAY, flyTo('D3'), STAY, flyTo('C7'), STAY, flyTo('C1'));
  expect(crews[0].quests.map(({ attempts }) => attempts)).toEqual([
    [
      { doneAt: 3, nearest: null },
      { doneAt: null, nearest: { frame: 5, distance: 3 } },
      { doneAt: null, nearest: null },
    ],
  ]);
});

test('a mission that was replaced is kept beside the new one', async () => {
  const events = '{ when: { round: 2 }, then: [{ mission: { goal: { reach: B2 } }, to: aurora }] }';
  const { crews } = await played(duel({}, { events }), STAY, STAY, STAY);
  expect(crews[0].quests).toMatchObject([
    { since: 0, mission: { goal: { at: { x: 0, y: 25 } } } },
    { since: 2, mission: { goal: { at: { x: 1, y: 1 } } } },
  ]);
});

test.each([1, 2, 3])('every frame shows what the Master and each crew had before them then (seed %i)', async (seed) => {
  const luck = new Luck(seed);
  const things = { b5: 'kind: planet, at: B5', h2: 'kind: planet, at: H2', f8: 'kind: planet, at: F8, charted: true' };
  const game = seated(duel({ corvo: { at: 'F6' } }, { things }));
  const place = ({ at }: { at: { x: number; y: number } }) => cellName(at);
  const shown = () => ({
    truth: game.master.things.map((thing) => `${thing.id} ${place(thing)} ${'hull' in thing ? thing.energy : ''}`),
    charts: ['aurora', 'corvo'].map((ship) => {
      const { sheet, offRadar } = game.view(ship);
      const lit = sheet.contacts.map((contact) => `${contact.id} ${place(contact)} onSheet`);
      return [...lit, ...offRadar.map((contact) => `${contact.id} ${place(contact)} ${contact.round}`)].toSorted();
    }),
  });
  game.give('master', { type: 'settings', settings: { calls: 'master' } });
  game.give('master', { type: 'start' });
  const moments = [shown()];
  while (moments.length < 18) {
    if (!game.master.turn?.called) game.give('master', { type: 'callTurn' });
    game.play(flyTo(cellName(luck.cell({ x: 1, y: 1, side: 7 }))));
    if (luck.chance(80)) moments.push(shown());
    else for (const type of ['undo', 'resume'] as const) game.give('master', { type });
  }
  game.restart();
  const debrief = await debriefAfter(game);
  const replayed = debrief.frames.map((_, frame) => ({
    truth: debrief.things.map(({ id, timeline }) => {
      const truth = valueAt(timeline, frame)!;
      return `${id} ${place(truth)} ${truth.gauges?.energy ?? ''}`;
    }),
    charts: debrief.crews.map(({ chart }) =>
      chart
        .flatMap(({ timeline }) => valueAt(timeline, frame) ?? [])
        .map((belief) => `${belief.contact} ${place(belief)} ${belief.seen}`)
        .toSorted(),
    ),
  }));
  expect(replayed).toEqual(moments);
});

test('a game of 1,500 orders takes less than a kilobyte an order', { timeout: 120_000 }, async () => {
  const game = seated(duel({ corvo: { at: 'D4' } }));
  game.give('master', { type: 'start' });
  for (let order = 0; order < 1500; order++) {
    if (order % 20 < 2) game.give('master', { type: 'edit', thing: game.master.turn!.ship, changes: { energy: 1000 } });
    game.play(flyTo(cellName({ x: 1 + (order % 5), y: 1 + (order % 7) })));
  }
  const debrief = await debriefAfter(game);
  expect(debrief.frames).toHaveLength(1501);
  expect(JSON.stringify(debrief).length).toBeLessThan(1500 * 1000);
});
