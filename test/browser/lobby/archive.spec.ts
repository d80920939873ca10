import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { LOOKALIKES, ODD_SCENARIO } from '../../soak/limits/junk.ts';
import { courseTo, untimedScenario } from '../../support/scenario.ts';
import { marker } from '../support/bridge.ts';
import { dialog, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test.use({ ownServer: true });

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, /^Export: /)]);
  return download;
}

test('the host exports a game, deletes it, and imports it again where it was left', async ({
  server,
  host,
  open,
}, info) => {
  const game = await host(untimedScenario());
  await game.start();
  await game.play(courseTo(2, 5));
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  const saved = region(page, 'Saved games');
  async function upload(file: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import a saved game')]);
    await chooser.setFiles(file);
  }
  async function askToDelete(answer: string) {
    await press(page, 'Delete: Dress rehearsal');
    await press(dialog(page, 'Delete “Dress rehearsal”?'), answer);
  }

  const download = await exported(page);
  expect(download.suggestedFilename()).toBe(`Dress rehearsal ${game.gameId}.plancia`);
  const file = info.outputPath('evening.plancia');
  await download.saveAs(file);

  await askToDelete('Cancel');
  await upload(file);
  await expect(saved.getByRole('alert')).toContainText('evening.plancia: That game is already on this laptop.');
  await upload(info.file);
  await expect(saved.getByRole('alert')).toContainText('archive.spec.ts: That is not a saved game');

  await askToDelete('Delete the game');
  await expect(saved.getByRole('listitem')).toHaveCount(0);

  await upload(file);
  await expect(saved).toContainText('Paused in round 1');
  await expect(saved.getByRole('alert')).toBeHidden();
  await press(page, 'Resume: Dress rehearsal');
  await expect(marker(page, 'Aurora, C6')).toBeVisible();
});

test('the host is told of an older copy and of a save that had to be written again', async ({ server, host, open }) => {
  test.skip(process.platform === 'win32', 'Windows lets nothing remove a file that is open');
  const game = await host(untimedScenario());
  const file = join(server.data, 'games', `${game.gameId}.plancia`);
  const copy = file.replace('.plancia', ' copy.plancia');
  copyFileSync(file, copy);
  await game.start();
  await server.restart();
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  const saved = region(page, 'Saved games');
  const older = `An older copy of the game has been left as it is: ${copy}. The newest has been opened: ${file}.`;
  await expect(saved.getByRole('listitem')).toContainText([older]);

  rmSync(file);
  const rewritten = `${file} was removed or replaced while Plancia was running.`;
  await expect(saved).toContainText(rewritten, { timeout: 60_000 });
  const terminal = (await server.kill('SIGTERM'))?.err;
  expect(terminal).toContain(older);
  expect(terminal).toContain(rewritten);
});

test('names that look like markup stay text on every page, and make a plain file name', async ({
  server,
  host,
  open,
}) => {
  const game = await host(ODD_SCENARIO);
  await game.start();
  const [markup] = LOOKALIKES;
  await game.master.give({ type: 'message', text: markup });
  await game.master.give({ type: 'paper', ship: 's0', on: true });
  const { screens } = await game.master.view();
  for (const path of [
    `/join#${game.joinCodes.s0}`,
    `/bridge#${(await game.join('s0')).token}`,
    `/screen#${screens.corridor}`,
    ...['master', 'desk', 'debrief'].map((name) => `/${name}#${game.masterToken}`),
    `/host#${server.hostToken}`,
  ]) {
    const page = await open(path, { size: 'laptop' });
    await expect(page.locator('body'), path).toContainText(markup);
    await expect(page.locator('[onerror]')).toHaveCount(0);
    if (path.startsWith('/host')) {
      expect((await exported(page)).suggestedFilename()).toMatch(/^[^\p{Cc}\p{Bidi_Control}/\\<>"]+\.plancia$/u);
    }
    await page.close();
  }
});

test('a long list shows the latest games, and the rest when asked', async ({ server, open }) => {
  for (let n = 0; n < 32; n++)
    await server.host.post('/api/games', { scenario: untimedScenario(), name: `Evening ${n}.` });
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  const saved = region(page, 'Saved games');
  await expect(saved.getByRole('listitem')).toHaveCount(30);
  await expect(saved).not.toContainText('Evening 0.');
  await press(page, 'Show all 32 games');
  await expect(saved.getByRole('listitem')).toHaveCount(32);
});
