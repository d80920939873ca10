import type { Joined, NewGame } from '../../../src/protocol/api.ts';
import type { Role } from '../../../src/rules/model/crew.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import type { CrewView, MasterView } from '../../../src/views/types.ts';
import { Client } from './client.ts';
import { smallScenario, STAY, untimedScenario } from '../scenario.ts';
import type { Scene } from '../scene.ts';
import type { Server } from './server.ts';

export const OFFICERS: Role[] = ['commander', 'navigator', 'engineer'];

export async function joinRoom(url: string, code: string, roles = OFFICERS) {
  return new Client(url, (await new Client(url).post<Joined>('/api/join', { code, roles })).token);
}

/** A game in its lobby, with nobody aboard. */
export async function newGame(server: Server, scenario = smallScenario(), seed = 1) {
  const game = await server.host.post<NewGame>('/api/games', { scenario, seed });
  return {
    ...game,
    master: new Client<MasterView>(server.url, game.masterToken),
    join: (ship: string, roles?: Role[]) => joinRoom(server.url, game.joinCodes[ship] ?? '', roles),
  };
}

/** The small scenario under way, with one device in each room, and with no clock unless `changes` sets one. */
export async function startedGame(server: Server, changes?: Scene) {
  const game = await newGame(server, untimedScenario(changes));
  const crews = { aurora: await game.join('aurora'), corvo: await game.join('corvo'), idra: await game.join('idra') };
  await game.master.give({ type: 'start' });
  return { ...game, ...crews };
}

export async function turnOf(client: Client<CrewView | MasterView>) {
  return (await client.view()).turn!.id;
}

/** Gives the order for the turn in play, as its crew or as the Master. */
export async function play(client: Client<CrewView | MasterView>, order: Order = STAY) {
  await client.give({ type: 'order', turn: await turnOf(client), order });
}

/** The number by which a crew knows what stands at `x`, `y` on its sheet. */
export function contactAt({ sheet }: CrewView, x: number, y: number) {
  return sheet.contacts.find(({ at }) => at.x === x && at.y === y)!.id;
}
