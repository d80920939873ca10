import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { Guide } from './page.ts';

const load = (): Promise<Readonly<{ default: ComponentType<Readonly<{ first: Guide }>> }>> => import('./Reader.tsx');

function Fetched({ first }: Readonly<{ first: Guide }>): ReactElement {
  const { t } = useTranslation();
  const reader = useOnDemand(load);
  return reader ? <reader.default first={first} /> : <p className="dim">{t('ui.connecting')}</p>;
}

type Props = Readonly<{ first?: Guide; label?: string }>;

/** Opens the guides over the page, so that a game goes on being heard. */
export function GuideButton({ first = 'masters-guide', label }: Props): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone={label ? 'plain' : 'quiet'} icon="info" onPress={() => setOpen(true)}>
        {label ?? t('learning.guide.title')}
      </Button>
      {open && (
        <Dialog title={t('learning.guide.title')} size="full" onClose={() => setOpen(false)}>
          <Fetched first={first} />
        </Dialog>
      )}
    </>
  );
}
