import type { ReactElement } from 'react';
import { DUTIES } from '../../../views/duties.ts';
import type { Duty } from '../../../views/types.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { useConsole } from '../context.ts';
import { PopupButton } from '../PopupButton.tsx';
import { crewsOf, roomName } from '../ships.ts';

function DutyBox({ duty, name, about }: Readonly<{ duty: Duty; name: string; about?: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, duties } = useConsole();
  const isOurs = duties.chosen.includes(duty);
  return (
    <Checkbox
      checked={isOurs}
      onChange={(on) => duties.choose([...duties.chosen.filter((one) => one !== duty), ...(on ? [duty] : [])])}
    >
      <b>{name}</b> {!isOurs && view.duties.includes(duty) && <span className="tag">{t('duties.taken')}</span>}
      {about && <small className="dim duty-about">{about}</small>}
    </Checkbox>
  );
}

export function DutiesDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, duties, close } = useConsole();
  const rooms = crewsOf(view).filter(({ id, paper }) => paper || duties.chosen.includes(`paper:${id}`));
  const actions = (
    <>
      <PopupButton type="ownPhone" label={t('duties.anotherMaster')} />
      <Button isDisabled={duties.chosen.length === 0} onPress={() => duties.choose([])}>
        {t('duties.takeTheRest')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('duties.title')} onClose={close} actions={actions}>
      <p>{t('duties.about')}</p>
      <div className="duty-boxes">
        {DUTIES.map((duty) => (
          <div key={duty}>
            <DutyBox duty={duty} name={t(`duties.name.${duty}`)} about={t(`duties.holds.${duty}`)} />
            {duty === 'paper' && rooms.length > 1 && (
              <fieldset className="duty-rooms" aria-label={t('duties.someRooms')}>
                {rooms.map(({ id }) => (
                  <DutyBox key={id} duty={`paper:${id}`} name={roomName(view, id, t)} />
                ))}
              </fieldset>
            )}
          </div>
        ))}
      </div>
      <p className="dim">{t('duties.fallBack')}</p>
    </Dialog>
  );
}
