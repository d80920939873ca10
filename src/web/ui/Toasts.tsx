import { type ReactElement, useLayoutEffect, useSyncExternalStore } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { commonTranslation } from '../client/language.ts';
import { Notice, type Tone } from './Notice.tsx';

const SHOWN_MS: Readonly<Record<Tone, number>> = { good: 2000, info: 5000, warn: 7000 };

const queue = new ToastQueue<Readonly<{ text: string; tone: Tone }>>();

let everShown = false;
let untilLinkIsBack = false;

/** Shows one sentence for a moment, in place of the last. */
export function toast(text: string, tone: Tone = 'info'): void {
  everShown = true;
  untilLinkIsBack = false;
  queue.clear();
  queue.add({ text, tone }, { timeout: SHOWN_MS[tone] });
}

/** Says that the link is down, and goes as soon as that is no longer so. */
export function offlineToast(text: string, tone?: Tone): void {
  toast(text, tone);
  untilLinkIsBack = true;
}

export function linkIsBack(): void {
  if (untilLinkIsBack) queue.clear();
}

let onlookersChanged = 0;

/** For what is said later, such as a command's answer. If others are at the desk by then, they learn only of a failure. */
export function laterToast(): typeof toast {
  const askedAt = onlookersChanged;
  return (text, tone) => {
    if (askedAt === onlookersChanged) toast(text, tone);
    else if (tone === 'warn') toast(commonTranslation()('ui.earlierRefused'), tone);
  };
}

/** Toasts that were meant for anybody else, shown or still to come, are kept from these `onlookers`. */
export function useOwnToasts(onlookers: string | null): void {
  useLayoutEffect(() => {
    onlookersChanged += 1;
    queue.clear();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `onlookers` says when others are looking
  }, [onlookers]);
}

function watchQueue(notify: () => void): () => void {
  return queue.subscribe(notify);
}

export function Toasts(): ReactElement | null {
  // Even an empty region has the browser load its number formats, which a page's first drawing would wait for.
  if (!useSyncExternalStore(watchQueue, () => everShown)) return null;
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast: shown }) => (
        <Toast toast={shown} className="toast">
          <ToastContent>
            <Notice tone={shown.content.tone}>
              <Text slot="title">{shown.content.text}</Text>
            </Notice>
          </ToastContent>
        </Toast>
      )}
    </ToastRegion>
  );
}
