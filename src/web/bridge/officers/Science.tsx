import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Bar } from '../Bar.tsx';
import { ContactLine } from '../ContactLine.tsx';
import { allContacts } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { Dossier } from './Dossier.tsx';

export function Science(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view } = useAboard();
  const contacts = allContacts(view);
  const [open, setOpen] = useState(contacts[0]?.id ?? null);
  return (
    <Panel title={t('terms.role.science')}>
      <p className="questions">
        <b>{t('officers.science.left', { count: view.questionsLeft })}</b>
        <Bar value={view.questionsLeft} of={view.tuning.questionsATurn} />
      </p>
      {contacts.length === 0 && <p className="dim">{t('officers.science.none')}</p>}
      {contacts.map((contact) => (
        <div key={contact.id} className="entry" data-contact={contact.id}>
          <Button
            tone="quiet"
            className="list-button"
            aria-expanded={open === contact.id}
            onPress={() => setOpen(open === contact.id ? null : contact.id)}
          >
            <ContactLine contact={contact} />
            <Icon name={open === contact.id ? 'up' : 'down'} />
          </Button>
          {open === contact.id && <Dossier contact={contact} />}
        </div>
      ))}
    </Panel>
  );
}
