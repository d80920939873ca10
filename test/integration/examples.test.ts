import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contactAt, newGame, play } from '../support/server/game.ts';
import { serverForFile } from '../support/server/serving.ts';

const SCENARIO = `
format: 1
title: Examples
map: { width: 20, height: 20 }
table: { turnSeconds: null }
ships:
  - { id: aurora, name: Aurora, at: A1, mission: { goal: { sequence: [{ reach: H6 }, { reach: C9 }] } } }
  - { id: corvo, name: Corvo, at: B1 }
`;

const server = serverForFile();

function run(example: string, code = '') {
  const file = fileURLToPath(new URL(`../../examples/${example}`, import.meta.url));
  const child = spawn(process.execPath, [file, server.url, code], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  let said = '';
  child.stdout.setEncoding('utf8').on('data', (text: string) => (said += text));
  return { lines: () => said.trim().split(/\r?\n/), exit: once(child, 'close') };
}

test('the bot flies its ship to a win', async () => {
  const game = await newGame(server, SCENARIO.replace('at: B1', 'at: B1, control: master'));
  const bot = run('bot.js', game.joinCodes.aurora);
  await game.master.give({ type: 'start' });

  expect(await bot.exit).toEqual([0, null]);
  expect(bot.lines()).toEqual(['Winner: Aurora']);
});

test('the lamp turns red for the call, flashes for an attack, and goes off at the end', async () => {
  const game = await newGame(server, SCENARIO);
  const [aurora, corvo] = [await game.join('aurora'), await game.join('corvo')];
  const lamp = run('lamp.js', game.joinCodes.aurora);
  const shows = (...colours: string[]) => vi.waitFor(() => expect(lamp.lines()).toEqual(colours), 20_000);
  await shows('blue');

  await game.master.give({ type: 'start' });
  await shows('blue', 'red');
  await play(aurora);
  await shows('blue', 'red', 'blue');

  await game.master.give({ type: 'settings', settings: { calls: 'master' } });
  const contact = contactAt(await corvo.view(), 0, 0);
  const power = { shields: 0, speed: 0, turrets: 1, radar: 3 };
  await play(corvo, { power, action: { type: 'fire', contact, weapon: 'torpedo', count: 1 } });
  await shows('blue', 'red', 'blue', 'white', 'blue');

  await game.master.give({ type: 'end' });
  expect(await lamp.exit).toEqual([0, null]);
  expect(lamp.lines().at(-1)).toBe('off');
});
