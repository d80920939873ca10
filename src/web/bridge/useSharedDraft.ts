import { useEffect, useMemo, useRef, useState } from 'react';
import type { Author } from '../../rules/model/crew.ts';
import { type Draft, meaningOf, type SentEdit } from '../../rules/orders/draft.ts';
import { type Drafter, workOnDraft } from '../../rules/orders/proposals.ts';
import type { CrewView } from '../../views/types.ts';
import type { Problem } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { offlineToast, toast } from '../ui/Toasts.tsx';
import type { Live } from '../client/live/useLive.ts';

export type SharedDraft = Readonly<{
  /** With this device's edits in it, even those still on their way. */
  draft: Draft;
  /** Some of those edits have not been answered yet. */
  unconfirmed: boolean;
  /** Something other than this device has changed the order, too lately for anyone to have read it. */
  justChanged: boolean;
  edit: (...edits: readonly SentEdit[]) => void;
  /** Resolves once the server has answered every edit made so far. */
  settled: () => Promise<unknown>;
}>;

const READING_MS = 600;

/** Whether someone else has set the same part since, so that sending the edit again would overrule them. */
function isOverruled(edit: SentEdit, before: Draft, now: Draft, held: readonly Author[]): boolean {
  if (edit.type !== 'set') return false;
  const author = now.changedBy[edit.part];
  const changed = JSON.stringify(before.values[edit.part]) !== JSON.stringify(now.values[edit.part]);
  return changed && author !== undefined && !held.includes(author);
}

/**
 * Shows each edit at once, so that the next tap builds on it, until the server's own draft has it. One that a failing
 * link has swallowed is sent again when the link is back, and the server refuses it if its turn has passed.
 */
export function useSharedDraft(view: CrewView, drafter: Drafter, live: Live<CrewView>): SharedDraft {
  const { t } = useTranslation('bridge');
  const { connected, log, editDraft: deliver } = live;
  const [unanswered, setUnanswered] = useState<readonly Readonly<{ edit: SentEdit }>[]>([]);
  const latest = useRef<Promise<unknown>>(null);
  const awaitingLink = useRef<((view: CrewView) => void)[]>([]);

  const draft = useMemo(
    () =>
      unanswered.reduce((before, { edit }) => {
        const after = workOnDraft(before, edit, drafter, view);
        return 'code' in after ? before : after;
      }, view.draft),
    [unanswered, drafter, view],
  );

  const meaning = meaningOf(draft, view);
  // Null takes whatever comes next as read, since it is this device's own doing.
  const [read, setRead] = useState<string | null>(null);
  if (read === null) setRead(meaning);
  useEffect(() => {
    const timer = setTimeout(() => setRead(meaning), READING_MS);
    return () => clearTimeout(timer);
  }, [meaning]);

  useEffect(() => {
    if (connected) for (const resume of awaitingLink.current.splice(0)) resume(view);
  }, [connected, view]);

  async function send(edit: SentEdit): Promise<Problem | null> {
    const sent: SentEdit = { ...edit, seen: log.length };
    for (;;) {
      const problem = await deliver(sent);
      if (problem?.code !== 'offline') return problem;
      const now = await new Promise<CrewView>((resolve) => awaitingLink.current.push(resolve));
      if (isOverruled(edit, view.draft, now.draft, drafter.held))
        return { ...problem, message: t('bridge.link.overruled') };
    }
  }

  async function make(edit: SentEdit): Promise<void> {
    const entry = { edit: edit.type === 'ready' ? { ...edit, meaning } : edit };
    setUnanswered((entries) => [...entries, entry]);
    const problem = await send(entry.edit);
    setUnanswered((entries) => entries.filter((other) => other !== entry));
    if (problem) toast(problem.code === 'staleTurn' ? t('bridge.link.late') : problem.message, 'warn');
  }

  return {
    draft,
    unconfirmed: unanswered.length > 0,
    justChanged: read !== null && read !== meaning,
    edit: (...edits) => {
      if (!connected) return offlineToast(t('bridge.link.notSet'), 'warn');
      setRead(null);
      latest.current = Promise.all(edits.map(make));
    },
    settled: async () => latest.current,
  };
}
