import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { toast } from '../ui/Toasts.tsx';

/** Some browsers are still reading the file when the click returns. */
const KEPT_MS = 60_000;

/** A plain link could not carry the token. False if the file did not come. */
async function download(token: string, name: string): Promise<boolean> {
  const response = await fetch('/api/debrief.html', { headers: { Authorization: `Bearer ${token}` } });
  if (!response.ok) return false;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return true;
}

export function SaveButton({ token, title }: Readonly<{ token: string; title: string }>): ReactElement {
  const { t } = useTranslation();
  const [saving, setSaving] = useState(false);
  async function save(): Promise<void> {
    setSaving(true);
    const saved = await download(token, `Plancia - ${title}.html`).catch(() => false);
    setSaving(false);
    toast(t(saved ? 'debrief.saved' : 'debrief.notSaved'), saved ? 'info' : 'warn');
  }
  return (
    <Button tone="quiet" isPending={saving} onPress={() => void save()}>
      {t('debrief.save')}
    </Button>
  );
}
