import { expect, test } from 'vitest';
import { nextDuty } from '../../../../src/pilots/automation.ts';
import { aheadOfTheCall } from '../../../../src/rules/turns/paper.ts';
import { reset, undo } from '../../../../src/rules/turns/undo.ts';
import { afterTime, clockView, NEW_CLOCK } from '../../../../src/table/clock.ts';
import { type Case, type Game, inLobby, refusal, SURE_HITS, torpedoes } from '../../../support/rules/game.ts';

/** A plays on devices and B on paper. The first sheet has been carried, and A has been called. */
function withPaperCrew(scene: Partial<Case> = {}): Game {
  const ships: Case['ships'] = {
    a: { at: 'C3' },
    b: { at: 'E3', hull: 6, power: { radar: 6 }, goal: { all: [{ reach: 'F3' }, { reach: 'Z9' }] } },
  };
  const game = inLobby({ ships, table: { calls: 'master' }, tuning: SURE_HITS, ...scene });
  game.master({ type: 'paper', ship: 'b', on: true });
  game.master({ type: 'start' });
  game.master({ type: 'carried', ship: 'b', upTo: 1 });
  game.master({ type: 'callTurn' });
  return game;
}

function onPaperTurn(): Game {
  const game = withPaperCrew().order('a');
  game.master({ type: 'callTurn' });
  return game;
}

const toCarry = (game: Game) =>
  game.queue.flatMap((item) => (item.kind === 'carry' ? item.news.map(({ type }) => type) : []));

test('T7 a paper crew’s call waits for the Master, though the computer calls the others', () => {
  const game = withPaperCrew().order('a');
  const auto = { ...game.world, table: { ...game.world.table, calls: 'auto' as const } };
  const crewing = { logOf: () => [] };
  expect(nextDuty(auto, true, crewing)).toBeNull();
  expect(game.queue).toMatchObject([{ kind: 'call', ship: { id: 'b' } }]);
  const onDevices = { ...auto, ships: auto.ships.map((ship) => ({ ...ship, paper: false })) };
  expect(nextDuty(onDevices, true, crewing)?.command).toEqual({ by: 'master', command: { type: 'callTurn' } });
});

test('T7 a crew that is waiting on the radio comes before the news to carry', () => {
  const game = inLobby({ ships: { a: { at: 'C3' }, b: { at: 'E3' }, m: { at: 'C4', control: 'master' } } });
  game.master({ type: 'paper', ship: 'b', on: true });
  game.master({ type: 'start' });
  game.master({ type: 'openChannel', ship: 'a', from: 'm' });
  game.crew('a', { type: 'say', channel: game.view('a').channels[0].id, text: 'Anybody there?' });
  expect(game.queue.map(({ kind }) => kind).slice(-2)).toEqual(['reply', 'carry']);
});

test('T7 the red sheet can be made out before the call, and is the one that the call hands over', () => {
  const game = withPaperCrew().order('a', { to: 'D4', speed: 1 });
  const before = structuredClone(game.world);
  const ahead = aheadOfTheCall(game.world, 'b');
  expect(game.world).toEqual(before);
  expect(aheadOfTheCall(game.world, 'a')).toBeNull();
  game.master({ type: 'callTurn' });
  expect(game.sheet('b')).toEqual(['A at D4']);
  expect(ahead).toEqual(game.world);
  expect(aheadOfTheCall(game.world, 'b')).toBeNull();
});

test('T7 the minute runs from the call until the Master has collected the move', () => {
  const game = withPaperCrew().order('a');
  const runs = () => [clockView(NEW_CLOCK, game.world).clockRunning, afterTime(NEW_CLOCK, game.world, 1000).usedMs];
  expect(runs()).toEqual([false, 0]);
  expect(refusal(() => game.master({ type: 'collect' }))).toEqual({ code: 'turnNotCalled' });
  game.master({ type: 'callTurn' });
  expect(runs()).toEqual([true, 1000]);
  game.master({ type: 'collect' });
  expect(runs()).toEqual([false, 0]);
});

test('T7 the navigator hears the outcome at the desk, so nothing of it is left to carry', () => {
  const game = onPaperTurn();
  game.crew('b', { type: 'scan', contact: 'a', topic: 'hull' });
  game.master({ type: 'order', turn: game.world.turn!.id, order: game.orderOf('b', { to: 'F3', speed: 1, radar: 4 }) });
  expect(
    game
      .told('b')
      .slice(-4)
      .map(({ type }) => type),
  ).toEqual(['scanned', 'moved', 'sheet', 'objectiveDone']);
  expect(toCarry(game)).toEqual([]);
});

