import { useMemo } from 'react';
import type { Weapon } from '../../../rules/orders/order.ts';
import { onChart } from '../../../rules/orders/situation.ts';
import { sameCell } from '../../../rules/model/space.ts';
import { firingCells } from '../../../instruments/firing.ts';
import { reachableCells } from '../../../instruments/plans.ts';
import { canMove, trackOf, whereabouts } from '../../../instruments/tracks.ts';
import { radarReach } from '../../../views/clouds.ts';
import type { ContactView } from '../../../views/types.ts';
import type { Overlays } from '../../chart/types.ts';
import { useTranslation } from '../../client/language.ts';
import { allContacts } from '../contacts.ts';
import { useAboard } from '../context.ts';
import { goalsOf, hazardsOf, notesOf, volleysOf } from './markers.ts';

/** What a further officer lays over the chart, in place of the reachable cells. */
export type Lens = Readonly<{ type: 'tracks' } | { type: 'odds'; contact: ContactView; weapon: Weapon }>;

export function useOverlays(lens: Lens | undefined): Overlays {
  const { t } = useTranslation('bridge');
  const { view, log, news, draft, order, quote } = useAboard();
  const { ship } = view;
  const afloat = view.status !== 'over' && !ship.withdrawn;

  const ofLens = useMemo((): Overlays => {
    if (!lens) return afloat ? { lit: reachableCells(view, draft) } : {};
    if (lens.type === 'odds') {
      const cells = firingCells(view, draft, lens.contact, lens.weapon);
      const best = Math.max(1, cells[0]?.chance ?? 0);
      return { figures: cells.map(({ at, chance }) => ({ at, text: String(chance), strength: (chance / best) ** 3 })) };
    }
    const ships = allContacts(view).filter(canMove);
    return {
      tracks: ships.map(({ id }) => ({ id, cells: trackOf(log, id).map(({ at }) => at) })),
      rings: ships.map((contact) => ({ id: contact.id, at: contact.at, reach: whereabouts(view, contact).reach })),
    };
  }, [lens, afloat, view, draft, log]);
  const reach = radarReach(allContacts(view), ship.at, ship.power.radar);
  const radar = useMemo(() => ({ at: ship.at, reach }), [ship.at, reach]);

  const to = quote.arrival.at;
  const target = order.action?.type === 'fire' ? onChart(view, order.action.contact) : undefined;
  const redrafted = afloat && order.power.radar > 0 && order.power.radar !== ship.power.radar;
  return {
    // The solid ring is the radar in force, and the dotted one the radar as drafted.
    rings: redrafted ? [{ id: 'drafted', at: to, reach: radarReach(allContacts(view), to, order.power.radar) }] : [],
    ...ofLens,
    radar: ship.withdrawn ? null : radar,
    course: afloat && !sameCell(ship.at, to) ? { from: ship.at, to, refused: quote.refusal !== null } : null,
    aim: target && { from: to, to: target.at },
    goals: lens?.type === 'odds' ? [] : goalsOf(view, t),
    hazards: hazardsOf(view),
    notes: notesOf(view, t),
    volleys: volleysOf(news),
  };
}
