import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, marker, tapCell } from '../support/bridge.ts';
import { expect, test } from '../support/test.ts';

test('a phone whose WebSocket hangs plays over polling', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, {
    // As some iPhones do: it neither opens nor fails.
    prepare: (page) =>
      page.addInitScript(() =>
        Object.assign(globalThis, {
          WebSocket: class {
            close() {}
          },
        }),
      ),
  });
  await game.start();
  await tapCell(phone, 'F6');
  await giveOrder(phone);
  await expect(marker(phone, 'Aurora, F6')).toBeVisible();
});

test('a link that falls silent is said to be down, and is taken up again without connecting anew', async ({ host }) => {
  const game = await host(untimedScenario());
  const link = { sockets: 0, upgraded: false, held: null as (() => void)[] | null };
  const phone = await game.seat('aurora', undefined, {
    prepare: (page) =>
      page.routeWebSocket(/socket\.io/, (socket) => {
        link.sockets += 1;
        socket.connectToServer().onMessage((sent) => {
          link.upgraded ||= sent === '2';
          if (link.held) link.held.push(() => socket.send(sent));
          else socket.send(sent);
        });
      }),
  });
  await expect.poll(() => link.upgraded).toBe(true);
  const warning = phone.locator('output.offline');
  const held = (link.held = []);
  await expect(warning).toBeVisible();
  link.held = null;
  for (const deliver of held) deliver();
  await expect(warning).toBeHidden();
  expect(link.sockets).toBe(1);
});
