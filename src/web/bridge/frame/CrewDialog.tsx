import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { ROLES } from '../../../rules/model/crew.ts';
import { builtSentence } from '../../../words/readings.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { navigate } from '../../client/navigation.ts';
import { LanguageSwitch, MuteSwitch } from '../../ui/switches.tsx';
import { HandOver } from '../commander/Autopilot.tsx';
import { Christen } from '../commander/Crews.tsx';
import { Roster } from '../commander/Roster.tsx';
import { useAboard } from '../context.ts';
import { useInvitation } from '../solo/useInvitation.tsx';
import { KeepAwake } from './KeepAwake.tsx';
import { changePost } from './seats.ts';

/** Who is aboard, and what this device does. */
export function CrewDialog({ onClose }: Readonly<{ onClose: () => void }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { token, view, seat, inCommand } = useAboard();
  const [roles, setRoles] = useState(seat?.roles ?? []);
  const [player, setPlayer] = useState<string | null>(null);
  const [title, setTitle] = useState(seat?.title ?? '');

  const [invitation, invite] = useInvitation(onClose);
  if (invitation) return invitation;

  async function save(): Promise<void> {
    const named = player !== null && !seat?.playerFixed && { player: player.trim() || null };
    if (await changePost(token, { roles, title: title.trim() || null, ...named })) onClose();
  }

  const actions = seat && (
    <>
      <LanguageSwitch />
      <MuteSwitch />
      <Button tone="primary" isDisabled={roles.length === 0 && title.trim() === ''} onPress={() => void save()}>
        {t('bridge.crew.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('bridge.crew.title')} onClose={onClose} actions={actions}>
      {view.ship.kind === 'ship' && <p className="dim">{builtSentence(view.ship, t)}.</p>}
      <Christen />
      <Roster mendable={Boolean(seat)} />
      {seat && (
        <Button icon="door" onPress={() => invite(view.ship.number)}>
          {t('bridge.crew.latecomer')}
        </Button>
      )}
      {seat && (
        <>
          <TextField
            label={t('names.player')}
            hint={t(seat.playerFixed ? 'names.playerFixed' : 'names.playerHint')}
            value={(seat.playerFixed ? null : player) ?? seat.player ?? ''}
            onChange={setPlayer}
            maxLength={LONGEST.player}
            isDisabled={seat.playerFixed}
          />
          <fieldset className="roles">
            <legend className="caption">{t('bridge.crew.roles')}</legend>
            {ROLES.map((role) => (
              <Checkbox
                key={role}
                checked={roles.includes(role)}
                onChange={(on) => setRoles(ROLES.filter((other) => (other === role ? on : roles.includes(other))))}
              >
                {t(`terms.role.${role}`)}
              </Checkbox>
            ))}
          </fieldset>
          <TextField label={t('bridge.crew.invented')} value={title} onChange={setTitle} maxLength={LONGEST.title} />
          {inCommand && !view.autopilot && view.status !== 'over' && <HandOver onDone={onClose} />}
          <KeepAwake>{t('phone.awake.title')}</KeepAwake>
          <Button tone="quiet" icon="back" onPress={() => navigate('/')}>
            {t('phone.leave')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
