import type { CrewView, LogEvent, MasterView } from '../../src/views/types.ts';
import type { Client } from '../support/client.ts';

/** What a game must still hold however its pages and sentences change: the world, and who has been told what. */
export async function digestOf(master: Client<MasterView>) {
  const { status, round, turn, winner, things, rooms, requests, channels } = await master.view();
  const told = async (query: string) => {
    const { events } = await master.get<{ events: LogEvent[] }>(`/api/log${query}`);
    return events.map(({ type, undone }) => (undone ? `(${type})` : type)).join(' ');
  };
  const crews = await Promise.all(
    rooms.map(async ({ ship, code, seats }) => {
      const { sheet, offRadar, notes, mission } = await master.get<CrewView>(`/api/view?ship=${ship}`);
      const chart = [...sheet.contacts, ...offRadar].map(({ id, name, at }) => `${id} ${name} ${at.x},${at.y}`);
      return { ship, code, seats: seats.length, chart, notes, done: mission?.done, log: await told(`?ship=${ship}`) };
    }),
  );
  return {
    game: {
      status,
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
    log: await told(''),
  };
}
