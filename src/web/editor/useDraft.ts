import { useDeferredValue, useEffect, useState } from 'react';
import { under } from '../../scenario/spots.ts';
import { currentLanguage } from '../client/language.ts';
import { type Draft, isKept, keep, retitle, watchDraft } from './drafts.ts';
import { type History, historyOf, recorded } from './text/history.ts';
import { BLANK, type PlacedFault, type Reading, readingOf, wordsAt } from './text/reading.ts';
import { useFaultsOf } from './useFaultsOf.ts';

export type OpenDraft = Readonly<{
  history: History;
  step: (next: History) => void;
  /** While the YAML is `broken`, this is the last that could be read. */
  reading: Reading;
  broken: boolean;
  title: string;
  faults: readonly PlacedFault[];
  /** False when the browser has refused to keep it. */
  kept: boolean;
}>;

type State = Readonly<{ history: History; reading: Reading; broken: boolean }>;

function stateOf(history: History, last: Reading): State {
  const reading = readingOf(history.text);
  return { history, reading: reading ?? last, broken: reading === null };
}

/** A draft's text with its history. Every step is kept in the browser as it is made. */
export function useDraft(draft: Draft): OpenDraft {
  const [state, setState] = useState(() => stateOf(historyOf(draft.text), BLANK));
  const [kept, setKept] = useState(() => isKept(draft));
  const checked = useDeferredValue(state);
  const faults = useFaultsOf(checked.history.text, checked.broken ? null : checked.reading);

  // A file, or a generated scenario, tells its title only once it has been read.
  const title = wordsAt(under(state.reading.root, 'title'), currentLanguage()) || draft.title;
  useEffect(() => retitle(draft.id, title), [draft.id, title]);
  useEffect(
    () => watchDraft(draft.id, (text) => setState((now) => stateOf(recorded(now.history, text, 'tab'), now.reading))),
    [draft.id],
  );
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (!kept) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [kept]);

  function step(history: History): void {
    if (history === state.history) return;
    keep({ ...draft, title, text: history.text, changedAt: Date.now() });
    setKept(isKept(draft));
    setState(stateOf(history, state.reading));
  }

  return { ...state, step, title, faults, kept };
}
