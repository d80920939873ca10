import { RateLimiterMemory } from 'rate-limiter-flexible';

/**
 * Wrong codes from each address. A whole party can be behind one, so past the steady allowance it draws on a reserve,
 * and is shut out only while both are spent: never for more than a minute after the guessing stops.
 */
export class Guesses {
  readonly #allowances = [
    new RateLimiterMemory({ points: 20, duration: 60 }),
    new RateLimiterMemory({ points: 200, duration: 3600 }),
  ];

  /** A right code costs nothing, but is refused whenever a wrong one would be, or guessing would still pay. */
  async admit(address: string, wrong: boolean): Promise<boolean> {
    for (const allowance of this.#allowances) {
      const tally = await (wrong ? allowance.penalty(address) : allowance.get(address));
      const spentBefore = (tally?.consumedPoints ?? 0) - Number(wrong);
      if (spentBefore < allowance.points) return true;
    }
    return false;
  }
}
