import { type ReactElement, type ReactNode, useState } from 'react';
import type { WhoView } from '../../../views/types.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { CrewCommand } from '../context.ts';
import { type Asked, firstPlace, placeOf, type Told } from './choices.ts';
import { useBargaining } from './context.ts';
import { FormActions } from './FormActions.tsx';
import { PlaceFields } from './PlaceFields.tsx';

type Props = Readonly<{
  title: string;
  submit: string;
  peer: WhoView;
  asked?: Asked;
  command: (place: Told) => CrewCommand;
  onClose: () => void;
  children?: ReactNode;
}>;

/** Picks a place to send, by itself or in answer to an offer that has `asked` for one. */
export function PlaceDialog({ title, submit, peer, asked, command, onClose, children }: Props): ReactElement {
  const { view } = useBargaining();
  const [typed, setTyped] = useState(() => firstPlace(view, peer, asked ?? null));
  const place = placeOf(view, typed);
  const actions = (
    <FormActions command={place && command(place)} onSent={onClose}>
      {submit}
    </FormActions>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
      <PlaceFields value={typed} onChange={setTyped} peer={peer} asked={asked} />
    </Dialog>
  );
}
