import type { ComponentProps, ReactElement } from 'react';
import type { PartEdit } from '../../../rules/orders/draft.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { useAboard } from '../context.ts';
import './proposals.css';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> &
  Readonly<{ edits: readonly PartEdit[]; onChosen?: () => void }>;

/** Makes these edits, or proposes them if any is another officer's to make (C4). */
export function EditButton({ edits, onChosen, children, isDisabled, ...button }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { mayEdit, mayAsk, ask } = useAboard();
  const proposes = mayAsk && !isDisabled && !mayEdit(edits);
  const mark = t('officers.proposal.propose');
  const label = button['aria-label'];
  return (
    <Button
      {...button}
      aria-label={label && proposes ? `${label} (${mark})` : label}
      data-proposes={proposes || undefined}
      isDisabled={isDisabled === true || !mayAsk}
      onPress={() => {
        ask(...edits);
        onChosen?.();
      }}
    >
      {children && (
        <>
          {children} {proposes && <small className="proposes">{mark}</small>}
        </>
      )}
    </Button>
  );
}
