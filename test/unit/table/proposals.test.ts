import { expect, test } from 'vitest';
import { actionOptions, moveOptions } from '../../../src/instruments/plans.ts';
import { type Role, ROLES } from '../../../src/rules/model/crew.ts';
import { draftOrder, type PartEdit, type SentEdit } from '../../../src/rules/orders/draft.ts';
import { MOST_PROPOSALS } from '../../../src/rules/orders/proposals.ts';
import { Luck } from '../../support/random/luck.ts';
import { STAY } from '../../support/scenario.ts';
import { refusalOf } from '../../support/table/sitting.ts';
import { underWay } from '../../support/table/sittings.ts';

const shields = (value: number): PartEdit => ({ type: 'set', part: 'shields', value });
const propose = (...edits: readonly PartEdit[]): SentEdit => ({ type: 'propose', edits });
const yes = (proposal = 1): SentEdit => ({ type: 'answer', proposal, agree: true });
const no = (proposal = 1): SentEdit => ({ type: 'answer', proposal, agree: false });

/** Aurora, with a wreck three cells off, and a device for each officer. */
function aboard() {
  const game = underWay({ things: { argo: { kind: 'wreck', name: 'Argo', at: 'C6' } } });
  const device = (roles: Role[], title: string | null = null) => {
    const seat = game.table.join('aurora', { roles, title });
    return (edit: SentEdit) => game.table.editDraft({ kind: 'seat', ship: 'aurora', seat }, 'aurora', edit);
  };
  const view = () => game.view('aurora');
  const wreck = view().sheet.contacts.find(({ name }) => name === 'Argo')!;
  return {
    game,
    device,
    view,
    commander: device(['commander']),
    navigator: device(['navigator']),
    engineer: device(['engineer']),
    salvage: actionOptions(view(), view().draft, wreck).find(({ deed }) => deed === 'salvage')!.edits,
    order: () => draftOrder(view().draft, view().ship),
    proposals: () => view().draft.proposals ?? [],
  };
}

test.each([
  ['navigator', 'engineer'],
  ['engineer', 'navigator'],
  ['navigator', 'commander'],
] as const)('C4 a distant wreck is salvaged when the %s proposes it and the %s accepts', (first, second) => {
  const crew = aboard();
  crew[first](propose(...crew.salvage));
  expect(crew.view().draft.values).toEqual({});

  crew[second](yes());
  expect(crew.order()).toMatchObject({ move: { type: 'dock' }, power: { speed: 3 }, action: { type: 'salvage' } });
  expect(crew.view().draft.changedBy.move).toBe('navigator');
  expect(crew.proposals()).toEqual([]);
  crew.game.play(crew.order());
  expect(crew.game.log('aurora').map(({ type }) => type)).toContain('salvaged');
});

test('C4 an invented job’s proposal needs the word of each officer whose part it is', () => {
  const { device, navigator, engineer, salvage, order, proposals } = aboard();
  device([], 'Cook')(propose(...salvage));
  expect(proposals()).toMatchObject([{ by: { roles: [], title: 'Cook' } }]);
  navigator(yes());
  expect(order().move).toBeUndefined();
  expect(refusalOf(() => navigator(yes()))).toBe('notYourPart');
  engineer(yes());
  expect(order().action).toMatchObject({ type: 'salvage' });
});

test('C4 neither its author nor a bystander can accept it, and only the commander if the part is locked', () => {
  const { device, commander, navigator, engineer, order } = aboard();
  navigator(propose(shields(2)));
  for (const officer of [navigator, device(['science'])]) expect(refusalOf(() => officer(yes()))).toBe('notYourPart');
  commander({ type: 'lock', part: 'shields', locked: true });
  for (const answer of [yes(), no()]) expect(refusalOf(() => engineer(answer))).toBe('partLocked');
  commander(yes());
  expect(order().power.shields).toBe(2);
});

test('C4 an officer whose own part was locked can settle the proposal once the lock is lifted', () => {
  const { commander, engineer, order } = aboard();
  commander({ type: 'lock', part: 'shields', locked: true });
  engineer(propose(shields(2)));
  expect(order().power.shields).toBe(0);
  commander({ type: 'lock', part: 'shields', locked: false });
  engineer(yes());
  expect(order().power.shields).toBe(2);
});

