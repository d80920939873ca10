import type { Document } from 'yaml';
import { readScenario } from '../../scenario/read.ts';
import { FAIR } from '../fairness.ts';
import { secondsARound } from '../minutes.ts';
import { simulate } from '../simulate.ts';
import type { Summary } from '../summary.ts';
import { drawScenario } from './draw.ts';

export type Wish = Readonly<{ crews: number; minutes?: number; seed: number }>;
/** `passed` is false if no attempt passed the check, and this is only the nearest. */
export type Generated = Readonly<{ text: string; summary: Summary; passed: boolean }>;

const ATTEMPTS = 4;
/** Games times crews in one check, which keeps it to a few seconds. */
const EFFORT = 200;
const USUAL_ROUNDS = 14;
/** The lengths that its plots can be drawn to. */
const ROUNDS = [10, 25] as const;
const LEEWAY = 0.2;
/** The rulebook's minute first. Another length of turn is used only if the rounds would be too few or too many. */
const TURN_SECONDS = [60, 45, 90, 30, 120, 180] as const;

function paceFor({ crews, minutes }: Wish): Readonly<{ rounds: number; turnSeconds: number }> {
  if (minutes === undefined) return { rounds: USUAL_ROUNDS, turnSeconds: TURN_SECONDS[0] };
  const [fewest, most] = ROUNDS;
  const paces = TURN_SECONDS.map((turnSeconds) => {
    const wanted = (60 * minutes) / secondsARound({ crews }, { turnSeconds });
    const rounds = Math.min(most, Math.max(fewest, wanted));
    return { turnSeconds, rounds, off: Math.abs(Math.log(wanted / rounds)) };
  });
  return paces.reduce((best, pace) => (pace.off < best.off ? pace : best));
}

/** How far a simulation is from passing: 0 if it does. So few games can only show a win share to be clearly unfair. */
function flawOf({ ships, games, unfinished, medianRounds, idle }: Summary, rounds: number): number {
  const [least, most] = FAIR.share;
  const unfair = ships.map(({ low, high }) => Math.max(0, low * ships.length - most, least - high * ships.length));
  const length = Math.max(0, Math.abs(medianRounds / rounds - 1) - LEEWAY);
  return Math.max(...unfair) + length + Math.max(0, unfinished / games - (1 - FAIR.finished)) + idle.won;
}

function textOf(document: Document): string {
  return document.toString({ lineWidth: 120 });
}

/** Draws scenarios until computer crews finish one in about the time asked, with no ship clearly favoured. */
export function generateScenario(wish: Wish, onProgress?: (share: number) => void): Generated {
  const { crews, seed } = wish;
  const { rounds, turnSeconds } = paceFor(wish);
  const games = Math.round(EFFORT / crews);
  const tried: (Generated & Readonly<{ flaw: number }>)[] = [];
  let aim = rounds;
  for (let attempt = 0; attempt < ATTEMPTS && !tried.some(({ passed }) => passed); attempt++) {
    const document = drawScenario({ crews, rounds: aim, turnSeconds, seed, attempt });
    const read = readScenario(textOf(document));
    if ('faults' in read) throw new Error(`The generator drew a faulty scenario: ${JSON.stringify(read.faults)}`);
    // Most wishes need one attempt, so each takes the bar most of the way that is left.
    const progress = (played: number): void => onProgress?.(1 - 0.3 ** attempt * (1 - (0.7 * played) / games));
    const summary = simulate({ setup: read.setup, games, seed, strength: 'veteran' }, progress);
    document.set('minutes', summary.medianMinutes);
    document.commentBefore = ` plancia generate --crews ${crews}${wish.minutes ? ` --minutes ${wish.minutes}` : ''} --seed ${seed}`;
    const flaw = flawOf(summary, rounds);
    tried.push({ text: textOf(document), summary, passed: flaw === 0, flaw });
    aim *= Math.sqrt(rounds / summary.medianRounds);
  }
  onProgress?.(1);
  const { text, summary, passed } = tried.reduce((best, next) => (next.flaw < best.flaw ? next : best));
  return { text, summary, passed };
}
