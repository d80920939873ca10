import { type ReactElement, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAboard } from '../context.ts';
import { Gauge } from '../engineer/Gauge.tsx';

/** C5: the two gauges that the navigator shares with the engineer, for a device without the engineer's station. */
export function Engines(): ReactElement {
  const { t } = useTranslation('bridge');
  const { power } = useAboard().order;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="engines" onPress={() => setOpen(true)}>
        {t('terms.figure.radar')} {power.radar}
      </Button>
      {open && (
        <Dialog title={t('officers.engines.title')} onClose={() => setOpen(false)}>
          <div className="engineer stack">
            <Gauge system="speed" />
            <Gauge system="radar" />
          </div>
          <p className="hint">{t('officers.engines.hint')}</p>
        </Dialog>
      )}
    </>
  );
}
