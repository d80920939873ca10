import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test('the accessibility check catches a fault that comes after its first run', async ({ open }) => {
  const page = await open('/');
  await expect(page.getByRole('textbox')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
