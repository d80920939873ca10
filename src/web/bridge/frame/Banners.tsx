import type { ReactElement, ReactNode } from 'react';
import { COMMAND_ROLES } from '../../../rules/model/crew.ts';
import { cardOf, isUnchristened } from '../../../views/crew-cards.ts';
import type { CrewView } from '../../../views/types.ts';
import { tooSoonInWords } from '../../../words/goals.ts';
import { crewName, nameOf, peerName, roleNames } from '../../../words/names.ts';
import { SeasonSoFar } from '../../season/entrances.tsx';
import { DebriefLink } from '../../ui/game/DebriefLink.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { lastChances } from '../bargains/reminders.ts';
import { BackAboard, FlightButton } from '../coach/flight.tsx';
import { TakeBack } from '../commander/Autopilot.tsx';
import { Christen } from '../commander/Crews.tsx';
import { hasVisitors } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { partyInWords } from '../officers/Explorer.tsx';
import { rolesPresent } from '../outfit/instruments.ts';
import { Awaited } from '../solo/Awaited.tsx';
import { Afterwards, Resume } from '../solo/buttons.tsx';
import { KeepAwake, useSleepAdvice } from './KeepAwake.tsx';
import { changePost } from './seats.ts';

type Props = Readonly<{ icon: IconName; text: string; urgent?: boolean; practice?: boolean; children?: ReactNode }>;

function Banner({ icon, text, urgent, practice, children }: Props): ReactElement {
  return (
    <div className="banner" data-urgent={urgent || undefined} data-practice={practice}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

function Ending({ ending }: Readonly<{ ending: NonNullable<CrewView['ending']> }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { token, view, seat, home } = useAboard();
  const { winner, masterless, guided, revealed } = view;
  const won = winner !== null && ending.place === 1;
  const name = winner && crewName(winner, t);
  const verdict =
    name === null ? t(guided ? 'bridge.over.unfinished' : 'bridge.over.nobody') : t('bridge.over.winner', { name });
  return (
    <div className="ending" data-won={won || undefined}>
      <h2>{won ? t('bridge.over.victory') : verdict}</h2>
      <p>
        {guided && ending.reason === 'mission'
          ? t(home ? 'learning.flight.graduated' : 'coach.graduated')
          : t(masterless && ending.reason === 'master' ? 'solo.ended' : `bridge.over.${ending.reason}`)}{' '}
        {name !== null && ending.lead && t(`events.lead.${ending.lead}`, { winner: name })}{' '}
        {winner && !won && ending.place !== null && t('bridge.over.place', { place: ending.place })}{' '}
        {!masterless && t('bridge.over.gather')}
      </p>
      {revealed && seat && !masterless && <DebriefLink token={token} />}
      {home ? <BackAboard home={home} tone="primary" /> : masterless && <Afterwards />}
      {revealed && seat && <SeasonSoFar token={token} folded />}
    </div>
  );
}

function Situation(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { token, view, seat, held, inCommand, send, watching, home } = useAboard();
  const { ship, party } = view;
  const tooSoon = hasVisitors(view) ? null : tooSoonInWords(view, t);
  const advice = useSleepAdvice();
  const reason = view.pauseReason ?? 'master';
  const present = [...held, ...rolesPresent(view)];
  const empty = COMMAND_ROLES.filter((role) => !present.includes(role));
  return (
    <>
      {view.status === 'lobby' && (
        <Banner icon="clock" text={t('bridge.banner.lobby')}>
          {seat && <FlightButton token={token} />}
        </Banner>
      )}
      {view.status === 'lobby' && seat && advice.applies && !advice.read && (
        <Banner icon="phone" text={t('phone.awake.banner')}>
          <KeepAwake>{t('phone.awake.how')}</KeepAwake>
        </Banner>
      )}
      {home && (
        <Banner icon="clock" text={t('learning.flight.away')}>
          <BackAboard home={home} />
        </Banner>
      )}
      {view.status === 'lobby' && inCommand && isUnchristened(cardOf(view, ship)) && (
        <Banner icon="edit" text={t('names.invitation')}>
          <Christen />
        </Banner>
      )}
      {view.status === 'paused' && (
        <Banner
          urgent
          icon="pause"
          text={view.masterless && reason === 'master' ? t('solo.paused') : t(`terms.pause.${reason}`)}
        >
          {view.masterless && <Resume />}
        </Banner>
      )}
      {view.masterless && <Awaited />}
      {view.autopilot && (
        <Banner icon="chip" text={t('solo.autopilot.flying')}>
          {inCommand && <TakeBack />}
        </Banner>
      )}
      {view.paper && <Banner icon="edit" text={t('bridge.banner.paper')} />}
      {view.practice && <Banner practice icon="info" text={t('bridge.banner.practice')} />}
      {ship.withdrawn && <Banner urgent icon="info" text={t('bridge.banner.withdrawn')} />}
      {ship.kind === 'pod' && <Banner icon="warning" text={t('bridge.banner.pod', { count: ship.podTurns })} />}
      {party && <Banner icon="door" urgent={party.stage === 'away'} text={partyInWords(party, t)} />}
      {tooSoon && <Banner icon="info" text={tooSoon} />}
      {lastChances(view, t).map(({ id, text }) => (
        <Banner key={id} icon="clock" text={text} />
      ))}
      {hasVisitors(view) && <Banner urgent icon="warning" text={t('bridge.banner.visitors')} />}
      {view.visitors
        .filter(({ stage }) => stage === 'consent')
        .map(({ from }) => (
          <Banner key={from.id} urgent icon="door" text={t('bridge.banner.consent', { name: nameOf(from, t) })}>
            {[true, false].map((agree) => (
              <Button
                key={String(agree)}
                isDisabled={watching}
                onPress={() => void send({ type: 'admit', contact: from.id, agree })}
              >
                {t(agree ? 'bridge.banner.admit' : 'bridge.banner.refuse')}
              </Button>
            ))}
          </Banner>
        ))}
      {!seat &&
        view.channels.map(({ id, peer }) => (
          <Banner key={id} icon="radio" text={t('bridge.banner.onAir', { name: peerName(peer, t) })} />
        ))}
      {seat && (view.autopilot ? empty.includes('commander') : empty.length > 0) && (
        <Banner icon="phone" text={t('bridge.banner.empty', { roles: roleNames(empty, t) })}>
          <Button onPress={() => void changePost(token, { roles: [...seat.roles, ...empty], title: seat.title })}>
            {t('bridge.banner.take', { count: empty.length })}
          </Button>
        </Banner>
      )}
    </>
  );
}

/** Whatever is out of the ordinary, for as long as it lasts. */
export function Banners(): ReactElement {
  const { ending } = useAboard().view;
  return (
    <div className="banners" aria-live="polite">
      {ending ? <Ending ending={ending} /> : <Situation />}
    </div>
  );
}
