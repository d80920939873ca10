import type { ReactElement } from 'react';
import { Picture } from '../../evening/Picture.tsx';
import { VenueCheck } from '../../evening/VenueCheck.tsx';
import { AddressPicker } from '../../ui/game/Address.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { GuideButton } from '../../guide/GuideButton.tsx';
import { BriefingButton } from '../../school/briefing/BriefingButton.tsx';
import { navigate } from '../../client/navigation.ts';
import { hostToken } from '../../client/storage.ts';
import { NextGameButton } from '../../season/entrances.tsx';
import { Masthead } from '../../ui/Masthead.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { ByTheBook } from '../game/ByTheBook.tsx';
import { FinishingTime } from '../game/FinishingTime.tsx';
import { TurnOrder } from '../game/TurnOrder.tsx';
import { PopupButton } from '../PopupButton.tsx';
import { useAddress, useOccasion } from './Address.tsx';
import { PrintButton } from './KitPrinter.tsx';
import { RoomCard } from './RoomCard.tsx';
import { Schedule } from './Schedule.tsx';

/** The players look at this page, so it shows no code, and nothing of the map or the missions. */
export function Lobby({ onShowMap }: Readonly<{ onShowMap: () => void }>): ReactElement {
  const { t } = useTranslation('master', 'evening');
  const { view, token } = useConsole();
  const address = useAddress();
  const occasion = useOccasion();
  return (
    <div className="foyer lobby">
      <Masthead>
        {hostToken() && (
          <Button tone="quiet" icon="back" aria-label={t('plan.backToHost')} onPress={() => navigate('/host')}>
            <span className="lobby-back">{t('plan.backToHost')}</span>
          </Button>
        )}
        <GuideButton />
      </Masthead>
      <main>
        <div className="lobby-title">
          {occasion && <Picture of={occasion.picture} />}
          <div>
            {occasion?.name && <p className="caption">{view.title}</p>}
            <h1>{occasion?.name ?? view.title}</h1>
            <p className="dim">{t('master.lobby.lead')}</p>
          </div>
        </div>
        <div className="stack lobby-rooms">
          {view.entriesLost > 0 && <Notice tone="warn">{t('ui.entriesLost', { count: view.entriesLost })}</Notice>}
          <VenueCheck token={token} />
          <div className="room-cards">
            {view.rooms.map((room, place) => (
              <RoomCard key={room.ship} room={room} people={occasion?.plan?.sizes[place]} />
            ))}
          </div>
          {address && <AddressPicker address={address} />}
          <p className="field-hint">{t('ui.noInternet')}</p>
          <ByTheBook table={view.table} />
          {occasion && <Schedule occasion={occasion} />}
        </div>
        <div className="stack lobby-side">
          <div className="stack lobby-launch">
            <BriefingButton />
            <CommandButton command={{ type: 'practise' }}>{t('master.lobby.practise')}</CommandButton>
            <p className="field-hint">{t('master.lobby.practiceHint')}</p>
            <FinishingTime mendable />
            <CommandButton tone="primary" icon="play" command={{ type: 'start' }}>
              {t('master.lobby.start')}
            </CommandButton>
            <p className="field-hint">{t('master.lobby.startHint')}</p>
          </div>
          <Panel title={t('master.order.title')}>
            <TurnOrder />
          </Panel>
          <div className="lobby-links">
            {(view.notes ?? view.drawn[0]) && <PopupButton type="notes" label={t('master.notes.title')} />}
            <PrintButton />
            <PopupButton type="paper" />
            <PopupButton type="settings" />
            <PopupButton type="clocks" />
            <PopupButton type="screens" />
            <PopupButton type="ownPhone" />
            <NextGameButton token={token} stage="lobby" />
            <Button tone="quiet" icon="chart" onPress={onShowMap}>
              {t('master.lobby.showMap')}
            </Button>
          </div>
        </div>
      </main>
    </div>
  );
}
