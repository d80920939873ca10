import { type ReactElement, useState } from 'react';
import { knownEngines, knownValue, type Topic } from '../../../rules/model/contacts.ts';
import { type Draft, draftOrder } from '../../../rules/orders/draft.ts';
import { type Weapon, WEAPONS } from '../../../rules/orders/order.ts';
import { cellName } from '../../../rules/model/space.ts';
import { ASSUMED_SHIELDS, firingCells, firingOdds } from '../../../instruments/firing.ts';
import { fireOption, setCourse } from '../../../instruments/plans.ts';
import type { ContactView, CrewView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { refusalSentence } from '../../../words/refusals.ts';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { DraftedAction } from '../engineer/DraftedAction.tsx';
import { Hand } from '../Hand.tsx';
import { EditButton } from '../proposals/EditButton.tsx';

/** The target and weapon whose odds are shown. */
type Sights = Readonly<{ contact: string | null; weapon: Weapon }>;

function shipsOnRadar(view: CrewView): ContactView[] {
  return view.ship.kind === 'pod' ? [] : view.sheet.contacts.filter(({ kind }) => kind === 'ship');
}

export function targetIn(view: CrewView, sights: Sights): ContactView | undefined {
  const ships = shipsOnRadar(view);
  return ships.find(({ id }) => id === sights.contact) ?? ships[0];
}

/** The drafted volley's target and weapon, or else a weapon that can fire. */
function draftedSights(view: CrewView, draft: Draft): Sights {
  const { action } = draftOrder(draft, view.ship);
  if (action?.type === 'fire') return { contact: action.contact, weapon: action.weapon };
  const [target] = shipsOnRadar(view);
  const armed = target && WEAPONS.find((weapon) => !fireOption(view, draft, target, weapon).quote.refusal);
  return { contact: null, weapon: armed ?? 'torpedo' };
}

/** The sights follow the draft. The officer's own choice holds until another volley is drafted. */
export function useSights(): readonly [Sights, (sights: Sights) => void] {
  const { view, draft, order } = useAboard();
  const volley = order.action?.type === 'fire' ? `${order.action.contact} ${order.action.weapon}` : null;
  const [chosen, setChosen] = useState<Readonly<{ sights: Sights; volley: string | null }> | null>(null);
  if (chosen && volley !== null && chosen.volley !== volley) setChosen(null);
  return [chosen?.sights ?? draftedSights(view, draft), (sights) => setChosen({ sights, volley })];
}

function Assumptions({ target }: Readonly<{ target: ContactView }>): ReactElement {
  const { t } = useTranslation('bridge');
  const roundOf = (topic: Topic): number => target.findings.find((found) => found.topic === topic)?.round ?? 0;
  const [shields, turrets] = [knownValue(target, 'shields'), knownValue(target, 'turrets')];
  return (
    <ul className="hint">
      <li>
        {shields === null
          ? t('officers.tactical.shieldsAssumed', { shields: ASSUMED_SHIELDS })
          : t('officers.tactical.shieldsKnown', { shields, round: roundOf('shields') })}
      </li>
      <li>
        {knownEngines(target)
          ? t('officers.tactical.enginesKnown', { round: roundOf('engines') })
          : t('officers.tactical.enginesAssumed')}
      </li>
      <li>
        {turrets === null
          ? t('officers.tactical.turretsUnknown')
          : t('officers.tactical.turretsKnown', { turrets, round: roundOf('turrets') })}
      </li>
    </ul>
  );
}

function Solution({ target, weapon }: Readonly<{ target: ContactView; weapon: Weapon }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft } = useAboard();
  const { order, quote, edits } = fireOption(view, draft, target, weapon);
  const { aim, stop, chance } = firingOdds(view, order, target, weapon);
  const count = order.action?.type === 'fire' ? order.action.count : 0;
  const [best] = view.advice ? firingCells(view, draft, target, weapon) : [];
  return (
    <>
      {quote.refusal ? (
        <p className="caution">{refusalSentence(quote.refusal, t)}</p>
      ) : (
        <>
          <dl className="odds">
            <div>
              <dt className="caption">{t('officers.tactical.aim')}</dt>
              <dd>{aim.aim}%</dd>
            </div>
            <div>
              <dt className="caption">{t('officers.tactical.stop')}</dt>
              <dd>{stop.stop}%</dd>
            </div>
            <div>
              <dt className="caption">{t('officers.tactical.chance')}</dt>
              <dd>{chance}%</dd>
            </div>
          </dl>
          <EditButton className="option" data-deed="fire" edits={edits}>
            {t('officers.tactical.fire', { shots: t(`terms.shots.${weapon}`, { count }) })}{' '}
            <small>{t('officers.tactical.expected', { damage: Math.round((count * chance) / 10) / 10 })}</small>
          </EditButton>
          <p className="hint">
            {t('officers.tactical.asDrafted')}{' '}
            {t('officers.tactical.factors', {
              cell: cellName(quote.arrival.at),
              distance: aim.distance,
              speed: aim.relativeSpeed,
              side: t(`terms.side.${aim.side}`),
              struck: t(`terms.side.${stop.side}`),
            })}
          </p>
        </>
      )}
      {best && (
        <>
          <EditButton className="option" edits={[setCourse(view, best.at)]}>
            {t('officers.tactical.best', { cell: cellName(best.at) })}{' '}
            <small>{t('officers.tactical.bestChance', { chance: best.chance })}</small>
          </EditButton>
          <p className="hint">{t('officers.tactical.key')}</p>
        </>
      )}
    </>
  );
}

export function Tactical({
  sights,
  onChange,
}: Readonly<{ sights: Sights; onChange: (sights: Sights) => void }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order } = useAboard();
  const target = targetIn(view, sights);
  return (
    <>
      <Panel title={t('terms.role.tactical')}>
        {target ? (
          <>
            <div className="sights">
              <Choice
                label={t('officers.tactical.target')}
                value={target.id}
                options={shipsOnRadar(view).map((ship) => ({ id: ship.id, label: nameOf(ship, t) }))}
                onChange={(contact) => onChange({ ...sights, contact })}
              />
              <Choice
                label={t('officers.tactical.weapon')}
                value={sights.weapon}
                options={WEAPONS.map((id) => ({ id, label: t(`terms.weapon.${id}`) }))}
                onChange={(weapon) => onChange({ ...sights, weapon })}
              />
            </div>
            <Solution target={target} weapon={sights.weapon} />
            <Assumptions target={target} />
          </>
        ) : (
          <p className="dim">{t('officers.tactical.none')}</p>
        )}
        {view.ship.kind === 'ship' && <p className="hint">{t('officers.tactical.defence', view.ship.power)}</p>}
      </Panel>
      {order.action?.type === 'fire' && (
        <Panel title={t('officers.tactical.order')} aside={<Hand part="action" />}>
          <DraftedAction action={order.action} />
        </Panel>
      )}
    </>
  );
}
