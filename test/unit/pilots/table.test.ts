import { expect, onTestFinished, test, vi } from 'vitest';
import { LINES } from '../../../src/words/texts/pilots.ts';
import { Sitting } from '../../support/table/sitting.ts';
import { sector } from '../../support/rules/flight.ts';

function sit(ships: string[], radio = 'auto') {
  vi.useFakeTimers();
  const sitting = new Sitting(sector(ships, ['id: p, kind: planet, at: K10'], 60));
  onTestFinished(() => {
    sitting.close();
    vi.useRealTimers();
  });
  sitting.give('master', { type: 'settings', settings: { radio } });
  sitting.give('master', { type: 'start' });
  return sitting;
}

function hailed(control: string, radio: string) {
  const sitting = sit(['id: a, at: B2', `id: b, control: ${control}, at: C2`], radio);
  sitting.give('a', { type: 'hail', contact: '1' });
  for (const { id } of sitting.master.requests) sitting.give('master', { type: 'permit', request: id });
  const heard = () => sitting.log('a').flatMap((line) => (line.type === 'said' && !line.ours ? [line.said] : []));
  return { sitting, heard, say: (text: string) => sitting.give('a', { type: 'say', channel: '1', text }) };
}

test('the computer greets, answers each line once in either language, and hangs up in the end', () => {
  const { sitting, heard, say } = hailed('computer', 'master');
  expect(heard()).toEqual([LINES.greeting.plain[0].en]);
  say('Arrendetevi!');
  say('Can you spare some ENERGY?');
  expect(heard().slice(1)).toEqual([expect.stringContaining('turrets'), expect.stringContaining('tanks')]);
  for (const text of ['one', 'two', 'three']) say(text);
  expect(heard()).toHaveLength(6);
  expect(heard().at(-1)).toBe(LINES.farewell[0].en);
  expect(sitting.view('a').channels).toEqual([]);
});

test('the computer leaves a silent channel after three rounds', () => {
  const { sitting, heard } = hailed('master', 'auto');
  sitting.play();
  sitting.play();
  expect(sitting.view('a').channels).toHaveLength(1);
  sitting.play();
  expect(heard()).toEqual([LINES.greeting.plain[0].en, LINES.farewell[3].en]);
  expect(sitting.view('a').channels).toEqual([]);
});

test('while the Master works the radio, the Master’s ships say nothing by themselves', () => {
  const { heard, say } = hailed('master', 'master');
  say('Hello');
  expect(heard()).toEqual([]);
});

const RIVAL = 'id: b, control: computer, at: T20, mission: { goal: { all: [{ orbit: p }, { survive: 50 }] } }';

test('after a restart and an undo, a pilot plays as it did before', () => {
  const sitting = sit(['id: a, at: B2', RIVAL]);
  const rival = () => sitting.master.things.find(({ id }) => id === 'b');
  sitting.play();
  sitting.play();
  const before = rival();
  sitting.give('master', { type: 'undo' });
  expect(rival()).not.toEqual(before);
  sitting.restart();
  sitting.give('master', { type: 'resume' });
  sitting.play();
  expect(rival()).toEqual(before);
});

test('computers play each other to the end, and the table takes commands meanwhile', () => {
  const sitting = sit(['id: a, control: computer, at: B2', RIVAL]);
  sitting.give('master', { type: 'pause' });
  expect(sitting.master.status).toBe('paused');
  sitting.give('master', { type: 'resume' });
  vi.advanceTimersByTime(180_000);
  expect(sitting.master.ending).toMatchObject({ reason: 'mission', winner: 'b' });
  expect(sitting.warnings).toEqual([]);
});
