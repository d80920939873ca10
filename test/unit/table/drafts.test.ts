import { expect, test } from 'vitest';
import type { Role } from '../../../src/rules/model/crew.ts';
import { type DraftEdit, meaningOf } from '../../../src/rules/orders/draft.ts';
import { sinceLastOrder, withoutPractice } from '../../../src/views/report.ts';
import { contactAt } from '../../support/server/game.ts';
import { courseTo, STAY } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, told, underWay, wait } from '../../support/table/sittings.ts';

const READY: DraftEdit = { type: 'ready', ready: true };
const shields = (value: number): DraftEdit => ({ type: 'set', part: 'shields', value });
const course = (x: number, y: number): DraftEdit => ({
  type: 'set',
  part: 'move',
  value: { type: 'course', to: { x, y } },
});
const draft = (game: Sitting) => game.view('aurora').draft;

/** Aurora, whose draft is edited by one officer at a time. */
function withOfficers() {
  const game = underWay();
  const officer = (role: Role) => {
    const identity = game.join('aurora', [role]);
    return (edit: DraftEdit) => game.table.editDraft(identity, 'aurora', edit);
  };
  return { game, commander: officer('commander'), navigator: officer('navigator'), engineer: officer('engineer') };
}

test('C2 a change takes back every Ready but its author’s, and says whose change it was', () => {
  const { game, commander, navigator, engineer } = withOfficers();
  for (const officer of [commander, navigator, engineer]) officer(READY);
  engineer(shields(0));
  expect(draft(game).ready).toHaveLength(3);

  engineer(shields(2));
  const lapse = { why: 'edited', by: 'engineer', part: 'shields' };
  expect(draft(game)).toMatchObject({ ready: ['engineer'], lapsed: { commander: lapse, navigator: lapse } });
  navigator(READY);
  expect(draft(game).lapsed).toEqual({ commander: lapse });
});

test('C2 the Master’s change takes back the commander’s word', () => {
  const { game, commander } = withOfficers();
  commander(READY);
  game.table.editDraft({ kind: 'master' }, 'aurora', shields(2));
  expect(draft(game)).toMatchObject({ ready: [], lapsed: { commander: { by: 'master' } } });
});

test('C2 a Ready that crosses a change on the wire does not stand', () => {
  const { game, navigator, engineer } = withOfficers();
  const readyAsSeen = (): DraftEdit => ({ ...READY, meaning: meaningOf(draft(game), game.view('aurora')) });
  const early = readyAsSeen();
  engineer(shields(2));
  navigator(early);
  expect(draft(game)).toMatchObject({ ready: [], lapsed: { navigator: { why: 'crossed' } } });
  navigator(readyAsSeen());
  expect(draft(game).ready).toEqual(['navigator']);
});

test.each([
  ['has not moved', STAY, 3],
  ['has moved', courseTo(4, 3), 0],
])('C2 at the red sheet, Ready for a volley at a ship that %s', (_what, corvos, stillReady) => {
  const game = underWay();
  game.play();
  const contact = contactAt(game.view('aurora'), 4, 2);
  game.edit('aurora', { type: 'set', part: 'action', value: { type: 'fire', weapon: 'phaser', count: 1, contact } });
  game.edit('aurora', READY);
  game.play(corvos);
  // Corvo moved in secret, so nothing may change until the red sheet shows it.
  expect(draft(game).ready).toHaveLength(3);
  game.play();
  expect(draft(game).ready).toHaveLength(stillReady);
});

test('T4 damage that makes a ready order illegal takes the word back, and the timeout says what went unused', () => {
  const game = underWay();
  game.edit('aurora', shields(4));
  game.edit('aurora', READY);
  game.give('master', { type: 'edit', thing: 'aurora', changes: { hull: 19 } });
  expect(draft(game).ready).toHaveLength(3);
  game.give('master', { type: 'edit', thing: 'aurora', changes: { hull: 6 } });
  expect(draft(game).ready).toEqual([]);
  wait(61);
  expect(told(game, 'aurora', 'timedOut')[0].text).toBe(
    'Time is up: Aurora repeats its last move. Only drafted, and so not in force: Shields.',
  );
  expect(draft(game).lapsed).toBeUndefined();
});

test('C2 an undo takes back every Ready', () => {
  const game = underWay();
  game.play();
  game.edit('aurora', READY);
  game.play();
  game.give('master', { type: 'undo' });
  expect(draft(game)).toMatchObject({ ready: [], lapsed: { engineer: { why: 'undone' } } });
});

test('C2 an edit lands on the turn that it was made for, or not at all', () => {
  const game = underWay();
  const delayed = () => {
    const edit = { ...course(3, 3), seen: game.log('aurora').length };
    return () => refusalOf(() => game.edit('aurora', edit));
  };
  const duringTheTurn = delayed();
  wait(61);
  expect([duringTheTurn(), draft(game).values]).toEqual(['staleTurn', {}]);

  const beforeTheCall = delayed();
  game.play();
  game.play();
  expect([beforeTheCall(), draft(game).values.speed]).toEqual([null, 1]);
});

test('a crew’s report runs from its own last order, through the turns that were played for it', () => {
  const game = underWay();
  game.play(courseTo(3, 2));
  game.play();
  game.play();
  wait(61);
  const [ordered, repeated] = told(game, 'aurora', 'moved');
  const { since, unordered } = sinceLastOrder(game.log('aurora'));
  expect([since, unordered.has(ordered.n), unordered.has(repeated.n)]).toEqual([ordered.n, false, true]);
});

test('a practice round leaves the log when it ends, and what came before it stays', () => {
  const game = inLobby();
  const messages = () =>
    withoutPractice(game.log('aurora')).flatMap((line) => (line.type === 'message' ? line.said : []));
  game.give('master', { type: 'message', text: 'Welcome' });
  game.give('master', { type: 'practise' });
  game.give('master', { type: 'message', text: 'Try it' });
  expect(messages()).toEqual(['Welcome', 'Try it']);
  game.give('master', { type: 'reset' });
  expect(messages()).toEqual(['Welcome']);
});

test.each([inLobby, underWay])('C2 an edit that has been acknowledged survives a kill in the same instant', (begin) => {
  const game = begin();
  game.edit('aurora', shields(3));
  game.crash();
  expect(draft(game).values).toEqual({ shields: 3 });
});
