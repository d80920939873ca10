import { type ReactElement, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { download } from '../client/download.ts';
import { useTranslation } from '../client/language.ts';
import { toast } from '../ui/Toasts.tsx';

export function SaveButton({ token, title }: Readonly<{ token: string; title: string }>): ReactElement {
  const { t } = useTranslation('debrief');
  const [saving, setSaving] = useState(false);
  async function save(): Promise<void> {
    setSaving(true);
    const saved = await download('/api/debrief.html', token, `Plancia - ${title}.html`);
    setSaving(false);
    if (saved) toast(t('debrief.saved'));
  }
  return (
    <Button tone="quiet" isPending={saving} onPress={() => void save()}>
      {t('debrief.save')}
    </Button>
  );
}
