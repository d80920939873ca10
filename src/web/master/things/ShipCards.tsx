import { type ReactElement, useState } from 'react';
import { SYSTEMS } from '../../../rules/model/power.ts';
import { cellName } from '../../../rules/model/space.ts';
import { cardOf } from '../../../views/crew-cards.ts';
import type { ShipView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { raceName, signed } from '../../../words/readings.ts';
import { KindIcon } from '../../chart/Shape.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Emblem } from '../../ui/game/Emblem.tsx';
import { Later } from '../../ui/Later.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { crewsOf, seatInWords, shipsOf } from '../ships.ts';
import { ClockButton, Timing } from './Clocks.tsx';
import { Mission } from './Mission.tsx';
import { Pilot } from './Pilot.tsx';

/** With more crews than this, whole cards would not all be in sight on a laptop. */
const MOST_UNFOLDED = 3;

type Props = Readonly<{ ship: ShipView }>;

function Figures({ ship, brief }: Props & Readonly<{ brief?: boolean }>): ReactElement {
  const { t } = useTranslation();
  const values = { ...ship.power, energy: ship.energy, hull: ship.hull };
  const reserves = ship.kind === 'pod' ? [] : (['energy', 'hull'] as const);
  return (
    <dl className="ship-figures">
      {[...reserves, ...(brief ? [] : SYSTEMS)].map((figure) => (
        <div key={figure} data-figure={figure}>
          <dt className="caption">{t(`terms.figure.${figure}`)}</dt>
          <dd>
            <b>{values[figure]}</b>/{ship.limits[figure]}
            <span className="ship-gauge">
              <span style={{ width: `${(100 * values[figure]) / Math.max(1, ship.limits[figure])}%` }} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Online({ ship }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  const seats = useConsole().view.rooms.find((room) => room.ship === ship.id)?.seats;
  if (!seats) return null;
  return (
    <ul className="ship-seats" aria-label={t('master.rooms.aboard')}>
      {ship.paper && <li>{t('master.rooms.paper')}</li>}
      {!ship.paper && seats.length === 0 && <li>{t('master.rooms.nobody')}</li>}
      {seats.map((seat) => (
        <li key={seat.id}>
          <span className="lamp" data-on={seat.online} />
          {seat.player && `${seat.player} · `}
          {seat.online ? seatInWords(seat, t) : t('master.rooms.offline', { post: seatInWords(seat, t) })}
        </li>
      ))}
    </ul>
  );
}

/** What the Master must see of every ship at once. */
function Gist({ ship }: Props): ReactElement {
  const { t } = useTranslation('master');
  const seats = useConsole().view.rooms.find((room) => room.ship === ship.id)?.seats ?? [];
  const isOnline = seats.some(({ online }) => online);
  const { mission, control } = ship;
  return (
    <p>
      {control === 'crew' && !ship.paper && (
        <span className="lamp" data-on={isOnline}>
          <span className="visually-hidden">{t(isOnline ? 'master.card.online' : 'master.card.offline')}</span>
        </span>
      )}{' '}
      {[
        control !== 'crew' && t(`master.card.${control}`),
        control === 'crew' && ship.paper && t('paper.title'),
        ship.withdrawn ? t('master.card.withdrawn') : cellName(ship.at),
        ship.kind === 'pod' && t('terms.kind.pod'),
        ship.seal && !ship.seal.stopped && t('master.seal.short'),
        mission?.goal && `${mission.done}/${mission.of}`,
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  );
}

function ShipCard({ ship }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { view, open, visit } = useConsole();
  const [unfolded, setUnfolded] = useState(crewsOf(view).length <= MOST_UNFOLDED);
  const name = nameOf(ship, t);
  const onTurn = view.turn?.ship === ship.id;
  const facts = [
    ship.control !== 'crew' && t(`master.card.${ship.control}`),
    ship.kind === 'pod' ? t('terms.kind.pod') : (ship.model ?? t(`terms.class.${ship.class}`)),
    ship.kind === 'ship' && ship.race && `${raceName(ship.race, t)} (${signed(ship.skill)})`,
    ship.withdrawn ? t('master.card.withdrawn') : cellName(ship.at),
    ship.berth !== 'space' && t(`terms.berth.${ship.berth}`),
    ship.cloaked && t('master.edit.cloaked'),
  ];
  const icon = <KindIcon kind={ship.kind} own={ship.control === 'crew'} cloaked={ship.cloaked} facing={ship.facing} />;
  const heading = (
    <h2>
      {ship.control !== 'master' && <Emblem of={cardOf(view, ship)} />}
      {name}
    </h2>
  );
  const fold = (
    <Button
      key="fold"
      tone="quiet"
      icon={unfolded ? 'up' : 'down'}
      aria-label={t('master.card.whole', { ship: name })}
      aria-expanded={unfolded}
      onPress={() => setUnfolded(!unfolded)}
    />
  );
  if (!unfolded) {
    return (
      <section className="panel ship-card" data-folded aria-label={name} aria-current={onTurn || undefined}>
        <div className="ship-head">
          {icon}
          <div>
            <div className="ship-gist">
              {heading}
              <Gist ship={ship} />
            </div>
            {!ship.withdrawn && <Figures ship={ship} brief />}
          </div>
          {fold}
        </div>
      </section>
    );
  }
  return (
    <section className="panel ship-card" aria-label={name} aria-current={onTurn || undefined}>
      <div className="ship-head">
        {icon}
        <div>
          {heading}
          <p>{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <Button
          tone="quiet"
          icon="eye"
          aria-label={t('master.eyes.open', { ship: name })}
          onPress={() => visit({ ship: ship.id, helm: ship.helm })}
        />
        <Button
          tone="quiet"
          icon="edit"
          aria-label={t('master.edit.title', { thing: name })}
          onPress={() => open({ type: 'edit', thing: ship.id })}
        />
        {crewsOf(view).length > MOST_UNFOLDED && fold}
      </div>
      {ship.withdrawn ? (
        <CommandButton command={{ type: 'edit', thing: ship.id, changes: { withdrawn: false } }}>
          {t('master.card.putBack')}
        </CommandButton>
      ) : (
        <Figures ship={ship} />
      )}
      {ship.cargo.length > 0 && <p className="dim">{`${t('terms.topic.cargo')}: ${ship.cargo.join(', ')}`}</p>}
      {ship.control === 'crew' && (
        <div className="ship-room">
          <div>
            <Online ship={ship} />
            <Timing ship={ship} />
          </div>
          <ClockButton ship={ship} />
        </div>
      )}
      <Pilot ship={ship} />
      {ship.mission && <Mission ship={ship.id} mission={ship.mission} />}
    </section>
  );
}

export function ShipCards(): ReactElement {
  return (
    <div className="ship-cards">
      <Later>
        {shipsOf(useConsole().view).map((ship) => (
          <ShipCard key={ship.id} ship={ship} />
        ))}
      </Later>
    </div>
  );
}
