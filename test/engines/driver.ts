import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

export type Size = { width: number; height: number };

/** One browser with one window: the little that both WebDriver protocols must give. */
export type Driver = {
  /** How it reaches loopback without a secure origin, which phones do not have. */
  host: string;
  /** What a tap is made with. */
  pointer: 'mouse' | 'touch';
  goTo: (url: string) => Promise<unknown>;
  /** Of an expression that gives a promise of a string. */
  evaluate: (expression: string) => Promise<string>;
  /** WebDriver's input sources, with their actions. */
  perform: (actions: object[]) => Promise<unknown>;
  /** A PNG in base 64. */
  screenshot: () => Promise<string>;
};

/** `folder` is the browser's own, and whatever it hands to `atEnd` is called when the test is over, last first. */
export type Engine = (size: Size, folder: string, atEnd: (end: () => Promise<unknown>) => void) => Promise<Driver>;

const ADVICE = 'These tests need Linux, and the packages that .ci/run installs';

/** Starts a program in a group of its own, so that `stop` ends its children too. */
export async function launch(command: string, args: string[], env: Record<string, string> = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, detached: true });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error(`${ADVICE}: ${command} could not be started.`, { cause });
  });
  const said = { text: '' };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said.text += text));
  return { said, stop: () => stop(child) };
}

async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const gone = once(child, 'exit');
  process.kill(-child.pid!, 'SIGTERM');
  await gone;
}

/** Waits for a program to print what matches, and gives the first group. */
export async function hear(said: { text: string }, words: RegExp) {
  await expect.poll(() => said.text).toMatch(words);
  return words.exec(said.text)![1];
}
