import { COURIER } from '../support/scenarios/varied.ts';
import { expectAccessible } from './support/axe.ts';
import { marker } from './support/bridge.ts';
import { dialog, expectNoSidewaysScroll, press, region } from './support/page.ts';
import { expect, test } from './support/test.ts';

const FILE = { name: 'courier.yaml', mimeType: 'text/yaml', buffer: Buffer.from(COURIER) };

test('the host chooses how many crews play a file, and reads what was drawn', async ({ server, open }) => {
  const page = await open(`/host#${server.hostToken}`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Upload a file')]);
  await chooser.setFiles(FILE);
  await region(page, 'Your own scenario').getByRole('radio', { name: '4' }).tap();
  await expectNoSidewaysScroll(page);
  await press(page, 'Play courier.yaml');
  await press(page, 'Notes, for your eyes only');
  await expect(region(dialog(page, /^Notes/), 'This evening’s truth')).toContainText(
    /The spy(Lampo|Gazza|Iride|Lince)/,
  );
  await expectAccessible(page);
});

test('the editor shows one game at a time, and finds the fault of another', async ({ server, open }) => {
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await press(page, 'Write your own');
  await press(page, 'Open');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
  await chooser.setFiles(FILE);
  await expect(marker(page, 'Esperide')).toBeVisible();
  await page.getByRole('radio', { name: '4' }).click();
  await expect(marker(page, 'Lince')).toBeVisible();

  await press(page, 'The hiding place');
  await page.getByRole('combobox', { name: 'Opposite corner' }).fill('T12');
  await expect(region(page, 'Faults')).toContainText('It happens with 2 or 3 crews.');
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Opposite corner' }).fill('L12');
  await press(page, 'Play');
  await expect(page.getByText('Lince').first()).toBeVisible();
  await expect(page).toHaveURL(/master/);
});
