import { expect, test } from 'vitest';
import type { GameList, NewGame } from '../../../src/protocol/api.ts';
import type { NextChoices } from '../../../src/protocol/next-game.ts';
import type { Occasion } from '../../../src/views/occasion.ts';
import type { MasterView } from '../../../src/views/types.ts';
import { smallScenario } from '../../support/scenario.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { joinRoom } from '../../support/server/game.ts';
import { nextGame } from '../../support/server/season.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
const SATURDAY = Date.UTC(2031, 2, 8, 20);
const PLAN = { sizes: [5, 4, 4], minutes: 60, timetable: [{ part: 'game', minutes: 40 }] };

const make = (more: object) => server.host.post<NewGame>('/api/games', { scenario: smallScenario(), ...more });

async function listed(id: string) {
  return (await server.host.get<GameList>('/api/games')).games.find(({ gameId }) => gameId === id)!.occasion;
}

test('a game’s name, day and plan survive a join, a kill, and an export and import', async () => {
  const scenario = `picture: whales\n${smallScenario()}`;
  const { gameId, joinCodes } = await make({ scenario, name: ' Sabato <b>scout</b> ', startsAt: SATURDAY, plan: PLAN });
  const aurora = await joinRoom(server.url, joinCodes.aurora);
  expect(JSON.stringify([await aurora.view(), await aurora.log()])).not.toContain('Sabato');
  await server.restart();
  const file = await exportGame(server, gameId);
  await server.host.delete(`/api/games/${gameId}`);
  const imported = await importGame(server, file);
  expect(await listed(imported.body.gameId)).toEqual({
    name: 'Sabato <b>scout</b>',
    startsAt: SATURDAY,
    picture: 'whales',
    plan: PLAN,
  });
});

test('another scenario in a lobby keeps the plan, with that scenario’s times and crews', async () => {
  const change = async (masterToken: string, wishes: object) => {
    const next = await nextGame(new Client<MasterView>(server.url, masterToken), wishes);
    return (await next.get<Occasion>('/api/occasion')).plan!;
  };
  const own = await make({ plan: PLAN });
  expect(await change(own.masterToken, { scenario: `${smallScenario()}\n` })).toEqual(PLAN);

  const long = await make({ plan: { ...PLAN, minutes: 200 } });
  const { sizes, minutes, timetable } = await change(long.masterToken, { evening: 'the-star-whales', crews: 2 });
  const { evenings } = await new Client(server.url, own.masterToken).get<NextChoices>('/api/next/choices');
  const estimate = evenings.find(({ name }) => name === 'the-star-whales')!.minutesByCrews[2]!.classic;
  expect([sizes, minutes, timetable[0].part]).toEqual([[7, 6], 200, 'joining']);
  expect(Math.abs(timetable[1].minutes - estimate)).toBeLessThan(3);
});

test('the host alone renames a game, and what is left out stays', async () => {
  const { gameId, masterToken } = await make({ name: 'Prima', startsAt: SATURDAY });
  const rename = async (body: object, by: Client = server.host) =>
    outcome(await by.request('PUT', `/api/games/${gameId}`, body));
  expect(await rename({ name: 'Seconda' })).toBe('200');
  expect(await rename({ name: 'x'.repeat(61) })).toBe('400 malformed');
  expect(await rename({ name: 'Terza' }, new Client(server.url, masterToken))).toBe('403 forbidden');
  expect(await listed(gameId)).toMatchObject({ name: 'Seconda', startsAt: SATURDAY });
  await rename({ startsAt: null });
  expect(await listed(gameId)).toMatchObject({ name: 'Seconda', startsAt: null });
});

test.each([
  [0, ['aurora', 'corvo', 'idra']],
  [1, ['aurora', 'corvo']],
  [9, ['aurora']],
])('with %i computer crews, the rooms are %j', async (computerCrews, rooms) => {
  const { masterToken } = await make({ computerCrews });
  const view = await new Client<MasterView>(server.url, masterToken).view();
  expect(view.rooms.map(({ ship }) => ship)).toEqual(rooms);
});
