import type { Locator, Page } from '@playwright/test';
import { MOST } from '../../../src/rules/model/setup.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import type { QueueItem } from '../../../src/views/types.ts';
import { contactAt } from '../../support/server/game.ts';
import { STAY } from '../../support/scenario.ts';
import { dialog, field, press } from './page.ts';
import type { Scene } from '../../support/scene.ts';
import type { Game } from './test.ts';

type Case = Scene & {
  /** Starts the game, and brings the item about. */
  raise: (game: Game) => Promise<unknown>;
  /** Settles it, with typing where the item takes any. */
  settle: (item: Locator, page: Page) => Promise<unknown>;
};

/** Starts the game, and returns Aurora's number for whatever stands two cells east of it. */
async function neighbour(game: Game) {
  await game.start();
  return contactAt(await (await game.join('aurora')).view(), 4, 2);
}

async function dock(game: Game, action?: 'board') {
  const contact = await neighbour(game);
  const order: Order = { power: { ...STAY.power, speed: 2 }, move: { type: 'dock', contact } };
  await game.play({ ...order, action: action && { type: action, contact } });
}

async function hail(game: Game) {
  await game.master.give({ type: 'hail', as: 'aurora', contact: await neighbour(game) });
}

async function permit({ master }: Game) {
  await master.give({ type: 'permit', request: (await master.view()).requests[0].id });
}

async function playRound(game: Game, opening: 'start' | 'practise' = 'start') {
  await game.master.give({ type: opening });
  await game.play(STAY, STAY, STAY);
}

const taps =
  (...names: string[]) =>
  async (item: Locator) => {
    for (const name of names) await press(item, name);
  };

const types = (label: string, then: string) => async (item: Locator, page: Page) => {
  await field(item, label).tap();
  await page.keyboard.type('So be it');
  await press(item, then);
};

const CORVO_AWAY = { corvo: { at: 'Z9' } };
const SHADE_NEAR = { ...CORVO_AWAY, shade: { at: 'E3', power: { shields: 3, radar: 4 } } };

/** For each kind of item in the Master's queue, how it comes about and how it is settled. */
export const QUEUE_CASES: Record<QueueItem['kind'], Case> = {
  paused: {
    raise: (game) => game.start().then(() => game.master.give({ type: 'pause' })),
    settle: taps('Resume the game'),
  },
  practice: {
    raise: (game) => playRound(game, 'practise'),
    settle: (item, page) =>
      press(item, 'End the practice').then(() => press(dialog(page, /^End the/), 'End the practice')),
  },
  absent: { raise: (game) => game.start(), settle: taps('Let the computer fly') },
  returned: {
    raise: async (game) => {
      const idra = await game.join('idra');
      await game.master.give({ type: 'autopilot', as: 'idra', on: true });
      await game.start();
      await idra.view();
    },
    settle: taps('Hand to the crew'),
  },
  call: { table: { calls: 'master' }, raise: (game) => game.start(), settle: taps('Call Aurora') },
  order: {
    table: { fleet: 'master' },
    raise: playRound,
    settle: (item, page) => press(item, 'Take the helm').then(() => press(page, 'Give the order')),
  },
  question: {
    raise: async (game) =>
      game.master.give({ type: 'ask', as: 'aurora', contact: await neighbour(game), text: 'Who is aboard?' }),
    settle: types('Or answer in words', 'Send'),
  },
  hail: { raise: hail, settle: taps('Go') },
  consent: { ships: SHADE_NEAR, raise: (game) => dock(game, 'board'), settle: taps('Agree') },
  boarding: { raise: (game) => dock(game, 'board'), settle: taps('Engineer', 'Permit') },
  ruling: {
    raise: (game) => dock(game, 'board').then(() => permit(game)),
    settle: types('Tell it (optional)', 'Repelled'),
  },
  encounter: {
    ships: CORVO_AWAY,
    things: { echo: { kind: 'unknown', at: 'E3' } },
    raise: dock,
    settle: types('Tell it (optional)', 'Nothing'),
  },
  distress: {
    raise: (game) => game.start().then(() => game.master.give({ type: 'distress', as: 'aurora', text: 'Adrift' })),
    settle: taps('Relay it'),
  },
  reply: {
    ships: SHADE_NEAR,
    raise: async (game) => {
      await hail(game);
      await permit(game);
      const aurora = await game.join('aurora');
      await aurora.give({ type: 'say', channel: (await aurora.view()).channels[0].id, text: 'Who are you?' });
    },
    settle: types('Your reply', 'Send'),
  },
  offer: {
    raise: async (game) => {
      await game.start();
      await game.master.give({ type: 'openChannel', ship: 'aurora', from: 'shade' });
      const aurora = await game.join('aurora');
      await aurora.give({ type: 'offer', channel: (await aurora.view()).channels[0].id, ask: { energy: 20 } });
    },
    settle: taps('Accept'),
  },
  impossible: {
    ships: { aurora: { mission: { goal: { orbit: 'vesta' } } } },
    raise: (game) => game.start().then(() => game.master.give({ type: 'remove', thing: 'vesta' })),
    settle: taps('Noted'),
  },
  prompt: {
    events: ['{ when: { round: 2 }, then: { prompt: Offer a reward. } }'],
    raise: playRound,
    settle: taps('Noted'),
  },
  runaway: {
    events: ['{ when: { approach: vesta, within: 3 }, by: aurora, times: always, then: [{ move: D4 }, { move: D3 }] }'],
    raise: dock,
    settle: taps('Noted'),
  },
  noRoom: {
    events: [
      '{ when: { approach: vesta, within: 3 }, then: { create: { id: late, kind: ship, name: Late, at: A26 } } }',
    ],
    raise: async (game) => {
      const thing = { kind: 'ship', at: { x: 25, y: 25 } } as const;
      for (let ships = 4; ships < MOST.ships; ships++) await game.master.give({ type: 'create', thing });
      await dock(game);
    },
    settle: taps('Noted'),
  },
  carry: {
    raise: async (game) => {
      await game.start();
      await game.master.give({ type: 'paper', ship: 'idra', on: true });
      await game.master.give({ type: 'message', ship: 'idra', text: 'A storm is coming.' });
    },
    settle: taps('Carried to the room'),
  },
};
