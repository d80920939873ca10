import { describe, expect, onTestFinished, test } from 'vitest';
import { Disk } from '../../support/table/disk.ts';
import { courseTo, smallScenario } from '../../support/scenario.ts';
import { addGame, refusalOf } from '../../support/table/sitting.ts';
import { told, underWay, wait } from '../../support/table/sittings.ts';

function newDisk() {
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  return disk;
}

describe.each(['full', 'failing'] as const)('on a %s disk', (state) => {
  test('an order is refused and pauses the game, which resumes once it can be saved', () => {
    const [game, disk] = [underWay(), newDisk()];
    const order = { id: 'once', type: 'order', turn: game.master.turn?.id ?? '', order: courseTo(3, 3) } as const;
    const before = [game.view('aurora').ship, game.log('aurora')];
    disk.state = state;
    expect(refusalOf(() => game.give('aurora', order))).toBe('notStored');
    expect([game.view('aurora').ship, game.log('aurora')]).toEqual(before);
    expect(game.master).toMatchObject({ status: 'paused', queue: [{ kind: 'paused', reason: 'storage' }] });

    wait(120);
    disk.state = 'sound';
    game.give('master', { type: 'resume' });
    expect(game.view('aurora').turn).toMatchObject({ id: order.turn, msLeft: 60_000, clockRunning: true });
    game.give('aurora', order);
    game.crash();
    expect(told(game, 'aurora', 'moved')).toMatchObject([{ to: { x: 3, y: 3 } }]);
    expect(game.master.entriesLost).toBe(0);
  });

  test('a timeout that cannot be saved pauses the game, and moves nobody', () => {
    const [game, disk] = [underWay(), newDisk()];
    wait(59.5);
    disk.state = state;
    wait(5);
    expect(game.master).toMatchObject({ pauseReason: 'storage', turn: { ship: 'aurora' } });
    disk.state = 'sound';
    game.give('master', { type: 'resume' });
    wait(1);
    expect(told(game, 'aurora', 'timedOut')).toHaveLength(1);
  });

  test('a new game is refused, and leaves nothing to report', () => {
    const [game, disk] = [underWay(), newDisk()];
    disk.state = state;
    expect(refusalOf(() => addGame(game.registry, smallScenario()))).toBe('notStored');
    disk.state = 'sound';
    game.restart();
    expect([game.registry.games.length, game.registry.unreadable]).toEqual([1, []]);
  });

  test('the server still starts, with the game paused and whole', () => {
    const [game, disk] = [underWay(), newDisk()];
    game.play(courseTo(3, 3));
    game.crash(() => (disk.state = state));
    expect(game.master).toMatchObject({ status: 'paused', entriesLost: 0, turn: { ship: 'corvo' } });
  });
});

test('one game’s fault pauses that game, and the other plays on', () => {
  const game = underWay();
  const other = addGame(game.registry, smallScenario());
  other.submit({ kind: 'master' }, { id: 'start', type: 'start' });
  other.journal.world = { ...other.world, tuning: null as never };
  wait(61);
  expect([other.world.pauseReason, game.warnings.length > 0]).toEqual(['fault', true]);
  expect(game.master).toMatchObject({ status: 'playing', turn: { ship: 'corvo' } });
});
