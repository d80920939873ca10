import type { GameList } from '../../src/protocol/api.ts';
import type { CrewView, LogEvent, MasterView } from '../../src/views/types.ts';
import { Client } from '../support/server/client.ts';
import type { Server } from '../support/server/server.ts';

async function told(client: Client<unknown>, query: string) {
  const { events } = await client.get<{ events: LogEvent[] }>(`/api/log${query}`);
  return events.map(({ type, undone }) => (undone ? `(${type})` : type)).join(' ');
}

async function crewDigest(client: Client<unknown>, query: string) {
  const { sheet, offRadar, notes, mission, draft, party, ending } = await client.get<CrewView>(`/api/view${query}`);
  return {
    chart: [...sheet.contacts, ...offRadar].map(({ id, name, at }) => `${id} ${name} ${at.x},${at.y}`),
    notes,
    done: mission?.done,
    log: await told(client, query),
    draft: { values: draft.values, locked: draft.locked, ready: draft.ready },
    party: party && `${party.mode} ${party.stage} ${party.officers.join(' ')}`,
    ending: ending?.reason ?? null,
  };
}

async function masterDigest(master: Client<MasterView>) {
  const { status, practice, round, turn, winner, things, rooms, requests, channels, queue } = await master.view();
  const crews = await Promise.all(
    rooms.map(async ({ ship, code, seats }) => ({
      ship,
      code,
      seats: seats.length,
      ...(await crewDigest(master, `?ship=${ship}`)),
    })),
  );
  return {
    game: {
      status,
      practice,
      round,
      turn: turn?.id ?? null,
      winner: winner && { name: winner.name },
      requests: requests.length,
      channels: channels.length,
    },
    things: things.map((thing) => {
      const figures = [('energy' in thing && thing.energy) || 0, ('hull' in thing && thing.hull) || 0];
      return `${thing.id} ${thing.kind} ${thing.at.x},${thing.at.y} ${figures.join(' ')}`;
    }),
    crews,
    uncarried: queue.flatMap((item) =>
      item.kind === 'carry' ? [`${item.ship.id}: ${item.news.map(({ type }) => type).join(' ')}`] : [],
    ),
    log: await told(master, ''),
  };
}

/** What a server's one game must still hold however pages and sentences change: the world, and who was told what. */
export async function digestOn({ host, url }: Server) {
  const [{ page, token, status, round }] = (await host.get<GameList>('/api/games')).games;
  if (page === 'master') return masterDigest(new Client(url, token));
  return { game: { status, round }, crew: await crewDigest(new Client(url, token), '') };
}
