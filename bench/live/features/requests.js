// An evening from its planning to its filing, over HTTP. `time(name, work)` is given each feature in turn.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSocketIo } from '../clients.js';
import { masterOf } from '../large.js';

const OFFICERS = ['commander', 'navigator', 'engineer'];
/** It keeps one token well within its allowance of requests. */
const POLL_MS = 20;

async function connect({ url }, token) {
  const updates = new EventEmitter();
  const opening = openSocketIo(new URL(url).port, { auth: { token } }, () => updates.emit('update'));
  const [link] = await Promise.all([opening, once(updates, 'update')]);
  link.close();
}

async function preparing({ server, size: { scenario } }, time) {
  const { hostToken, post, download } = server;
  await time('The list of games', () => download(hostToken, '/api/games'));
  await time('The shipped scenarios', () => download(hostToken, '/api/scenarios'));
  await time('A plan for an evening', () => download(hostToken, '/api/proposals?people=40&rooms=8&minutes=150'));
  const game = await time('A new game', () => post(hostToken, '/api/games', { scenario, seed: 1 }));
  const [code] = Object.values(game.joinCodes);
  const { token } = await time('Taking a seat', () => post('', '/api/join', { code, roles: OFFICERS }));
  await time('A first flight', () => post(token, '/api/flight', {}));
  return { ...game, code, token };
}

async function playing({ server, size: { orders, phones } }, game, time) {
  const master = masterOf(server, game);
  const read = (path) => server.download(game.masterToken, path);
  await time('Starting the game', () => master.give({ type: 'start' }));
  for (let n = 0; n < orders; n++) await Promise.all([master.play(), sleep(POLL_MS)]);
  await time('The debrief, for every phone at once', () =>
    Promise.all(Array.from({ length: phones }, () => read('/api/debrief'))),
  );
  await time('The Master’s view, and an order', () => master.play());
  await time('The offline debrief, after a new order', () => read('/api/debrief.html'));
  await time('The Master’s whole log', () => read('/api/log'));
  await time('A crew’s whole log', () => read('/api/log?ship=ship0'));
  await time('The console connecting', () => connect(server, game.masterToken));
  await time('A bridge connecting', () => connect(server, game.token));
  await time('A suggestion', () => read('/api/suggestion?ship=ship0'));
  await time('A paper crew’s sheet', () => read('/api/sheet?ship=ship0'));
  await time('That sheet as a PDF', () => read('/api/print/sheet?ship=ship0'));
  await time('The position as a PDF', () => read('/api/print/position'));
  await time('The kit', () => read('/api/print/kit'));
  await time('Another sheet as a PDF, later on', () => read('/api/print/sheet?ship=ship1'));
  await time('An undo and its preview', () => read('/api/undo').then(() => master.give({ type: 'undo' })));
  return master;
}

async function filing(evening, { gameId, masterToken }, time) {
  await evening.restart();
  const { hostToken, get, post, file, download, remove } = evening.server;
  await time('Opening that game after a restart', () => download(masterToken, '/api/view'));
  await time('The choices for a next game', () => download(masterToken, '/api/next/choices'));
  const { next } = await time('A next game, and a season', () => post(masterToken, '/api/next', { season: 'Winter' }));
  const { seasons } = await time('The list of seasons', () => get(hostToken, '/api/seasons'));
  const season = `/api/seasons/${seasons[0].seasonId}`;
  await time('A season’s table', () => download(next.token, '/api/season'));
  await time('That table as a PDF', () => download(hostToken, `${season}/print`));
  const bundle = await time('Exporting a season', () => file(hostToken, `${season}/save`));
  const save = await time('Exporting a game', () => file(hostToken, `/api/games/${gameId}/save`));
  await time('Deleting a game', () => remove(hostToken, `/api/games/${gameId}`));
  const imported = await time('Importing a game', () => post(hostToken, '/api/games/import', save));
  for (const id of [imported.gameId, next.gameId]) await remove(hostToken, `/api/games/${id}`);
  await time('Importing a season', () => post(hostToken, '/api/seasons/import', bundle));
}

async function alone({ server: { hostToken, get, post }, size: { scenario } }, time) {
  const { token } = await time('A new solo game', () => post(hostToken, '/api/solo', { scenario, seed: 1 }));
  const { turn } = await get(token, '/api/view');
  const { order } = await get(token, '/api/suggestion');
  await time('A round of its computer crews', async () => {
    await post(token, '/api/commands', { id: 'first', type: 'order', turn: turn.id, order });
    while ((await get(token, '/api/view')).round === 1) await sleep(POLL_MS);
  });
}

/** `inPlay` is given the game late in its play. */
export async function everyRequest(evening, { time, inPlay }) {
  const game = await preparing(evening, time);
  const master = await playing(evening, game, time);
  await inPlay(game);
  await time('Ending the game, and the reveal', async () => {
    await master.give({ type: 'end' });
    await master.give({ type: 'reveal' });
  });
  await filing(evening, game, time);
  await alone(evening, time);
  await time('Replacing the host’s link', () => evening.server.post(evening.server.hostToken, '/api/host/link', {}));
}
