import { type ReactElement, useState } from 'react';
import { cellName, sameCell } from '../../../rules/model/space.ts';
import { actionOptions, moveOptions, reachableCells, setCourse } from '../../../instruments/plans.ts';
import type { ContactView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { Dossier } from '../officers/Dossier.tsx';
import { OptionButtons, WhyNot } from '../Options.tsx';
import { useOutfit } from '../outfit/useOutfit.ts';
import { EditButton } from '../proposals/EditButton.tsx';
import { canHail, HailButton } from '../radio/Radio.tsx';

type Props = Readonly<{ contact: ContactView; onChosen: () => void }>;

/** All that can legally be done about a contact on the radar. */
export function ContactDeeds({ contact, onChosen }: Props): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft } = useAboard();
  const sensors = useOutfit().has('science');
  const [scanning, setScanning] = useState(false);
  const options = [...moveOptions(view, draft, contact), ...actionOptions(view, draft, contact)];
  const reachable =
    !sameCell(contact.at, view.ship.at) && reachableCells(view, draft).some((cell) => sameCell(cell, contact.at));
  return (
    <>
      <div className="options">
        <OptionButtons options={options} onChosen={onChosen} />
        {reachable && (
          <EditButton
            className="option"
            data-course={cellName(contact.at)}
            edits={[setCourse(view, contact.at)]}
            onChosen={onChosen}
          >
            {t('navigator.courseTo', { cell: cellName(contact.at) })}
          </EditButton>
        )}
        {sensors && (
          <Button className="option" data-deed="scan" onPress={() => setScanning(true)}>
            {t('orders.deed.scan')}{' '}
            <small>
              {view.questionsLeft}/{view.tuning.questionsATurn}
            </small>
          </Button>
        )}
        {canHail(view, contact) && <HailButton contact={contact} />}
      </div>
      <WhyNot options={options} />
      {scanning && (
        <Dialog title={nameOf(contact, t)} onClose={() => setScanning(false)}>
          <p className="dim">{t('officers.science.left', { count: view.questionsLeft })}</p>
          <Dossier contact={contact} />
        </Dialog>
      )}
    </>
  );
}
