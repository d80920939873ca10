import type { Outcome, Passage } from './passage.ts';
import type { Ending } from '../model/status.ts';
import type { Text } from '../model/text.ts';
import type { World } from '../model/world.ts';

function outcomesOf({ winner, lead }: Ending): Outcome[] {
  if (winner === null) return ['unfinished', 'nobody'];
  return lead === null ? ['mission'] : ['unfinished', 'points'];
}

/** What is written for a winner tells of its deed, so a win on points counts only where the passage says so. */
export function outcomeAskedBy({ ending, winner }: Passage): Outcome | undefined {
  return ending ?? (winner === undefined ? undefined : 'mission');
}

/** The passages that fit how the game ended, in the author's order. There are none until it is over. */
export function epilogueOf({ ending, epilogue = [], beats = [] }: World): Text[] {
  if (!ending) return [];
  const fits = (passage: Passage): boolean => {
    const { winner, after, unless } = passage;
    const outcome = outcomeAskedBy(passage);
    return (
      (outcome === undefined || outcomesOf(ending).includes(outcome)) &&
      (winner === undefined || winner === ending.winner) &&
      (after === undefined || beats.includes(after)) &&
      (unless === undefined || !beats.includes(unless))
    );
  };
  return epilogue.filter(fits).map(({ text }) => text);
}
