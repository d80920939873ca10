import { type ReactElement, useState } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { COMMAND_ROLES, type Role, ROLES } from '../../../rules/model/crew.ts';
import { useTranslation } from '../../client/language.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';

/** T6: the Master names who goes. */
export function Permission({ request, ship }: Readonly<{ request: string; ship: string }>): ReactElement {
  const { t } = useTranslation('master');
  const seats = useConsole().view.rooms.find((room) => room.ship === ship)?.seats ?? [];
  // A device that holds the whole bridge says nothing of who is in the room.
  const seated = seats.flatMap(({ roles }) => (roles.length < ROLES.length ? roles : []));
  const aboard = [...new Set<Role>(['explorer', ...COMMAND_ROLES, ...seated])];
  const [officers, setOfficers] = useState<Role[]>(['explorer']);
  return (
    <>
      <p className="caption">{t('master.answer.whoGoes')}</p>
      <ToggleButtonGroup
        className="answers"
        aria-label={t('master.answer.whoGoes')}
        selectionMode="multiple"
        selectedKeys={officers}
        onSelectionChange={(keys) => setOfficers(ROLES.filter((role) => keys.has(role)))}
      >
        {aboard.map((role) => (
          <ToggleButton key={role} id={role} className="chip">
            {t(`terms.role.${role}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <div className="answers divided">
        <CommandButton
          tone="primary"
          isDisabled={officers.length === 0}
          command={{ type: 'permit', request, officers }}
        >
          {t('master.answer.permit')}
        </CommandButton>
        <CommandButton command={{ type: 'deny', request }}>{t('master.answer.refuse')}</CommandButton>
        <CommandButton command={{ type: 'leaveToDice', request }}>{t('master.answer.dice')}</CommandButton>
      </div>
    </>
  );
}
