import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { useTranslation } from '../../client/language.ts';
import { TextField } from '../../ui/fields.tsx';
import { FormDialog } from './FormDialog.tsx';

type Props = Readonly<{
  title: string;
  name: string;
  onSave: (name: string) => Promise<string | null>;
  onClose: () => void;
}>;

export function NameDialog({ name: first, onSave, ...dialog }: Props): ReactElement {
  const { t } = useTranslation('host', 'season');
  const [name, setName] = useState(first);
  return (
    <FormDialog {...dialog} confirm={t('seasons.save')} isReady={name.trim() !== ''} onSubmit={() => onSave(name)}>
      <TextField label={t('season.next.seasonName')} maxLength={LONGEST.name} value={name} onChange={setName} />
    </FormDialog>
  );
}
