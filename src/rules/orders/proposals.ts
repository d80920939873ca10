// C4: an officer's wish for parts of the order that are somebody else's to set.
import type { Author, Post } from '../model/crew.ts';
import {
  authorOfEdit,
  type Draft,
  type DraftEdit,
  draftOrder,
  editDraft,
  meaningOf,
  type PartEdit,
  type Proposal,
  type ProposalEdit,
} from './draft.ts';
import { quoteOrder } from './quote.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Situation } from './situation.ts';

/** Who is working on the draft: the roles that they may act in, and their seat's post. The Master has none. */
export type Drafter = Readonly<{ held: readonly Author[]; post: Post | null }>;

/** With more than this, the oldest gives way. */
export const MOST_PROPOSALS = 6;

const GONE: Refusal = { code: 'proposalGone' };

export function maySet(draft: Draft, edit: PartEdit, held: readonly Author[]): boolean {
  return typeof authorOfEdit(draft, edit, held) === 'string';
}

/** The edits that nobody who has agreed so far may make. */
export function awaitedEdits(draft: Draft, { edits, agreed }: Pick<Proposal, 'edits' | 'agreed'>): PartEdit[] {
  return edits.filter((edit) => !maySet(draft, edit, agreed));
}

/** Why these officers have no say on a proposal, or null if they have. */
export function refuseSay(draft: Draft, proposal: Proposal, held: readonly Author[]): Refusal | null {
  const awaited = awaitedEdits(draft, proposal);
  // Nothing is awaited once the lock that held it up is lifted.
  const authors = (awaited.length > 0 ? awaited : proposal.edits).map((edit) => authorOfEdit(draft, edit, held));
  const refusals = authors.filter((author) => typeof author !== 'string');
  return refusals.length < authors.length ? null : (refusals[0] ?? GONE);
}

export function isProposedBy({ by }: Proposal, post: Post | null): boolean {
  return by.title === post?.title && by.roles.join() === post.roles.join();
}

/** An edit that these officers may not make is left out. */
export function withEdits(
  draft: Draft,
  edits: readonly PartEdit[],
  held: readonly Author[],
  situation: Situation,
): Draft {
  return edits.reduce((before, edit) => {
    const after = editDraft(before, edit, held, situation);
    return 'code' in after ? before : after;
  }, draft);
}

/** A move is judged by itself, since the action can still be changed to suit it. */
export function withoutAction(draft: Draft): Draft {
  return { ...draft, values: { ...draft.values, action: null } };
}

/** What the edits would break. A fault that the draft has already is not theirs, as they may be a step to mending it. */
function faultOf(draft: Draft, edits: readonly PartEdit[], situation: Situation): Refusal | null {
  const before = edits.some(({ part }) => part === 'move') ? withoutAction(draft) : draft;
  const [had, has] = [before, withEdits(before, edits, ['master'], situation)].map(
    (one) => quoteOrder(situation, draftOrder(one, situation.ship)).refusal,
  );
  return has && has.code !== had?.code ? has : null;
}

function changesAnything(draft: Draft, edits: readonly PartEdit[], situation: Situation): boolean {
  return meaningOf(withEdits(draft, edits, ['master'], situation), situation) !== meaningOf(draft, situation);
}

/** A proposal lapses once it would change nothing, or would break a rule. */
export function withoutLapsed(draft: Draft, situation: Situation): Draft {
  const { proposals = [] } = draft;
  const standing = proposals.filter(
    ({ edits }) => changesAnything(draft, edits, situation) && !faultOf(draft, edits, situation),
  );
  return standing.length === proposals.length ? draft : { ...draft, proposals: standing };
}

/** It takes the place of its author's earlier ones for the same parts. */
function propose(draft: Draft, edits: readonly PartEdit[], drafter: Drafter, situation: Situation): Draft | Refusal {
  const { held, post } = drafter;
  const fault = faultOf(draft, edits, situation);
  if (fault) return fault;
  if (!post || edits.every((edit) => maySet(draft, edit, held))) return withEdits(draft, edits, held, situation);
  const { proposals = [], proposed = 0 } = draft;
  const earlier = proposals.filter(
    (old) => isProposedBy(old, post) && old.edits.some(({ part }) => edits.some((edit) => edit.part === part)),
  );
  if (earlier.some((old) => !old.declinedBy && JSON.stringify(old.edits) === JSON.stringify(edits))) return draft;
  const proposal: Proposal = { id: proposed + 1, by: { roles: post.roles, title: post.title }, edits, agreed: held };
  const others = proposals.filter((old) => !earlier.includes(old));
  return { ...draft, proposed: proposal.id, proposals: [...others, proposal].slice(-MOST_PROPOSALS) };
}

function answer(draft: Draft, id: number, agree: boolean, drafter: Drafter, situation: Situation): Draft | Refusal {
  const { held, post } = drafter;
  const { proposals = [] } = draft;
  const proposal = proposals.find((one) => one.id === id);
  if (!proposal) return GONE;
  const becoming = (...next: Proposal[]): Draft => ({
    ...draft,
    proposals: proposals.flatMap((one) => (one === proposal ? next : one)),
  });
  if (!agree && isProposedBy(proposal, post)) return becoming();
  const refusal = proposal.declinedBy ? GONE : refuseSay(draft, proposal, held);
  if (refusal) return refusal;
  if (!agree) {
    const authors = [...awaitedEdits(draft, proposal), ...proposal.edits].map((one) => authorOfEdit(draft, one, held));
    return becoming({ ...proposal, declinedBy: authors.find((author) => typeof author === 'string') });
  }
  const backed = { ...proposal, agreed: [...new Set([...proposal.agreed, ...held])] };
  if (awaitedEdits(draft, backed).length > 0) return becoming(backed);
  return withEdits(becoming(), proposal.edits, backed.agreed, situation);
}

function edited(draft: Draft, edit: DraftEdit | ProposalEdit, drafter: Drafter, situation: Situation): Draft | Refusal {
  if (edit.type === 'propose') return propose(draft, edit.edits, drafter, situation);
  if (edit.type === 'answer') return answer(draft, edit.proposal, edit.agree, drafter, situation);
  return editDraft(draft, edit, drafter.held, situation);
}

/** Whatever a device can do to the draft. */
export function workOnDraft(
  draft: Draft,
  edit: DraftEdit | ProposalEdit,
  drafter: Drafter,
  situation: Situation,
): Draft | Refusal {
  const after = edited(draft, edit, drafter, situation);
  return 'code' in after ? after : withoutLapsed(after, situation);
}
