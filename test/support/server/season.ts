import type { GameList } from '../../../src/protocol/api.ts';
import type { Whereabouts } from '../../../src/protocol/links.ts';
import type { NextGameRequest } from '../../../src/protocol/next-game.ts';
import type { ImportedSeason, NewSeason, OwnSeason, SeasonList } from '../../../src/protocol/seasons.ts';
import type { MasterView } from '../../../src/views/types.ts';
import { uploadHeaders } from './archive.ts';
import { Client, type Reply } from './client.ts';
import type { Server } from './server.ts';

type Master = Client<MasterView>;

export async function onwardOf(client: Client<unknown>) {
  return (await client.get<Whereabouts>('/api/next')).next;
}

/** The same device, in the next game. */
export async function followed<View>(client: Client<View>) {
  return new Client<View>(client.url, (await onwardOf(client))!.token);
}

export async function nextGame<View>(leader: Client<View>, wishes: NextGameRequest = {}) {
  await leader.post('/api/next', wishes);
  return followed(leader);
}

/** Ends a game with these ships ahead, in this order, since hull settles a tie. Nothing is revealed. */
export async function finish(master: Master, order: string[] = []) {
  if ((await master.view()).status === 'lobby') await master.give({ type: 'start' });
  for (const [place, thing] of order.entries()) {
    await master.give({ type: 'edit', thing, changes: { hull: 15 - place } });
  }
  await master.give({ type: 'end' });
}

export async function score(master: Master, order: string[]) {
  await finish(master, order);
  await master.give({ type: 'reveal' });
}

export const seasonList = ({ host }: Server) => host.get<SeasonList>('/api/seasons');
export const savedGames = async ({ host }: Server) => (await host.get<GameList>('/api/games')).games;

export async function newSeason({ host }: Server, name: string, ...gameIds: string[]) {
  const { seasonId } = await host.post<NewSeason>('/api/seasons', { name });
  for (const gameId of gameIds) await host.post(`/api/seasons/${seasonId}/games`, { gameId });
  return seasonId;
}

export async function deleteSeasons(server: Server) {
  for (const { seasonId } of (await seasonList(server)).seasons) await server.host.delete(`/api/seasons/${seasonId}`);
}

/** The table that a game's token is shown, as `1 Aurora 5`. */
export async function tableFor(client: Client<unknown>) {
  const { table } = await client.get<OwnSeason>('/api/season');
  return table?.rows.map(({ place, name, points }) => `${place} ${name} ${points}`);
}

export async function hostsFile({ url, hostToken }: Server, path: string) {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${hostToken}` } });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

export const exportSeason = (server: Server, seasonId: string) => hostsFile(server, `/api/seasons/${seasonId}/save`);

export async function importSeason(server: Server, body: Uint8Array) {
  const response = await fetch(`${server.url}/api/seasons/import`, {
    method: 'POST',
    headers: uploadHeaders(server),
    body,
  });
  return { status: response.status, headers: response.headers, body: await response.json() } as Reply<ImportedSeason>;
}
