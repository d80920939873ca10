// Real seasons of every format. A later version must open them as they are.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { outcome } from '../support/server/client.ts';
import { importSeason } from '../support/server/season.ts';
import { Server } from '../support/server/server.ts';
import { SEASON_FORMATS, seasonFolderOf } from './files.ts';
import { seasonDigestOn } from './seasons.ts';

test.each(SEASON_FORMATS)(
  'a season of format %i opens with none of its games, and imports with them',
  async (format) => {
    const kept = (name: string) => join(seasonFolderOf(format), name);
    const digest = JSON.parse(readFileSync(kept('club.json'), 'utf8'));
    const server = new Server();
    onTestFinished(() => server.dispose());
    cpSync(kept('club.season'), join(server.data, 'seasons', `${digest.seasonId}.season`));
    expect((await seasonDigestOn(await server.start())).table).toMatchObject(digest.table);
    await server.host.delete(`/api/seasons/${digest.seasonId}`);
    expect(outcome(await importSeason(server, readFileSync(kept('club.plancia-season'))))).toBe('200');
    expect(await seasonDigestOn(server)).toMatchObject(digest);
  },
);