test('C4 its author learns who declined it, and nobody can accept it afterwards', () => {
  const { commander, navigator, engineer, proposals } = aboard();
  navigator(propose(shields(2)));
  engineer(no());
  expect(proposals()).toMatchObject([{ declinedBy: 'engineer' }]);
  expect(refusalOf(() => commander(yes()))).toBe('proposalGone');
  navigator(no());
  expect(proposals()).toEqual([]);
});

test('C4 a double tap makes one proposal, and a yes to one that has been changed since sets nothing', () => {
  const { navigator, engineer, order, proposals } = aboard();
  navigator(propose(shields(1)));
  navigator(propose(shields(1)));
  expect(proposals()).toMatchObject([{ id: 1 }]);
  navigator(propose(shields(6)));
  expect(proposals()).toMatchObject([{ id: 2, edits: [shields(6)] }]);
  expect(refusalOf(() => engineer(yes(1)))).toBe('proposalGone');
  expect(order().power.shields).toBe(0);
});

test('C4 a proposal takes back nobody’s Ready until it is accepted', () => {
  const { device, navigator, engineer, view } = aboard();
  device(['science'])({ type: 'ready', ready: true });
  navigator(propose(shields(2)));
  expect(view().draft.ready).toEqual(['science']);
  engineer(yes());
  expect(view().draft.ready).toEqual([]);
});

test('C4 an illegal proposal is refused, but a step towards mending an illegal draft is not', () => {
  const { game, navigator, engineer, proposals } = aboard();
  expect(refusalOf(() => navigator(propose(shields(7))))).toBe('overLimit');
  engineer(shields(6));
  game.give('master', { type: 'edit', thing: 'aurora', changes: { hull: 6 } });
  navigator(propose(shields(5)));
  expect(proposals()).toHaveLength(1);
});

type Crew = ReturnType<typeof aboard>;

test.each([
  ['the turn is played', ({ game }: Crew) => game.play(STAY)],
  [
    'the ship can no longer pay',
    ({ game }: Crew) => game.give('master', { type: 'edit', thing: 'aurora', changes: { energy: 5 } }),
  ],
  ['the draft has come to say the same', ({ commander, salvage }: Crew) => salvage.forEach(commander)],
  ['another edit makes it illegal', ({ engineer }: Crew) => engineer({ type: 'set', part: 'cloak', value: true })],
])('C4 a proposal lapses when %s', (_, happen) => {
  const crew = aboard();
  crew.navigator(propose(...crew.salvage));
  expect(crew.proposals()).toHaveLength(1);
  happen(crew);
  expect(crew.proposals()).toEqual([]);
});

test('C4 a proposal outlasts other crews’ turns and a crash, but not an undo', () => {
  const { game, navigator, proposals } = aboard();
  game.play();
  navigator(propose(shields(2)));
  game.play();
  game.crash();
  expect(proposals()).toHaveLength(1);
  game.give('master', { type: 'undo' });
  expect(proposals()).toEqual([]);
});

test('C4 the oldest proposal gives way to one too many', () => {
  const { device, proposals } = aboard();
  for (let n = 0; n <= MOST_PROPOSALS; n++) device([], `Cadet ${n}`)(propose(shields(2)));
  expect(proposals()).toHaveLength(MOST_PROPOSALS);
  expect(proposals()[0].by.title).toBe('Cadet 1');
});

test.each([1, 2, 3])('C4 whatever is legal, any officer can propose and the commander accept (seed %i)', (seed) => {
  const luck = new Luck(seed);
  const { device, commander, view, order, proposals } = aboard();
  const officers = [...ROLES.map((role) => device([role])), device([], 'Cook')];
  for (let step = 0; step < 25; step++) {
    const now = view();
    const options = now.sheet.contacts.flatMap((contact) => [
      ...moveOptions(now, now.draft, contact),
      ...actionOptions(now, now.draft, contact),
    ]);
    const wanted = luck.pick(options.filter(({ quote }) => !quote.refusal));
    luck.pick(officers)(propose(...wanted.edits));
    for (const { id } of proposals()) commander(yes(id));
    expect(order()).toMatchObject(wanted.order);
  }
});
