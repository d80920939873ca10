import { type ReactElement, useState } from 'react';
import { type Cell, cellName, lastCellName, parseCellOn } from '../../../rules/model/space.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { hearsayMarkers } from '../bargains/hearsay.ts';
import { ContactLine } from '../ContactLine.tsx';
import { allContacts } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { goalsOf } from './markers.ts';

export type Place = Readonly<{ at: Cell; contact?: string }>;

type Props = Readonly<{ onPick: (place: Place) => void; onClose: () => void }>;

/** For a cell read out from the mission or heard on the radio. */
function CellForm({ onPick }: Pick<Props, 'onPick'>): ReactElement {
  const { t } = useTranslation('bridge');
  const { map } = useAboard().view;
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  return (
    <form
      className="speech"
      onSubmit={(event) => {
        event.preventDefault();
        const at = parseCellOn(map, typed);
        if (at) onPick({ at });
        else setWrong(true);
      }}
    >
      <TextField
        compact
        label={t('navigator.cell.label')}
        value={typed}
        onChange={setTyped}
        error={wrong ? t('navigator.cell.wrong', { last: lastCellName(map) }) : null}
      />
      <Button type="submit">{t('navigator.cell.show')}</Button>
    </form>
  );
}

/** Everything on the chart, in sight or not. It is also the chart as a screen reader tells it. */
export function Places({ onPick, onClose }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { view } = useAboard();
  const contacts = allContacts(view);
  const goals = goalsOf(view, t).filter(({ at }) => !contacts.some((contact) => contact.at === at));
  const heard = hearsayMarkers(view, t).map(({ at, label, caption }) => ({ at, text: `${label} (${caption})` }));
  const pins = [...goals, ...heard, ...view.notes];
  const choose = (place: Place): void => {
    onPick(place);
    onClose();
  };
  return (
    <Dialog title={t('navigator.places')} onClose={onClose}>
      <p className="dim">
        {t(view.advice ? 'navigator.placesHint' : 'navigator.placesHintNoAdvice', {
          cell: cellName(view.ship.at),
          facing: t(`terms.facing.${view.ship.facing}`),
        })}
      </p>
      <CellForm onPick={choose} />
      {pins.map(({ at, text }, i) => (
        <Button key={i} className="list-button" icon="next" onPress={() => choose({ at })}>
          {cellName(at)} · {text}
        </Button>
      ))}
      {contacts.map((contact) => (
        <Button
          key={contact.id}
          className="list-button"
          onPress={() => choose({ at: contact.at, contact: contact.id })}
        >
          <ContactLine contact={contact} bearing />
        </Button>
      ))}
    </Dialog>
  );
}
