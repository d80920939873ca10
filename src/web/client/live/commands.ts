import type { Receipt } from '../../../protocol/api.ts';
import type { WireCommand } from '../../../protocol/commands.ts';
import { type Answer, request } from '../http.ts';
import { commonTranslation } from '../language.ts';
import { seenBy } from './seen.ts';
import { laterToast, linkIsBack, offlineToast } from '../../ui/Toasts.tsx';

type WithoutId<T> = T extends unknown ? Omit<T, 'id'> : never;
export type CommandBody = WithoutId<WireCommand>;

/**
 * Resolves with the receipt, or with null once a refusal has been shown. `said` is the sentence that confirms it:
 * a plain "Done" unless given, and none when null, for a page that shows the outcome itself.
 */
export type Send = (command: CommandBody, said?: string | null) => Promise<Receipt | null>;

const PATIENCE_MS = 4000;
const RETRY_MS = 700;
const GIVE_UP_MS = 10_000;
const DOUBLE_TAP_MS = 350;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * The id stays the same on every try, so the server applies the command once however many get through. One that names
 * its turn can do no harm later, so it is tried for as long as it takes.
 */
async function deliver(token: string, command: CommandBody): Promise<Answer<Receipt>> {
  const first = { ...command, id: freshId(), seen: seenBy(token) };
  // By the wall clock, which runs on while a phone sleeps.
  const deadline = 'turn' in command && command.turn !== undefined ? Infinity : Date.now() + GIVE_UP_MS;
  for (let tries = 0; ; tries++) {
    const body = tries === 0 ? first : { ...first, retry: true };
    const answer = await request<Receipt>('/api/commands', { token, body, patienceMs: PATIENCE_MS });
    if (answer.ok || answer.error.code !== 'offline') {
      linkIsBack();
      return answer;
    }
    if (tries === 0) offlineToast(commonTranslation()('ui.retrying'));
    await pause(RETRY_MS);
    if (Date.now() > deadline)
      return { ok: false, error: { ...answer.error, message: commonTranslation()('ui.gaveUp') } };
  }
}

const underWay = new Map<string, Promise<Answer<Receipt>>>();
let latest: Readonly<{ key: string; at: number; answer: Promise<Answer<Receipt>> }> | null = null;

function deliverOnce(token: string, command: CommandBody): Promise<Answer<Receipt>> {
  const key = token + JSON.stringify(command);
  if (latest?.key === key && performance.now() - latest.at < DOUBLE_TAP_MS) return latest.answer;
  const answer = underWay.get(key) ?? deliver(token, command).finally(() => underWay.delete(key));
  underWay.set(key, answer);
  latest = { key, at: performance.now(), answer };
  return answer;
}

export function sender(token: string): Send {
  return async (command, said = commonTranslation()('ui.done')) => {
    const say = laterToast();
    const answer = await deliverOnce(token, command);
    if (!answer.ok) say(answer.error.message, 'warn');
    else if (said !== null) say(said, 'good');
    return answer.ok ? answer.value : null;
  };
}
