import { expect, test } from 'vitest';
import type { Debrief } from '../../../../src/views/debrief/types.ts';
import { CLOAKED, duel, fire, flyTo, STAY } from './games.ts';
import { CALL, played, type Step } from './played.ts';

const told = ({ highlights }: Debrief) =>
  highlights.map(({ type, ship, other }) => [type, ship, other].filter(Boolean).join(' '));
const CLOSE = { corvo: { at: 'D3', energy: 500 } };
const DEAL: Step[] = [
  CALL,
  { type: 'offer', as: 'corvo', channel: '1', give: { energy: 5 }, ask: { energy: 40 } },
  { type: 'accept', as: 'aurora', offer: '1.1' },
];

test('the first blow after a bargain is a betrayal, and the answer to it is not', async () => {
  const debrief = await played(duel(CLOSE), ...DEAL, STAY, fire(1), fire(1));
  expect(told(debrief)).toEqual(['deal aurora corvo', 'betrayal corvo aurora']);
  expect(debrief.highlights[0].terms).toMatchObject({ give: { energy: 40 }, get: { energy: 5 } });
});

test.each<[string, Step[]]>([
  ['before the bargain', [fire(1), ...DEAL, STAY]],
  [
    'on a ship that has lied',
    [
      ...DEAL,
      { type: 'sendPlace', as: 'aurora', channel: '1', place: { kind: 'planet', name: 'Fable', at: { x: 9, y: 9 } } },
      STAY,
      fire(1),
    ],
  ],
  ['long after it', [...DEAL, ...Array(12).fill(STAY), fire(1)]],
])('a blow %s is no betrayal', async (_, steps) => {
  const types = (await played(duel(CLOSE), ...steps)).highlights.map(({ type }) => type);
  expect(types).toContain('firstBlood');
  expect(types).not.toContain('betrayal');
});

test('a crew that fires on its own ward drops the mask', async () => {
  const aurora = { mission: { goal: { protect: 'corvo', turns: 9 } } };
  expect(told(await played(duel({ ...CLOSE, aurora }), fire(1)))).toContain('turncoat aurora corvo');
});

test('a cloaked ship beside another is told, and so is its ambush, once', async () => {
  const debrief = await played(duel({ corvo: { at: 'H3' } }), flyTo('G3', CLOAKED), STAY, { ...fire(3), cloak: false });
  expect(told(debrief)).toEqual(['firstContact aurora corvo', 'unseen aurora corvo', 'ambush aurora corvo']);
});

const HOLDER = { hull: 3, mission: { goal: { hold: 'C3', turns: 3, announce: true } } };

test('a leader is named, and stopped one turn short', async () => {
  const debrief = await played(duel({ ...CLOSE, aurora: HOLDER }), STAY, STAY, STAY, fire(9));
  expect(told(debrief)).toEqual(['takesLead aurora', 'stoppedAtLast corvo aurora']);
});

test('a boarding that takes the prize changes the lead, and is told once', async () => {
  const mission = { goal: { carry: 'Crown', to: 'Z26', announce: true } };
  const ships = { aurora: { cargo: ['Crown'], mission }, corvo: { at: 'C3', mission } };
  const board: Step = { ...STAY, action: { type: 'board', contact: '1' } };
  const permit: Step = (game) => game.give('master', { type: 'permit', request: game.table.world.parties[0].id });
  const rob: Step = (game) =>
    game.give('master', { type: 'rule', request: game.table.world.parties[0].id, outcome: 'cargo' });
  const debrief = await played(duel(ships), STAY, board, permit, rob, STAY, { type: 'end' });
  expect(told(debrief)).toEqual(['takesPrize aurora', 'snatch corvo aurora']);
  expect(debrief.awards[1]).toEqual({ type: 'pirates', ship: 'corvo', count: 1, rank: 'only' });
  const breached = await played(duel(ships, { tuning: { breach: 20 } }), STAY, board, permit, rob, STAY);
  expect(told(breached).slice(1)).toEqual(['snatch corvo aurora', 'holed aurora corvo']);
});

test('a leader that leaves its post was stopped by nobody', async () => {
  expect(told(await played(duel({ aurora: { mission: HOLDER.mission } }), STAY, STAY, flyTo('F3')))).toEqual([
    'takesLead aurora',
  ]);
});

test('with no radio to name a leader, the lead goes by the share of objectives', async () => {
  const route = (...cells: string[]) => ({ mission: { goal: { sequence: cells.map((reach) => ({ reach })) } } });
  const ships = { aurora: route('C3', 'A20', 'A26'), corvo: route('W21', 'W22', 'Z1') };
  expect(told(await played(duel(ships), STAY, STAY, STAY, flyTo('W21'), STAY, flyTo('W22'), STAY))).toEqual([
    'overtakes corvo aurora',
  ]);
});

test.each([
  [{ reach: 'W22' }, [{ type: 'cellsShort', ship: 'corvo', count: 2 }]],
  [{ hold: 'W20', turns: 2 }, [{ type: 'turnsShort', ship: 'corvo', count: 1 }]],
  [{ reach: 'W10' }, []],
  [{ all: [{ reach: 'W22' }, { reach: 'W23' }] }, []],
])('a loser whose goal is %j', async (goal, near) => {
  const ships = { aurora: { mission: { goal: { reach: 'D3' } } }, corvo: { mission: { goal } } };
  const { highlights } = await played(duel(ships), STAY, STAY, flyTo('D3'));
  expect(highlights).toMatchObject([{ type: 'winningMove' }, ...near]);
});

test('a beat that opens a round is dated by that round', async () => {
  const scenario = duel({}, { events: ['{ when: { round: 2 }, then: { beat: Noon } }'] });
  const { highlights } = await played(scenario, STAY, STAY, STAY);
  expect(highlights).toMatchObject([{ type: 'beat', text: 'Noon', round: 2 }]);
});

test('beats and twists are told once each, unless undone, and the epilogue and awards wait for the end', async () => {
  const events = [
    '{ when: { round: 1 }, times: always, then: { beat: Dawn } }',
    '{ when: { twist: Storm }, then: { energy: -1 } }',
    '{ when: { twist: Flood }, then: { energy: -1 } }',
  ];
  const scenario = `${duel({}, { events })}\nepilogue: [{ text: Dusk }]`;
  const steps: Step[] = [
    { type: 'twist', event: 2 },
    STAY,
    STAY,
    STAY,
    { type: 'twist', event: 3 },
    { type: 'undo' },
    { type: 'resume' },
    STAY,
  ];
  expect(await played(scenario, ...steps)).toMatchObject({
    highlights: [
      { type: 'beat', text: 'Dawn', ship: null },
      { type: 'twist', text: 'Storm' },
    ],
    epilogue: [],
    awards: [],
  });
  expect(await played(scenario, ...steps, { type: 'end' })).toMatchObject({
    epilogue: ['Dusk'],
    awards: [
      { ship: 'aurora', type: 'sentries' },
      { ship: 'corvo', type: 'sentries' },
    ],
  });
});
