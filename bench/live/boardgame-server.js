// boardgame.io, in memory. Its state is the views of a real Plancia game, and a move only touches them up.
import { once } from 'node:events';
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');
const [{ crews, master }] = await once(process, 'message');

function order({ G, playerID }, { power, move }) {
  const { ship } = G.crews[playerID];
  Object.assign(ship, { power, at: move.to, energy: ship.energy - 9 });
  Object.assign(G.master.things[playerID], { power, at: move.to, energy: ship.energy });
  for (const crew of G.crews) crew.turnsUntilOurs = (crew.turnsUntilOurs + G.crews.length - 1) % G.crews.length;
}

const game = {
  name: 'plancia',
  setup: () => ({ crews, master }),
  disableUndo: true,
  turn: { maxMoves: 1 },
  moves: { order: { move: order, client: false } },
  playerView: ({ G, playerID }) => G.crews[playerID] ?? G.master,
};
const { appServer } = await Server({ games: [game], origins: false }).run({ port: { host: '127.0.0.1', port: 0 } });
process.send(appServer.address().port);
