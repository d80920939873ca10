import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startedGame } from '../support/server/game.ts';
import { exportSeason, nextGame, score, seasonList } from '../support/server/season.ts';
import { Server } from '../support/server/server.ts';

/** What the host is shown of a server's only season, but for the ids that its games have there. */
export async function seasonDigestOn(server: Server) {
  const [{ games, ...season }] = (await seasonList(server)).seasons;
  return { ...season, games: games.map(({ here, ...game }) => ({ ...game, here: here !== null })) };
}

/** A deleted game, a finished one with a retired crew, and one that is still to be played. */
export async function makeSeasonCorpus(folder: string) {
  const server = await Server.start();
  try {
    const { master, gameId } = await startedGame(server);
    await score(master, ['corvo', 'idra', 'aurora']);
    const second = await nextGame(master, { season: 'Inverno in città' });
    await second.give({ type: 'nameShip', ship: 'idra', name: 'Tempesta', colour: 'lime', emblem: 'paw' });
    await second.give({ type: 'start' });
    await second.give({ type: 'remove', thing: 'aurora' });
    await score(second, ['idra', 'corvo']);
    await nextGame(second);
    await server.host.delete(`/api/games/${gameId}`);
    const digest = await seasonDigestOn(server);
    writeFileSync(join(folder, 'club.json'), `${JSON.stringify(digest, null, 2)}\n`);
    writeFileSync(join(folder, 'club.plancia-season'), await exportSeason(server, digest.seasonId));
    copyFileSync(join(server.data, 'seasons', `${digest.seasonId}.season`), join(folder, 'club.season'));
  } finally {
    await server.dispose();
  }
}
