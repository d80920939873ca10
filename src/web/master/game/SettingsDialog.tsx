import { type ReactElement, useState } from 'react';
import { TURN_SECONDS } from '../../../protocol/limits.ts';
import { MOST, USUAL_TURN_SECONDS } from '../../../rules/model/setup.ts';
import { HANDS, type TableSettings } from '../../../rules/model/world.ts';
import { hasMaster } from '../../../rules/signals/sensors.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { EndButton } from '../../ui/game/endings.tsx';
import { TableSwitch, WayOfPlaying } from '../../ui/game/WayOfPlaying.tsx';
import { Checkbox, Choice, NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { LanguageSwitch, MuteSwitch } from '../../ui/switches.tsx';
import { useConsole } from '../context.ts';
import { ByTheBook } from './ByTheBook.tsx';
import { EndPractice } from './EndPractice.tsx';
import { momentOf, timeOfDay } from './finishing.ts';
import { FinishField } from './FinishingTime.tsx';

const DUTIES = ['calls', 'radio', 'boarding', 'fleet'] as const;

function EndButtons({ onEnd }: Readonly<{ onEnd: (type: 'lastRound' | 'end') => void }>): ReactElement {
  const { t } = useTranslation('game');
  const { round, lastRound } = useConsole().view;
  return (
    <div className="row divided">
      <ConfirmButton
        tone="warn"
        isDisabled={round === lastRound}
        question={t('master.end.lastRoundQuestion', { round })}
        consequence={t('master.end.lastRoundConsequence')}
        confirm={t('master.end.lastRoundConfirm')}
        onConfirm={() => onEnd('lastRound')}
      >
        {t('master.end.lastRound')}
      </ConfirmButton>
      <EndButton onConfirm={() => onEnd('end')} />
    </div>
  );
}

export function SettingsDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const [changed, setChanged] = useState<Partial<TableSettings>>({});
  const [finish, setFinish] = useState<string | null>(null);
  const table = { ...view.table, ...changed };
  const set = (change: Partial<TableSettings>): void => setChanged((before) => ({ ...before, ...change }));
  const hands = HANDS.map((id) => ({ id, label: t(`master.settings.hand.${id}`) }));

  /** Only what was touched is sent, and the dialog stays as it is if that is refused. */
  async function save(then?: 'lastRound' | 'end'): Promise<void> {
    const settings = { ...changed, ...(finish !== null && { finishAt: momentOf(finish, Date.now()) }) };
    if (Object.keys(settings).length > 0 && !(await send({ type: 'settings', settings }))) return;
    if (!then || (await send({ type: then }))) close();
  }

  const actions = (
    <>
      <div className="row device-switches">
        <LanguageSwitch />
        <MuteSwitch />
      </div>
      <Button tone="primary" onPress={() => void save()}>
        {t('master.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('master.settings.title')} size="wide" onClose={close} actions={actions}>
      <ByTheBook table={table} onSet={set} />
      <WayOfPlaying table={table} onChange={set} />
      <div className="settings divided">
        <div className="stack">
          {DUTIES.map((duty) => (
            <Choice
              key={duty}
              label={t(`master.settings.${duty}`)}
              options={hands}
              value={table[duty]}
              onChange={(hand) => set({ [duty]: hand })}
            />
          ))}
          {hasMaster(table) ? (
            <TableSwitch setting="hangUp" on={table.hangUp} onChange={set} />
          ) : (
            <p className="field-hint">{t('master.settings.noMaster')}</p>
          )}
        </div>
        <div className="stack">
          <div className="field-grid">
            <NumberField
              label={t('master.settings.turnSeconds')}
              value={table.turnSeconds ?? USUAL_TURN_SECONDS}
              isDisabled={table.turnSeconds === null}
              min={TURN_SECONDS.least}
              max={TURN_SECONDS.most}
              onChange={(turnSeconds) => set({ turnSeconds })}
            />
            <Checkbox
              checked={table.turnSeconds === null}
              onChange={(off) => set({ turnSeconds: off ? null : (view.table.turnSeconds ?? USUAL_TURN_SECONDS) })}
            >
              {t('master.settings.noClock')}
            </Checkbox>
            <NumberField
              label={t('master.settings.lastRound')}
              value={table.lastRound}
              min={Math.max(1, view.round)}
              max={MOST.rounds}
              onChange={(lastRound) => set({ lastRound })}
            />
          </div>
          <FinishField
            time={finish ?? (table.finishAt === null ? '' : timeOfDay(table.finishAt))}
            onChange={setFinish}
          />
          <p className="field-hint">{t('master.settings.finishHint')}</p>
          <Checkbox checked={table.realTime} onChange={(realTime) => set({ realTime })}>
            {t('master.settings.realTime')}
          </Checkbox>
          <Checkbox checked={table.playOn} onChange={(playOn) => set({ playOn })}>
            {t('master.settings.playOn')}
          </Checkbox>
        </div>
      </div>
      {view.practice && <EndPractice />}
      {!view.practice && (view.status === 'playing' || view.status === 'paused') && (
        <EndButtons onEnd={(type) => void save(type)} />
      )}
    </Dialog>
  );
}
