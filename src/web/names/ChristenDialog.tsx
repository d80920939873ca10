import { type ReactElement, useId, useState } from 'react';
import type { Christening } from '../../rules/model/livery.ts';
import type { CrewCard } from '../../views/crew-cards.ts';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { changesIn, ShipFields } from './ShipFields.tsx';

type Props = Readonly<{
  crew: CrewCard;
  crews: readonly CrewCard[];
  /** Resolves with whether it was accepted. */
  onSave: (changes: Christening) => Promise<boolean>;
  onClose: () => void;
}>;

/** Where a crew makes its ship its own. */
export default function ChristenDialog({ crew, crews, onSave, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const [wish, setWish] = useState<Christening>({});
  const form = useId();
  const isOpen = crew.naming === 'open';

  async function save(): Promise<void> {
    const changes = changesIn(isOpen ? wish : { ...wish, name: undefined }, crew);
    if (Object.keys(changes).length === 0 || (await onSave(changes))) onClose();
  }

  const actions = (
    <Button tone="primary" type="submit" form={form}>
      {t('names.save')}
    </Button>
  );
  return (
    <Dialog title={t('names.title')} onClose={onClose} actions={actions}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <ShipFields
          crew={crew}
          crews={crews}
          wish={isOpen ? wish : { ...wish, name: undefined }}
          onChange={setWish}
          hint={t(`names.naming.${crew.naming}`)}
          nameIsFixed={!isOpen}
        />
      </form>
    </Dialog>
  );
}
