import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { History } from '../../../dist/store/history/history.js';
import { packedWorldOf } from '../../../dist/store/history/rows.js';
import { readSave } from '../../../dist/store/reading.js';
import { atOnce } from '../../../dist/store/slices.js';
import { newToken } from '../../../dist/store/tokens.js';
import { writeSave } from '../../../dist/store/writing.js';
import { tokensIn } from '../../../dist/table/seats/identity.js';
import { randomCode } from '../../../dist/table/seats/roster.js';
import { inScratchFolder, percentile } from '../common.js';
import { openGame } from '../game.js';
import { startPlancia } from '../plancia.js';

const ORDERS = 90;
const EVENINGS = 200;
const STARTS = 5;
/** A start takes no note of a file that is younger than two seconds. */
const AGEING_MS = 2100;

async function playedEvening(folder) {
  const server = await startPlancia(folder);
  const game = await openGame(server);
  for (let n = 0; n < ORDERS; n++) await game.play();
  await server.post(game.seats.at(-1).token, '/api/commands', { id: 'end', type: 'end' });
  game.close();
  await server.stop();
  const [file] = readdirSync(join(folder, 'games'));
  return atOnce(readSave(join(folder, 'games', file))).history;
}

/** The same evening as another game, with tokens and codes of its own. */
function likeAnother(history) {
  const { roster } = history.entries.findLast((entry) => entry.roster);
  const secrets = new Map([
    ...tokensIn(roster).map((token) => [token, newToken()]),
    ...roster.rooms.map(({ code }) => [code, randomCode()]),
  ]);
  const other = new History();
  for (const entry of history.entries) {
    const renewed = JSON.parse(JSON.stringify(entry), (_key, value) => secrets.get(value) ?? value);
    other.restore(renewed, packedWorldOf(history.row(entry.n)));
  }
  return other;
}

/** Finished games of 6 crews, 18 seats and 90 orders each. */
export function addOldEvenings(data, count) {
  return inScratchFolder(async (scratch) => {
    const history = await playedEvening(scratch);
    mkdirSync(join(data, 'games'), { recursive: true });
    for (let n = 0; n < count; n++) writeSave(join(data, 'games', `old-${n}.plancia`), likeAnother(history));
    await sleep(AGEING_MS);
  });
}

async function report(name, data, starts) {
  const runs = [];
  for (let n = 0; n < starts; n++) {
    const server = await startPlancia(data);
    const { games } = await server.get(server.hostToken, '/api/games');
    const open = readdirSync(join(data, 'games')).filter((file) => file.endsWith('-wal')).length;
    runs.push({ ms: server.readyMs, megabytes: await server.peakMegabytes(), listed: games.length, open });
    await server.stop();
  }
  const median = (key) =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    ).toFixed(0);
  console.log(
    `  ${name}: ready in ${median('ms')} ms, ${median('megabytes')} MB; ${median('listed')} games listed, ${median('open')} open`,
  );
}

/** What old evenings cost a start, and the host's first look at the list. */
export function old() {
  return inScratchFolder(async (data) => {
    await report('an empty folder', data, STARTS);
    await addOldEvenings(data, EVENINGS);
    await report(`${EVENINGS} old evenings, with no catalogue yet`, data, 1);
    await report(`${EVENINGS} old evenings`, data, STARTS);
  });
}
