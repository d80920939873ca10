import type { Loss } from '../../protocol/links.ts';
import type { Roster } from '../../store/format.ts';
import { tokensIn } from './identity.ts';
import type { Journal } from '../history/journal.ts';

/** What it means when a token is missing after a command of this type. */
const LOSS_BY_COMMAND: Readonly<Record<string, Loss>> = {
  replaceLink: 'linkReplaced',
  spectators: 'linkTakenBack',
  revokeSeat: 'seatRevoked',
  join: 'seatReplaced',
  freeSeat: 'seatReplaced',
  handOver: 'handedOver',
  inviteAgain: 'invitedAgain',
};

/** Every token and code that a game has had, with what ended it, or null for one that it still has. */
export type LinkHistory = ReadonlyMap<string, Loss | null>;

function readHistory(journal: Journal): LinkHistory {
  const history = new Map<string, Loss | null>();
  let tokens: readonly string[] = [];
  let codes: readonly string[] = [];
  for (let n = 0; n <= journal.head.n; n++) {
    const { roster, command } = journal.entry(n);
    if (!roster) continue;
    for (const token of tokens) history.set(token, LOSS_BY_COMMAND[command.type] ?? null);
    for (const code of codes) history.set(code, 'codeChanged');
    tokens = tokensIn(roster);
    codes = roster.rooms.map(({ code }) => code);
    for (const kept of [...tokens, ...codes]) history.set(kept, null);
  }
  return history;
}

/** Anybody can present a wrong token, so the journal is read only once for each roster. */
const histories = new WeakMap<Journal, Readonly<{ roster: Roster; history: LinkHistory }>>();

export function linkHistory(journal: Journal): LinkHistory {
  const known = histories.get(journal);
  if (known?.roster === journal.roster) return known.history;
  const history = readHistory(journal);
  histories.set(journal, { roster: journal.roster, history });
  return history;
}
