import { useEffect, useMemo, useState } from 'react';
import type { Fault } from '../../scenario/faults.ts';
import { readGames } from '../../scenario/read.ts';
import { type PlacedFault, placedFaults, type Reading } from './text/reading.ts';

/** How long the proof may keep the page from answering a key. */
const SLICE_MS = 15;
const AFTER_TYPING_MS = 250;

/** One game's faults at once, and those of the scenario's other games as soon as they have been tried. */
export function useFaultsOf(text: string, reading: Reading | null): readonly PlacedFault[] {
  const { games, first } = useMemo(() => {
    const read = readGames(text);
    const game = 'faults' in read ? read : read.game();
    return { games: 'faults' in read ? null : read, first: placedFaults('faults' in game ? game.faults : [], reading) };
  }, [text, reading]);
  const [proved, setProved] = useState<Readonly<{ text: string; faults: readonly PlacedFault[] }> | null>(null);

  useEffect(() => {
    const proof = games?.proof();
    let timer = setTimeout(work, AFTER_TYPING_MS);
    function work(): void {
      const until = performance.now() + SLICE_MS;
      let step: IteratorResult<void, readonly Fault[]> | undefined = proof?.next();
      while (step && !step.done && performance.now() < until) step = proof?.next();
      if (step && !step.done) timer = setTimeout(work);
      else setProved(step ? { text, faults: placedFaults(step.value, reading) } : null);
    }
    return () => clearTimeout(timer);
  }, [games, text, reading]);

  // Until the new proof is in, the last one's faults stand, so that they do not blink at every key.
  const isStanding = proved && (proved.text === text || first.length === 0);
  return games && isStanding ? proved.faults : first;
}
