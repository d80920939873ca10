import { expect, test } from 'vitest';
import { type Author, COMMAND_ROLES, ROLES } from '../../../../src/rules/model/crew.ts';
import { BLANK_DRAFT, type Draft, type DraftEdit } from '../../../../src/rules/orders/draft.ts';
import { draftAfterTurn, draftOrder, editDraft } from '../../../../src/rules/orders/draft.ts';
import { situationOf } from '../../../../src/rules/orders/situation.ts';
import { cell, play, power, torpedoes } from '../../../support/rules/game.ts';
import { met } from '../../../support/rules/met.ts';

const game = play({ ships: { a: { at: 'A1' } }, things: { vesta: { kind: 'planet', at: 'C1' } } });
const ship = game.ship('a');

const set = (part: string, value: unknown) => ({ type: 'set', part, value }) as DraftEdit;
const course = (to: string) => set('move', { type: 'course', to: cell(to) });
const lock = (part: string, locked = true) => ({ type: 'lock', part, locked }) as DraftEdit;
const READY: DraftEdit = { type: 'ready', ready: true };

/** The draft after these edits, or the first refusal. */
function after(...edits: [Author | Author[], DraftEdit][]) {
  let draft: ReturnType<typeof editDraft> = BLANK_DRAFT;
  for (const [held, edit] of edits) {
    if (!('code' in draft)) draft = editDraft(draft, edit, [held].flat(), situationOf(game.world, ship));
  }
  if ('code' in draft) met.add(`refusal ${draft.code}`);
  return draft as Draft;
}

test('C1 every crew has a commander, a navigator and an engineer', () => {
  expect(COMMAND_ROLES).toEqual(['commander', 'navigator', 'engineer']);
});

test('C1 a device that holds several seats edits each part in its owner’s name', () => {
  const all = [...COMMAND_ROLES];
  expect(after([all, course('A3')], [all, set('shields', 2)]).changedBy).toMatchObject({
    move: 'navigator',
    shields: 'engineer',
  });
});

test('C2 the officers build one order between them, and all see who last changed what', () => {
  const draft = after(
    ['navigator', course('D5')],
    ['engineer', set('turrets', 2)],
    ['engineer', set('action', torpedoes(2, '1'))],
    ['commander', set('turrets', 3)],
  );
  expect(draftOrder(draft, ship)).toMatchObject({
    power: power(0, 5, 3, 3),
    move: { to: cell('D5') },
    action: torpedoes(2, '1'),
  });
  expect(draft.changedBy).toEqual({ move: 'navigator', speed: 'navigator', turrets: 'commander', action: 'engineer' });
});

test('C2 the move sets the speed needed, for a manoeuvre too, and clearing it takes the speed back', () => {
  const speedOf = (draft: Draft) => draftOrder(draft, ship).power.speed;
  expect(speedOf(after(['navigator', set('move', { type: 'orbit', contact: '1' })]))).toBe(2);
  expect(speedOf(after(['navigator', course('E1')], ['navigator', course('B1')]))).toBe(1);
  expect(speedOf(after(['navigator', course('E1')], ['navigator', set('move', null)]))).toBe(0);
});

test.each([
  ['engineer', 'move', null],
  ['navigator', 'shields', 1],
  ['navigator', 'turrets', 1],
  ['navigator', 'action', { type: 'abandon' }],
] as const)('C2 the %s may not set %s, and the commander may', (role, part, value) => {
  expect(after([role, set(part, value)])).toEqual({ code: 'notYourPart', part });
  expect(after(['commander', set(part, value)]).values).toMatchObject({ [part]: value });
});

test.each(['navigator', 'engineer'] as const)('C2 the %s may set speed and radar', (role) => {
  expect(after([role, set('speed', 2)], [role, set('radar', 5)]).values).toEqual({ speed: 2, radar: 5 });
});

test('C2 a part that the commander locks is the commander’s alone, until it is unlocked', () => {
  const locked: [Author, DraftEdit] = ['commander', lock('shields')];
  expect(after(locked, ['engineer', set('shields', 1)])).toEqual({ code: 'partLocked', part: 'shields' });
  expect(after(locked, ['commander', set('shields', 1)]).values.shields).toBe(1);
  expect(after(locked, ['commander', lock('shields', false)], ['engineer', set('shields', 2)]).values.shields).toBe(2);
  expect(after(['engineer', lock('shields')])).toEqual({ code: 'commanderOnly' });
});

test('C2 a new course does not get round a locked speed', () => {
  const draft = after(['commander', set('speed', 1)], ['commander', lock('speed')], ['navigator', course('E1')]);
  expect(draft.values.speed).toBe(1);
});

test.each([true, false])('C2 the move and the action clear after each turn (order given: %s)', (given) => {
  const draft = after(
    ['commander', course('B1')],
    ['commander', set('action', { type: 'abandon' })],
    ['commander', READY],
  );
  const next = draftAfterTurn(draft, given);
  expect(draftOrder(next, ship)).toEqual({ power: power(0, 0, 0, 3), drive: 'warp', cloak: false });
  expect(next.ready).toEqual([]);
});

test('C3 a larger crew adds science, tactical, strategic and explorer', () => {
  expect(ROLES.slice(3)).toEqual(['science', 'tactical', 'strategic', 'explorer']);
});

test('C3 the tactical officer sets the fire order and the explorer the away mission, and neither the other’s', () => {
  const fire = set('action', torpedoes(1, '1'));
  const beam = set('action', { type: 'beam', contact: '1' });
  expect(after(['tactical', fire]).changedBy.action).toBe('tactical');
  expect(after(['explorer', beam]).changedBy.action).toBe('explorer');
  expect(after(['tactical', beam])).toEqual({ code: 'notYourPart', part: 'action' });
  expect(after(['explorer', fire])).toEqual({ code: 'notYourPart', part: 'action' });
});

test('C3 no rule needs the further seats filled', () => {
  expect(after(['engineer', set('action', torpedoes(1, '1'))]).changedBy.action).toBe('engineer');
  expect(after(['engineer', set('action', { type: 'beam', contact: '1' })]).changedBy.action).toBe('engineer');
});