test('T7 damage and shed power off turn wait in the queue until they have been carried', () => {
  const game = withPaperCrew().order('a', { turrets: 2, action: torpedoes(2, 'b') });
  expect(toCarry(game)).toEqual(['struck', 'shed']);
  game.master({ type: 'carried', ship: 'b', upTo: 3 });
  expect(toCarry(game)).toEqual([]);
  expect(refusal(() => game.master({ type: 'carried', ship: 'b', upTo: 3 }))).toEqual({ code: 'unknownRequest' });
});

test('T7 news that comes while the Master is walking still waits', () => {
  const game = withPaperCrew();
  game.master({ type: 'message', ship: 'b', text: 'First' });
  game.crew('a', { type: 'hail', contact: 'b' });
  game.master({ type: 'permit', request: game.request });
  game.master({ type: 'carried', ship: 'b', upTo: 2 });
  expect(toCarry(game)).toEqual(['go']);
});

test('T7 a crew that ran out of time has its move and white sheet carried to it', () => {
  expect(toCarry(onPaperTurn().timeOut())).toEqual(['timedOut', 'moved', 'sheet']);
});

test('T7 a pause is no reason to walk, and a crew on devices has nothing carried', () => {
  const game = withPaperCrew();
  game.master({ type: 'pause' });
  game.master({ type: 'resume' });
  game.master({ type: 'message', ship: 'a', text: 'Hello' });
  expect(toCarry(game)).toEqual([]);
});

test('T7 a crew that goes back to its devices mid-turn has its clock running, and an old errand settles no new news', () => {
  const game = onPaperTurn();
  game.master({ type: 'collect' });
  game.master({ type: 'message', ship: 'b', text: 'Old' });
  game.master({ type: 'paper', ship: 'b', on: false });
  expect([toCarry(game), clockView(NEW_CLOCK, game.world).clockRunning]).toEqual([[], true]);
  game.master({ type: 'paper', ship: 'b', on: true });
  game.master({ type: 'message', ship: 'b', text: 'New' });
  expect(refusal(() => game.master({ type: 'carried', ship: 'b', upTo: 2 }))).toEqual({ code: 'unknownRequest' });
  expect(toCarry(game)).toEqual(['message']);
});

test('T7 an undo takes back news that was never carried, and has itself to be carried', () => {
  const game = withPaperCrew();
  const past = game.world;
  game.order('a', { turrets: 2, action: torpedoes(2, 'b') });
  game.take(undo(game.world, past, 'same'));
  expect([game.ship('b').paper, toCarry(game)]).toEqual([true, ['undone']]);
});

test('T7 an undo leaves waiting the news from before that turn, and what people have said since', () => {
  const game = withPaperCrew().order('a', { turrets: 2, action: torpedoes(2, 'b') });
  const past = game.world;
  game.master({ type: 'edit', thing: 'b', changes: { energy: 5 } });
  game.master({ type: 'message', ship: 'b', text: 'Tea' });
  const walkedWith = game.ship('b').issued.news;
  game.take(undo(game.world, past, 'same'));
  expect(toCarry(game)).toEqual(['struck', 'shed', 'message', 'undone']);
  game.master({ type: 'carried', ship: 'b', upTo: walkedWith });
  expect(toCarry(game)).toEqual(['undone']);
  game.take(undo(game.world, past, 'same'));
  expect(toCarry(game)).toEqual(['undone', 'undone']);
});

test('T7 news from the lobby waits through practice, whose own news is dropped with it', () => {
  const game = inLobby({ ships: { a: { at: 'A1' }, b: { at: 'B1' } } });
  game.master({ type: 'paper', ship: 'b', on: true });
  game.master({ type: 'message', ship: 'b', text: 'Real' });
  const lobby = game.world;
  game.master({ type: 'practise' });
  game.master({ type: 'message', ship: 'b', text: 'Practice' });
  game.take(reset(game.world, lobby));
  expect(game.queue).toMatchObject([{ kind: 'carry', news: [{ said: 'Real' }] }]);
});

test('T7 the Master’s own ships have no paper', () => {
  const game = inLobby({ ships: { a: { at: 'A1' }, m: { at: 'B2', control: 'master' } } });
  expect(refusal(() => game.master({ type: 'paper', ship: 'm', on: true }))).toEqual({ code: 'unknownThing' });
});
