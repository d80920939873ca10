const MOST_STEPS = 200;

/** Whole texts, so that going back restores every byte. `run` names the field that is being typed in. */
export type History = Readonly<{
  past: readonly string[];
  text: string;
  future: readonly string[];
  run: string | null;
}>;

export function historyOf(text: string): History {
  return { past: [], text, future: [], run: null };
}

/** Keystrokes in one `run` make one step. */
export function recorded(history: History, text: string, run: string | null = null): History {
  if (text === history.text) return history;
  const past = run !== null && run === history.run ? history.past : [...history.past, history.text];
  return { past: past.slice(-MOST_STEPS), text, future: [], run };
}

export function undone(history: History): History {
  const text = history.past.at(-1);
  if (text === undefined) return history;
  return { past: history.past.slice(0, -1), text, future: [history.text, ...history.future], run: null };
}

export function redone(history: History): History {
  const [text, ...future] = history.future;
  return text === undefined ? history : { past: [...history.past, history.text], text, future, run: null };
}
