import { expect, test } from 'vitest';
import type { ScreenView } from '../../../src/views/types.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { contactAt, newGame, play, startedGame } from '../../support/server/game.ts';
import { STAY, WINNING_ORDER } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

async function gameWithScreens() {
  const game = await startedGame(server);
  await game.master.give({ type: 'spectators', on: true });
  const { screens, rooms } = await game.master.view();
  const screen = (token: string | null | undefined) => new Client<ScreenView>(server.url, token!);
  return {
    ...game,
    corridor: screen(screens.corridor),
    spectators: screen(screens.spectators),
    room: screen(rooms[1]?.displayToken),
  };
}

test.each(['corridor', 'spectators', 'room'] as const)(
  'a screen’s token only reads its own view (%s)',
  async (kind) => {
    const game = await gameWithScreens();
    const screen = game[kind];
    const before = await game.master.view();
    const replies = await Promise.all([
      ...(['pause', 'reveal', 'end'] as const).map((type) => screen.attempt({ type })),
      screen.attempt({ type: 'order', turn: before.turn!.id, order: STAY }),
      screen.attempt({ type: 'spectators', on: false }),
      screen.request('PUT', '/api/seat', { roles: ['commander'] }),
      ...['/api/view?ship=corvo', '/api/log?ship=corvo', '/api/undo', '/api/games', '/api/addresses'].map((path) =>
        screen.request('GET', path),
      ),
    ]);
    expect(new Set(replies.map(outcome))).toEqual(new Set(['403 forbidden']));
    expect(await screen.log()).toEqual([]);
    await expect(connect(screen, { ship: 'corvo' })).rejects.toThrow('forbidden');
    const link = await connect(screen);
    expect([link.log, await link.edit({ type: 'set', part: 'shields', value: 1 })]).toMatchObject([
      [],
      { code: 'forbidden' },
    ]);
    expect(await game.master.view()).toEqual(before);
  },
);

test.each(['corridor', 'spectators', 'room', 'corvo'] as const)(
  'the debrief and its export are open only from the reveal to an undo (%s)',
  async (kind) => {
    const game = await gameWithScreens();
    const headers = { authorization: `Bearer ${game[kind].token}` };
    const doors = () =>
      Promise.all(
        ['/api/debrief', '/api/debrief.html'].map(async (path) => (await fetch(server.url + path, { headers })).status),
      );
    await play(game.aurora, WINNING_ORDER);
    expect(await doors()).toEqual([403, 403]);
    await game.master.give({ type: 'reveal' });
    expect(await doors()).toEqual([200, 200]);
    await game.master.give({ type: 'undo' });
    expect(await doors()).toEqual([403, 403]);
  },
);

test('a reveal during practice gives nobody the real map', async () => {
  const { master, join } = await newGame(server);
  const aurora = await join('aurora');
  await master.give({ type: 'practise' });
  expect(outcome(await master.attempt({ type: 'reveal' }))).toBe('422 notOver');
  expect(outcome(await aurora.request('GET', '/api/debrief'))).toBe('403 notRevealed');
  await master.give({ type: 'reset' });
  expect(outcome(await aurora.request('GET', '/api/debrief'))).toBe('403 notRevealed');
});

test('a spectators’ link that is taken back stops working, its socket too, and the next is a new one', async () => {
  const { master, spectators, aurora } = await gameWithScreens();
  const link = await connect(spectators);
  await master.give({ type: 'spectators', on: false });
  await link.until(({ revoked }) => revoked);
  await play(aurora, WINNING_ORDER);
  await master.give({ type: 'spectators', on: true });
  expect(outcome(await spectators.request('GET', '/api/view'))).toBe('401 unknownToken');
  await expect(connect(spectators)).rejects.toThrow('unknownToken');
  expect([link.socket.connected, link.updates.length]).toEqual([false, 1]);
});

test('each screen shows its own share of a turn', async () => {
  const { master, aurora, corridor, spectators, room } = await gameWithScreens();
  await master.give({ type: 'message', text: 'Pizza at nine' });
  await master.give({ type: 'message', ship: 'corvo', text: 'For Corvo alone' });
  const blind = { things: null, volleys: [], announcements: ['Pizza at nine'] };
  expect(await corridor.view()).toMatchObject({ ...blind, turn: { crew: { name: 'Aurora' } }, room: null });
  expect(await room.view()).toMatchObject({
    ...blind,
    turn: null,
    room: { crew: { name: 'Corvo' }, turnsUntilOurs: 1 },
  });

  const contact = contactAt(await aurora.view(), 4, 2);
  await play(aurora, { ...STAY, action: { type: 'fire', contact, weapon: 'phaser', count: 1 } });
  for (const screen of [corridor, room]) {
    expect(await screen.view()).toMatchObject({ ...blind, turn: { crew: { name: 'Corvo' } } });
  }
  const { things, volleys } = await spectators.view();
  expect(things).toEqual((await master.view()).things);
  expect(volleys).toMatchObject([{ from: { x: 2, y: 2 }, to: { x: 4, y: 2 } }]);
});
