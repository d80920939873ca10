import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';

/** Keeps a link to the true map off the screen until the Master, who has read the warning, asks for it. */
export function SecretLink({ children }: Readonly<{ children: ReactNode }>): ReactElement {
  const { t } = useTranslation('master');
  const [shown, setShown] = useState(false);
  if (shown) return <>{children}</>;
  return <Button onPress={() => setShown(true)}>{t('master.rooms.showLink')}</Button>;
}
