import { expect, test } from 'vitest';
import { setting } from './chance.ts';
import { killRepeatedly } from './kills.ts';

const kills = setting('PLANCIA_KILLS', 6);

test(
  `killed at ${kills} random moments, the server comes back paused, with no acknowledged command lost or doubled`,
  async () => {
    const tally = await killRepeatedly(setting('PLANCIA_SEED', 1), kills);
    if (process.env.PLANCIA_KILLS) console.log(tally);
    expect(tally.kills).toBe(kills);
    expect(tally.acknowledged).toBeGreaterThan(0);
  },
  kills * 60_000,
);
