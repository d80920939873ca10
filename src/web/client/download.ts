import { fetched } from './http.ts';
import { toast } from '../ui/Toasts.tsx';

const KEEP_MS = 60_000;

export function saveAs(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Saves what the server answers, or says why not. A plain link would not do, since the token travels in a header. */
export async function download(path: string, token: string, name: string): Promise<boolean> {
  const answer = await fetched(path, { token, patienceMs: KEEP_MS }, (response) => response.blob());
  if (answer.ok) saveAs(name, answer.value);
  else toast(answer.error.message, 'warn');
  return answer.ok;
}
