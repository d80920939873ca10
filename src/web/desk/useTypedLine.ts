import { useState } from 'react';
import { useRemembered } from '../client/storage.ts';

/**
 * The line being typed. It is kept under `key` for the one turn that it is for, whose id no later turn has, nor one
 * that an undo restores. What is typed off turn, or is still there as the turn ends, lasts until the crew leaves.
 */
export function useTypedLine(key: string, turn: string | null): readonly [string, (text: string) => void] {
  const [kept, keep] = useRemembered(key);
  const prefix = `${turn}\n`;
  const keptForTurn = turn !== null && kept.startsWith(prefix) ? kept.slice(prefix.length) : '';
  const [typed, setTyped] = useState({ turn, text: keptForTurn });
  if (turn !== null && turn !== typed.turn) setTyped({ turn, text: keptForTurn });
  return [
    typed.text,
    (text) => {
      setTyped({ turn, text });
      keep(turn === null || text === '' ? '' : prefix + text);
    },
  ];
}
