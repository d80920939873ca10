import { useState } from 'react';
import { useRemembered } from '../client/storage.ts';

/** `offTurn` is false for a line that was typed for a turn, even one that has since ended. */
type TypedLine = Readonly<{ text: string; offTurn: boolean; setText: (text: string) => void }>;

/**
 * The line being typed. It is kept under `key` for the one turn that it is for, whose id no later turn has, nor one
 * that an undo restores. What is typed off turn, or is still there as the turn ends, lasts until the crew leaves.
 */
export function useTypedLine(key: string, turn: string | null): TypedLine {
  const [kept, keep] = useRemembered(key);
  const prefix = `${turn}\n`;
  const keptForTurn = turn !== null && kept.startsWith(prefix) ? kept.slice(prefix.length) : '';
  const [typed, setTyped] = useState({ turn, text: keptForTurn });
  if (turn !== null && turn !== typed.turn) setTyped({ turn, text: keptForTurn });
  return {
    text: typed.text,
    offTurn: turn === null && typed.turn === null,
    setText(text) {
      setTyped({ turn, text });
      keep(turn === null || text === '' ? '' : prefix + text);
    },
  };
}
