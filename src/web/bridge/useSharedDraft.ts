import { useMemo, useRef, useState } from 'react';
import { type Author, type Draft, type DraftEdit, editDraft } from '../../rules/draft.ts';
import type { CrewView } from '../../views/types.ts';
import { toast } from '../ui/Toasts.tsx';
import type { Live } from '../ui/useLive.ts';

type SharedDraft = Readonly<{
  draft: Draft;
  edit: (...edits: readonly DraftEdit[]) => void;
  /** Resolves once the server has answered every edit made so far. */
  settled: () => Promise<unknown>;
}>;

/** Shows each edit at once, so that the next tap builds on it, until the server's own draft has it. */
export function useSharedDraft(
  view: CrewView,
  held: readonly Author[],
  deliver: Live<CrewView>['editDraft'],
): SharedDraft {
  const [unanswered, setUnanswered] = useState<readonly Readonly<{ edit: DraftEdit }>[]>([]);
  const latest = useRef<Promise<unknown>>(null);

  const draft = useMemo(
    () =>
      unanswered.reduce((before, { edit }) => {
        const after = editDraft(before, edit, held, view);
        return 'code' in after ? before : after;
      }, view.draft),
    [unanswered, held, view],
  );

  async function make(edit: DraftEdit): Promise<void> {
    const entry = { edit };
    setUnanswered((entries) => [...entries, entry]);
    const problem = await deliver(edit);
    setUnanswered((entries) => entries.filter((other) => other !== entry));
    if (problem) toast(problem.message, 'warn');
  }

  return {
    draft,
    edit: (...edits) => {
      latest.current = Promise.all(edits.map(make));
    },
    settled: async () => latest.current,
  };
}
