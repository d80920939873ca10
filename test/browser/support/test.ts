import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import type { Role } from '../../../src/rules/model/crew.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { newGame, OFFICERS, play } from '../../support/server/game.ts';
import { Server } from '../../support/server/server.ts';

export { expect };

const SIZES = {
  phone: { width: 360, height: 740 },
  /** An iPhone SE, less Safari's bars. */
  small: { width: 375, height: 553 },
  sideways: { width: 844, height: 340 },
  /** What Android makes of a phone's page under its largest text. */
  narrow: { width: 300, height: 553 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1366, height: 768 },
};

type Device = {
  size?: keyof typeof SIZES;
  locale?: string;
  /** Runs before the page loads: for its clock, its routes and its scripts. */
  prepare?: (page: Page) => Promise<unknown>;
};

/** Opens a path on a device of its own, with a touch screen: an English phone, unless `device` says otherwise. */
type Open = (path: string, device?: Device) => Promise<Page>;

/** A game in its lobby, driven over HTTP, with its pages one call away. */
async function hostGame(server: Server, open: Open, scenario: string, seed?: number) {
  const game = await newGame(server, scenario, seed);
  const bridges: Page[] = [];
  return {
    ...game,
    /** Waits for the seats to hear of it, since their charts change size as the lobby's banner goes. */
    async start() {
      await game.master.give({ type: 'start' });
      for (const page of bridges) await expect(page.getByText('You are aboard.')).toBeHidden();
    },
    /** The Master gives the next orders, one for each turn. */
    async play(...orders: Order[]) {
      for (const order of orders) await play(game.master, order);
    },
    /** The Master's page: on a laptop, unless `device` says otherwise. */
    async console(device?: Device) {
      const page = await open(`/master#${game.masterToken}`, { size: 'laptop', ...device });
      await expect(page.getByRole('main')).toBeVisible();
      return page;
    },
    /** A seat, without the taps that take it. */
    async seat(ship: string, roles: Role[] = OFFICERS, device?: Device) {
      const client = await game.join(ship, roles);
      const page = await open(`/bridge#${client.token}`, device);
      await expect(page.getByRole('tablist')).toBeVisible();
      bridges.push(page);
      return Object.assign(page, { client });
    },
  };
}

export type Game = Awaited<ReturnType<typeof hostGame>>;

type Fixtures = {
  /** For tests that change more of a server than its games: its folder, its host's link or its intercom. */
  ownServer: boolean;
  server: Server;
  open: Open;
  host: (scenario: string, seed?: number) => Promise<Game>;
};

/** Starting a server costs more than most tests do, so a worker passes one on from test to test. */
type WorkerFixtures = { sharedServer: Server };

/** Each test has a server with no games, and fails if any of its pages throws or breaks the content security policy. */
export const test = base.extend<Fixtures, WorkerFixtures>({
  ownServer: [false, { option: true }],

  sharedServer: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const server = new Server();
      await provide(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],

  server: async ({ ownServer, sharedServer }, provide) => {
    const server = ownServer ? new Server() : sharedServer;
    if (!server.running) await server.start();
    await provide(server);
    await (ownServer ? server.dispose() : server.deleteGames());
  },

  open: async ({ browser, server }, provide) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await provide(async (path, { size = 'phone', locale = 'en-GB', prepare } = {}) => {
      const context = await browser.newContext({
        baseURL: `http://plancia.test:${server.port}`,
        viewport: SIZES[size],
        hasTouch: true,
        isMobile: size !== 'tablet' && size !== 'laptop',
        locale,
        // Without a graphics card, every sweep of every radar is drawn by the processor.
        reducedMotion: 'reduce',
      });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
          reportError(new Error(`${sourceFile} broke ${violatedDirective} with ${blockedURI}`)),
        ),
      );
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path);
      expect(await page.evaluate(() => isSecureContext), 'a secure origin would hide what phones lack').toBe(false);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, 'page errors and policy violations').toEqual([]);
  },

  host: ({ server, open }, provide) => provide((scenario, seed) => hostGame(server, open, scenario, seed)),
});
