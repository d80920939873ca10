import { onTestFinished, vi } from 'vitest';
import { smallScenario } from '../scenario.ts';
import type { Scene } from '../scene.ts';
import { Sitting } from './sitting.ts';

/** The small scenario in its lobby, on a clock that moves only when the test says. */
export function inLobby(changes?: Scene) {
  vi.useFakeTimers({ now: new Date('2030-05-04T20:00:00Z') });
  const sitting = new Sitting(smallScenario(changes));
  onTestFinished(() => {
    sitting.close();
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  return sitting;
}

/** Started, with one crew's page open. */
export function underWay(changes?: Scene) {
  const sitting = inLobby(changes);
  sitting.table.presence.change(sitting.identity('aurora'), 1);
  sitting.give('master', { type: 'start' });
  return sitting;
}

export function wait(seconds: number) {
  vi.advanceTimersByTime(seconds * 1000);
}

/** Time passes while no timer gets to run, as in a busy or sleeping process. */
export function stall(seconds: number) {
  const now = performance.now.bind(performance);
  performance.now = () => now() + seconds * 1000;
}

export function told(sitting: Sitting, ship: string | null, type: string) {
  return sitting.log(ship).filter((event) => event.type === type);
}
