import { type ReactElement, useSyncExternalStore } from 'react';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';

function watch(notify: () => void): () => void {
  document.addEventListener('fullscreenchange', notify);
  return () => document.removeEventListener('fullscreenchange', notify);
}

/** Takes the browser's bars off the wall. Some phones cannot, and have no such button. */
export function FullScreen(): ReactElement | null {
  const { t } = useTranslation();
  const full = useSyncExternalStore(watch, () => document.fullscreenElement !== null);
  if (!document.fullscreenEnabled) return null;
  return (
    <Button
      tone="quiet"
      icon="enlarge"
      aria-label={t('learning.briefing.fullScreen')}
      aria-pressed={full}
      onPress={() => void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen())}
    />
  );
}
