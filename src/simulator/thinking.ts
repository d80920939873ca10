import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { USUAL_TURN_SECONDS } from '../rules/model/setup.ts';

/** A log-normal time: its median in seconds, and the standard deviation of its logarithm. */
type Duration = Readonly<{ median: number; spread: number }>;

/** How long people take. These are assumptions, and no table was timed: docs/time.md gives the reasons for each. */
export const THINKING = {
  /** A crew talks an order through. */
  decide: { median: 40, spread: 0.5 },
  /** A crew that has an order in mind reads a red sheet, and confirms or mends it. */
  react: { median: 15, spread: 0.6 },
  /** The Master calls a turn by hand. */
  call: { median: 8, spread: 0.5 },
  /** The Master copies and carries a paper crew's two sheets, and types its order. */
  paper: { median: 45, spread: 0.4 },
  /** Play stands still for a ruling, a piece of story or a repair. */
  pause: { median: 60, spread: 0.7 },
  pauseShare: 0.1,
  /** Of the turns, those that a crew works out from its white sheet. For the others it waits for the red one. */
  aheadShare: 0.5,
} as const;

/** What one turn would take if no clock cut it short, in seconds. */
export type Thought = Readonly<Record<'decide' | 'react' | 'call' | 'paper' | 'pause', number> & { ahead: boolean }>;

/** A seeded stream of numbers from 0 up to 1. */
export function chanceFrom(seed: number): () => number {
  const stream = xoroshiro128plus(seed);
  // The first numbers of a small seed's stream are alike.
  stream.jump();
  return () => uniformFloat64(stream);
}

/** Talk fills the time that it is given, so a crew's times are in proportion to its clock. */
export function drawThought(chance: () => number, turnSeconds: number | null): Thought {
  const draw = ({ median, spread }: Duration): number =>
    median * Math.exp(spread * Math.sqrt(-2 * Math.log(1 - chance())) * Math.cos(2 * Math.PI * chance()));
  const scale = (turnSeconds ?? USUAL_TURN_SECONDS) / USUAL_TURN_SECONDS;
  return {
    decide: scale * draw(THINKING.decide),
    react: scale * draw(THINKING.react),
    call: draw(THINKING.call),
    paper: draw(THINKING.paper),
    pause: draw(THINKING.pause) * Number(chance() < THINKING.pauseShare),
    ahead: chance() < THINKING.aheadShare,
  };
}

/** How long a crew wants once it is called, `waited` seconds after its white sheet, if no sealed order goes by itself. */
export function secondsWanted({ ahead, decide, react }: Thought, waited: number): number {
  return ahead ? Math.max(decide - waited, react) : decide;
}
