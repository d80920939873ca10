import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { type Cell, cellName, sameCell } from '../../../rules/model/space.ts';
import { AT_WARP, setCourse } from '../../../instruments/plans.ts';
import type { ContactView } from '../../../views/types.ts';
import { hearsayWords } from '../../../words/bargains.ts';
import { nameOf } from '../../../words/names.ts';
import { KindIcon } from '../../chart/Shape.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useBack } from '../../client/back.ts';
import { useTranslation } from '../../client/language.ts';
import { openHearsay } from '../bargains/hearsay.ts';
import { ContactLine } from '../ContactLine.tsx';
import { allContacts, distanceInWords, isOnRadar } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { EditButton } from '../proposals/EditButton.tsx';
import { SpeechForm } from '../SpeechForm.tsx';
import { ContactDeeds } from './ContactDeeds.tsx';
import type { PacedRoute } from './useRoutes.ts';

function Routes({ routes }: Readonly<{ routes: readonly PacedRoute[] }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order } = useAboard();
  if (routes.length === 0) return <p className="dim">{t('navigator.route.none')}</p>;
  return (
    <ul className="routes">
      {routes.map(({ pace, stops, energy, affordable }) => {
        const [first = view.ship.at] = stops;
        const edits = [...(order.drive === 'warp' ? [] : [AT_WARP]), setCourse(view, first)];
        const drafted = order.move?.type === 'course' && sameCell(order.move.to, first);
        return (
          <li key={pace}>
            <p>
              <span className="caption">{t(`navigator.route.${affordable ? pace : 'short'}`)}</span>{' '}
              <b>{t('navigator.route.figures', { count: stops.length, energy })}</b>
            </p>
            <EditButton icon={drafted ? 'check' : undefined} edits={edits}>
              {t('navigator.route.firstLeg', { cell: cellName(first) })}
            </EditButton>
          </li>
        );
      })}
    </ul>
  );
}

type Props = Readonly<{
  at: Cell;
  contact: ContactView | undefined;
  /** Null for a place that is one move away, and with advice off. */
  routes: readonly PacedRoute[] | null;
  offersCourse: boolean;
  onPickContact: (id: string) => void;
  onClose: () => void;
}>;

/** What there is to know and to do about the cell or contact picked on the chart. */
export function PlaceCard({ at, contact, routes, offersCourse, onPickContact, onClose }: Props): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, send, watching } = useAboard();
  const [noting, setNoting] = useState(false);
  useBack('card', onClose);
  const cell = cellName(at);
  const here = sameCell(at, view.ship.at);
  const others = allContacts(view).filter((other) => other !== contact && sameCell(other.at, at));
  return (
    <section
      className="place-card panel"
      tabIndex={-1}
      data-contact={contact?.id}
      aria-label={contact ? nameOf(contact, t) : cell}
    >
      <div className="place-head">
        {contact ? (
          <ContactLine contact={contact} />
        ) : (
          <p>
            <b>{cell}</b>{' '}
            <small>{here ? t(`terms.berth.${view.ship.berth}`) : distanceInWords(view.ship.at, at, t)}</small>
          </p>
        )}
        <Button
          tone="quiet"
          icon="edit"
          aria-label={t('navigator.note.add')}
          isDisabled={watching}
          onPress={() => setNoting(true)}
        />
        <Button tone="quiet" icon="close" aria-label={t('ui.close')} onPress={onClose} />
      </div>
      {contact && isOnRadar(view, contact) && <ContactDeeds contact={contact} onChosen={onClose} />}
      {openHearsay(view)
        .filter((heard) => sameCell(heard.at, at))
        .map((heard, index) => (
          <p key={index} className="hint">
            {hearsayWords(heard, t)}
          </p>
        ))}
      {routes && !here && <Routes routes={routes} />}
      {offersCourse && (
        <div className="options">
          <EditButton className="option" data-course={cell} edits={[setCourse(view, at)]} onChosen={onClose}>
            {t('navigator.courseTo', { cell })}
          </EditButton>
        </div>
      )}
      {others.length > 0 && (
        <div className="row">
          <span className="caption">{t('navigator.alsoHere')}</span>
          {others.map((other) => (
            <Button key={other.id} tone="quiet" onPress={() => onPickContact(other.id)}>
              <KindIcon kind={other.kind} facing={other.facing} cloud={other.cloud !== undefined} />
              {nameOf(other, t)}
            </Button>
          ))}
        </div>
      )}
      {view.notes
        .filter((note) => sameCell(note.at, at))
        .map(({ id, text }) => (
          <div key={id} className="place-note">
            <q>{text}</q>
            <Button tone="quiet" isDisabled={watching} onPress={() => void send({ type: 'unpin', note: id }, null)}>
              {t('navigator.note.remove')}
            </Button>
          </div>
        ))}
      {noting && (
        <Dialog title={t('navigator.note.on', { cell })} onClose={() => setNoting(false)}>
          <SpeechForm
            topic="note"
            label={t('navigator.note.text')}
            submit={t('navigator.note.pin')}
            longest={LONGEST.note}
            command={(text) => ({ type: 'pin', at, text })}
            onSent={() => setNoting(false)}
          />
        </Dialog>
      )}
    </section>
  );
}
